package org.boolfault.strategy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.boolfault.fault.Fault;
import org.boolfault.fault.Judge;
import org.boolfault.fault.Probes;
import org.boolfault.fault.Seeding;
import org.boolfault.logic.Bits;
import org.boolfault.logic.Budget;
import org.boolfault.logic.Dice;
import org.boolfault.logic.PointSet;
import org.boolfault.logic.TestList;
import org.boolfault.logic.Words;
import org.boolfault.logic.cover.Cover;
import org.boolfault.points.Draft;
import org.boolfault.points.Need;
import org.boolfault.points.Reason;
import org.boolfault.points.Region;
import org.boolfault.points.Subject;

/**
 * The fewest tests that kill every non-equivalent mutant of some fault classes. On a narrow expression the covering
 * solver chooses among all points; on a wide one among a pool, with a bound from kill sets that share no point.
 */
public record Optimal(String label, List<Fault> targets) implements Strategy {
    private static final long EFFORT = 200_000_000;
    private static final long POOL_EFFORT = 5_000_000;
    private static final long BOUND_EFFORT = 3_000_000;
    private static final int WITNESSES_PER_ROUND = 64;

    @Override
    public void build(Draft draft, Trial trial) {
        Subject subject = draft.subject();
        var judge = new Judge(subject, Seeding.mutants(subject, targets, trial.seed(), false));
        Choice choice = killAll(judge, draft.dice());
        draft.add(choice.tests, onlyKiller(judge)).noFewerThan(choice.lowerBound);
    }

    /** Tests in ascending binary value, and a number that no others can go below. */
    public record Choice(List<Bits> tests, int lowerBound) {}

    public static Choice killAll(Judge judge, Dice dice) {
        var tests = new ArrayList<Bits>();
        int lowerBound;
        if (judge.fitsTables()) {
            var rows = new ArrayList<long[]>();
            judge.killable().stream().forEach(mutant -> rows.add(judge.truthTable(mutant)));
            Cover cover = Cover.solve(rows, EFFORT, dice);
            cover.columns().forEach(point -> tests.add(Bits.ofWord(point)));
            lowerBound = cover.lowerBound();
        } else {
            var probes = new Probes(judge.subject());
            var pool = new TestList(judge.subject().width());
            var candidates = new ArrayList<List<Bits>>();
            for (TestList start : List.of(probes.drawFew(dice), probes.draw(dice), probes.drawFew(dice))) {
                pool.addAll(complete(start, judge, dice));
                candidates.add(fewestOf(start, judge, dice));
            }
            candidates.add(fewestOf(pool, judge, dice));
            tests.addAll(Collections.min(candidates, Comparator.comparingInt(List::size)));
            lowerBound = countDisjoint(judge, judge.killMatrix(pool));
        }
        tests.sort(Bits.SERIAL);
        return new Choice(tests, lowerBound);
    }

    private static List<Bits> fewestOf(TestList pool, Judge judge, Dice dice) {
        List<long[]> matrix = judge.killMatrix(pool);
        List<long[]> rows = judge.killable().stream().mapToObj(matrix::get).toList();
        return Cover.solve(rows, POOL_EFFORT, dice).columns().stream()
                .map(pool::get)
                .toList();
    }

    /** Adds tests until every mutant is killed. */
    private static TestList complete(TestList pool, Judge judge, Dice dice) {
        while (true) {
            List<long[]> matrix = judge.killMatrix(pool);
            var survivors = new ArrayList<>(judge.killable().stream()
                    .filter(mutant -> Words.next(matrix.get(mutant), 0) < 0)
                    .boxed()
                    .toList());
            if (survivors.isEmpty()) {
                return pool;
            }
            dice.shuffle(survivors);
            List<Need> needs = survivors.stream()
                    .limit(WITNESSES_PER_ROUND)
                    .map(mutant -> Need.any(new Region(judge.killingPoints(mutant), () -> "")))
                    .toList();
            pool.addAll(new Draft(judge.subject(), dice).meet(needs).tests());
        }
    }

    /** Mutants whose kill sets share no point need a test each. The pool suggests them, and exact sets confirm. */
    private static int countDisjoint(Judge judge, List<long[]> matrix) {
        List<Integer> hardestFirst = judge.killable().stream()
                .boxed()
                .sorted(Comparator.comparingInt(mutant -> Words.count(matrix.get(mutant))))
                .toList();
        var budget = new Budget(BOUND_EFFORT);
        PointSet taken = judge.subject().space().constant(false);
        long[] takenTests = matrix.isEmpty() ? new long[0] : new long[matrix.get(0).length];
        int count = 0;
        for (int mutant : hardestFirst) {
            if (!Words.intersect(takenTests, matrix.get(mutant)) && budget.remains()) {
                PointSet kills = judge.killingPoints(mutant);
                // Counted by width in a narrow space, so that tables and BDDs stop alike.
                budget.spend(kills.space().isNarrow() ? 1024 : kills.complexity() + taken.complexity());
                if (!kills.intersects(taken)) {
                    taken = taken.or(kills);
                    takenTests = Words.or(takenTests, matrix.get(mutant));
                    count++;
                }
            }
        }
        return count;
    }

    private static Reason onlyKiller(Judge judge) {
        var matrix = new ArrayList<long[]>();
        return (test, suite) -> {
            if (matrix.isEmpty()) {
                matrix.addAll(judge.killMatrix(suite));
            }
            int position = suite.indexOf(test);
            var alone = new TreeMap<String, Integer>();
            for (int mutant = 0; mutant < matrix.size(); mutant++) {
                if (Words.get(matrix.get(mutant), position) && Words.count(matrix.get(mutant)) == 1) {
                    alone.merge(judge.mutants().get(mutant).fault().label(), 1, Integer::sum);
                }
            }
            var parts = new ArrayList<String>();
            alone.forEach((fault, count) -> parts.add(count + " " + fault));
            return parts.isEmpty() ? "shares its kills" : "alone kills " + String.join(", ", parts);
        };
    }

    @Override
    public String about() {
        return "The fewest tests that kill every non-equivalent mutant of the given fault classes (ALL for OPTIMAL), with"
                + " a proven lower bound. It is called minimum only when the two meet, and it scores 100% on its own"
                + " classes by construction.";
    }

    @Override
    public String toString() {
        return label;
    }
}
