package org.boolfault.points;

import java.util.List;
import org.boolfault.logic.Bits;
import org.boolfault.logic.TestList;
import org.jspecify.annotations.Nullable;

/** One thing that a criterion asks of a suite. */
public sealed interface Requirement permits Need, Pair, Couple, Quota {
    String name();

    /** Whether any suite of possible points meets it. */
    boolean isFeasible();

    /** The tests that meet it, or none if it is not met. */
    List<Bits> metBy(TestList tests);

    /** What a test does for it within a suite, or null if nothing. */
    @Nullable
    String role(Bits test, TestList tests);

    /** The parts that are met, missing or infeasible on their own. */
    default List<? extends Requirement> parts(List<String> variables) {
        return List.of(this);
    }
}
