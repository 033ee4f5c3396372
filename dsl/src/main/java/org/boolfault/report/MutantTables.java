package org.boolfault.report;

import java.util.BitSet;
import java.util.List;
import org.boolfault.fault.Judge;
import org.boolfault.logic.TestList;
import org.boolfault.logic.Words;
import org.boolfault.syntax.Formula;
import org.boolfault.view.Grid;
import org.boolfault.view.GridOf;
import org.jspecify.annotations.Nullable;

/** The tables with one row for each mutant. */
public final class MutantTables {
    /** A mutant by its position with its judge. */
    public record Row(String subject, Judge judge, int mutant) {
        public Formula formula() {
            return judge.mutants().get(mutant).formula(judge.subject().formula());
        }

        String fault() {
            return judge.mutants().get(mutant).fault().label();
        }

        @Nullable
        String killer() {
            synchronized (judge.subject()) {
                return judge.witness(mutant).map(judge.subject()::spell).orElse(null);
            }
        }
    }

    private MutantTables() {}

    public static List<Row> rows(String subject, Judge judge, BitSet mutants) {
        return mutants.stream()
                .mapToObj(mutant -> new Row(subject, judge, mutant))
                .toList();
    }

    public static BitSet surviving(Judge judge, BitSet killed) {
        var alive = (BitSet) judge.killable().clone();
        alive.andNot(killed);
        return alive;
    }

    public static GridOf<Row> mutants(Judge judge) {
        return named(Grid.of(rows("", judge, judge.all())))
                .bool("equivalent", row -> !judge.killable().get(row.mutant))
                .text("killed by", Row::killer);
    }

    public static GridOf<Row> survivors(Iterable<Row> rows, boolean manySubjects) {
        return survivors(Grid.of(rows), manySubjects);
    }

    static GridOf<Row> survivors(GridOf<Row> grid, boolean manySubjects) {
        return named(manySubjects ? grid.text("subject", Row::subject) : grid).text("killed by", Row::killer);
    }

    /** A 1 where the column's test kills the row's mutant. Equivalent mutants are left out. */
    public static GridOf<Row> killMatrix(Judge judge, TestList tests) {
        List<long[]> kills = judge.killMatrix(tests);
        GridOf<Row> grid = named(Grid.of(rows("", judge, judge.killable())))
                .count("kills", row -> Words.count(kills.get(row.mutant)));
        return grid.counts(
                tests.stream().map(judge.subject()::spell).toList(),
                (row, test) -> Words.get(kills.get(row.mutant), test) ? 1 : 0);
    }

    private static GridOf<Row> named(GridOf<Row> grid) {
        return Cells.formulas(grid.text("fault", Row::fault), "mutant", Row::formula);
    }
}
