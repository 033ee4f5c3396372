package org.boolfault.points;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.boolfault.logic.Bits;
import org.boolfault.logic.PointSet;
import org.boolfault.logic.TestList;

/**
 * Two tests that differ in one variable alone.
 *
 * @param ends the points of all such pairs
 * @param roles what to call either end
 */
public record Pair(Region ends, int variable, Function<Bits, String> roles) implements Requirement {
    public Pair(Region ends, int variable) {
        this(ends, variable, test -> ends.name());
    }

    /** Both ends of every step across the variable from one set into another. */
    public static PointSet ends(PointSet from, PointSet into, int variable) {
        PointSet starts = from.and(into.flip(Bits.only(variable)));
        return starts.or(starts.flip(Bits.only(variable)));
    }

    @Override
    public String name() {
        return ends.name();
    }

    @Override
    public boolean isFeasible() {
        return !ends.isEmpty();
    }

    @Override
    public List<Bits> metBy(TestList tests) {
        for (int at = ends.next(tests, 0); at >= 0; at = ends.next(tests, at + 1)) {
            Bits partner = tests.get(at).flip(variable);
            if (tests.contains(partner)) {
                return List.of(tests.get(at), partner);
            }
        }
        return List.of();
    }

    @Override
    public void forEachServing(TestList tests, IntConsumer position) {
        ends.forEachIn(tests, at -> {
            if (tests.contains(tests.get(at).flip(variable))) {
                position.accept(at);
            }
        });
    }

    @Override
    public String role(Bits test) {
        return roles.apply(test);
    }
}
