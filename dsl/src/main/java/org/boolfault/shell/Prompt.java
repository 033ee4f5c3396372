package org.boolfault.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Line editing for the REPL, with history and completion. */
final class Prompt implements AutoCloseable {
    private final Session session;
    private final Terminal terminal;
    private final LineReader reader;

    Prompt(Session session) throws IOException {
        this.session = session;
        terminal = TerminalBuilder.builder().encoding(UTF_8).dumb(true).build();
        terminal.handle(Terminal.Signal.INT, signal -> session.interrupt());
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new PromptParser())
                .completer((unused, line, candidates) -> complete(line, candidates))
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "      ...> ")
                // Otherwise "!a" would recall an earlier line, and backslashes would be lost.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
                .build();
        Path history = Terminals.stateFile("history");
        if (Terminals.canWrite(history)) {
            reader.setVariable(LineReader.HISTORY_FILE, history);
        }
    }

    void say(String line) {
        terminal.writer().println(line);
    }

    /** A whole statement, or null when the user leaves. */
    @Nullable
    String read() {
        try {
            return reader.readLine("boolfault> ");
        } catch (UserInterruptException discarded) {
            return "";
        } catch (EndOfFileException left) {
            return null;
        }
    }

    private void complete(ParsedLine line, List<Candidate> candidates) {
        session.complete(line.line(), line.cursor())
                .endings()
                .forEach((name, ending) ->
                        candidates.add(new Candidate(name + ending, name + ending, null, null, null, null, false)));
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }
}
