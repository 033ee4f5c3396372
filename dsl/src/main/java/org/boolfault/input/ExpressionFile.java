package org.boolfault.input;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.boolfault.syntax.Entry;
import org.boolfault.syntax.Notation;
import org.jspecify.annotations.Nullable;

/** Reads lists of expressions: text with one on each line, or a table in CSV, TSV or xlsx. */
public final class ExpressionFile {
    private static final List<String> EXPRESSION = List.of("expression", "expressions", "formula", "idnf");
    private static final List<String> NAME = List.of("name", "subject", "id");
    private static final List<String> WHERE = List.of("where", "constraint", "constraints");

    /** Passing over such a column would change every score. */
    private static final Pattern LIKE_WHERE =
            Pattern.compile("constrain|^(where|pre-?conditions?|assumptions?|invariants?)\\b");

    private ExpressionFile() {}

    /**
     * An expression past a limit becomes an {@link Entry.Refused}; any other bad line is an error.
     *
     * @param notation null to tell it from each expression's signs
     */
    public static List<Entry> read(Path file, @Nullable Notation notation) {
        Source source = Source.open(file);
        boolean table =
                source instanceof Workbook || Source.hasExtension(file, "csv", "tsv") || startsWithHeader(source);
        return table ? fromTable(source, notation) : fromLines(source, notation);
    }

    /** Reads a text list that is already in memory. */
    public static List<Entry> parse(String text, String sourceName) {
        return fromLines(new TextSource(sourceName, text), null);
    }

    private static List<Entry> fromLines(Source source, @Nullable Notation notation) {
        var entries = new Entries(source, notation);
        for (Row row : source.rows()) {
            Line line = Line.of(row.cell(0));
            if (!line.name().isEmpty() || !line.content().isEmpty()) {
                entries.add(row.line(), line.name(), line.content(), "");
            }
        }
        return entries.finish();
    }

    private static List<Entry> fromTable(Source source, @Nullable Notation notation) {
        Table table = source.table(ExpressionFile::headerScore);
        if (table == null) {
            throw source.error("there is no 'expression' column. A table needs a header row with that heading, and may"
                    + " have 'name' and 'where'; a plain list goes in a .txt file");
        }
        int expression = table.column(EXPRESSION);
        int name = table.column(NAME);
        int where = table.column(WHERE) >= 0
                ? table.column(WHERE)
                : table.column(cell -> LIKE_WHERE.matcher(Table.heading(cell)).find());
        var entries = new Entries(source, notation);
        for (Row row : table.rows()) {
            entries.add(row.line(), row.cell(name), row.cell(expression), row.cell(where));
        }
        return entries.finish();
    }

    private static int headerScore(Row row) {
        int others = (Table.hasHeading(row, NAME) ? 1 : 0) + (Table.hasHeading(row, WHERE) ? 1 : 0);
        return Table.hasHeading(row, EXPRESSION) ? 1 + others : 0;
    }

    /** Spreadsheets save tab-separated tables as .txt, and a pipe has no extension at all. */
    private static boolean startsWithHeader(Source source) {
        for (Row row : source.rows()) {
            String line = row.cell(0);
            if (!line.startsWith("#")) {
                boolean mentions = EXPRESSION.stream().anyMatch(Table.heading(line)::contains);
                return mentions && !line.contains("(") && headerScore(new Row(0, List.of(line.split("[,;\t\"]")))) > 0;
            }
        }
        return false;
    }
}
