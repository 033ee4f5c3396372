package org.boolfault.metric;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.boolfault.fault.Judge;
import org.boolfault.logic.Budget;
import org.boolfault.logic.Words;

/** The mutants that are hardest to kill: no other's killing points are a strict subset of theirs. */
public final class Subsumption {
    private final Judge judge;
    private final List<long[]> signatures;

    private Subsumption(Judge judge) {
        this.judge = judge;
        signatures = judge.signatures();
    }

    /** One mutant, the first, for each such set of killing points. */
    public static BitSet subsuming(Judge judge) {
        return new Subsumption(judge).find();
    }

    private BitSet find() {
        var kept = new ArrayList<Integer>();
        judge.killable().stream()
                .boxed()
                .sorted(Comparator.comparingInt(mutant -> Words.count(signatures.get(mutant))))
                .forEach(mutant -> {
                    Budget.checkInterrupt();
                    if (kept.stream().noneMatch(other -> subsumes(other, mutant))) {
                        kept.removeIf(other -> subsumes(mutant, other));
                        kept.add(mutant);
                    }
                });
        var subsuming = new BitSet();
        kept.forEach(subsuming::set);
        return subsuming;
    }

    private boolean subsumes(int hard, int easy) {
        return Words.isSubset(signatures.get(hard), signatures.get(easy))
                && (judge.isExhaustive()
                        || judge.killingPoints(hard)
                                .minus(judge.killingPoints(easy))
                                .isEmpty());
    }
}
