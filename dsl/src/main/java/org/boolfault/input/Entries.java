package org.boolfault.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.boolfault.logic.BoolfaultException;
import org.boolfault.logic.LimitException;
import org.boolfault.syntax.Entry;
import org.boolfault.syntax.Formula;
import org.boolfault.syntax.Notation;
import org.boolfault.syntax.Parser;
import org.jspecify.annotations.Nullable;

/** Collects the subjects of one file under names that differ, and its bad lines so that all show at once. */
final class Entries {
    private static final int SHOWN_PROBLEMS = 10;

    private final Source source;
    private final @Nullable Notation notation;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Integer> lineOfName = new HashMap<>();
    private final List<String> problems = new ArrayList<>();
    private int badLines;

    Entries(Source source, @Nullable Notation notation) {
        this.source = source;
        this.notation = notation;
    }

    /** The name and the constraint may be empty. */
    void add(int line, String name, String expression, String constraint) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        String label = name.isEmpty() ? expression : name;
        if (name.isEmpty() && lineOfName.containsKey(label)) {
            label += " (line " + line + ")";
        }
        Integer earlier = lineOfName.putIfAbsent(label, line);
        if (earlier != null) {
            reject(line, "the name '" + label + "' is already used on line " + earlier);
            return;
        }
        String part = "";
        try {
            Formula formula = notation == null ? Parser.parse(expression) : Parser.parse(expression, notation);
            part = "In the constraint: ";
            entries.add(new Entry.Decision(
                    label, formula, constraint.isEmpty() ? null : Parser.parseOver(constraint, formula)));
        } catch (LimitException e) {
            entries.add(new Entry.Refused(label, part + e.getMessage()));
        } catch (BoolfaultException e) {
            reject(line, part + e.getMessage());
        }
    }

    List<Entry> finish() {
        if (badLines > SHOWN_PROBLEMS) {
            problems.add("... and " + (badLines - SHOWN_PROBLEMS) + " more bad lines");
        }
        if (badLines > 0) {
            throw new BoolfaultException(String.join("\n", problems));
        }
        if (entries.isEmpty()) {
            throw source.error("there is no expression in it");
        }
        return List.copyOf(entries);
    }

    private void reject(int line, String problem) {
        if (++badLines <= SHOWN_PROBLEMS) {
            problems.add(source.place(line) + problem);
        }
    }
}
