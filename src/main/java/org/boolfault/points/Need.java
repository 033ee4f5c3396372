package org.boolfault.points;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.boolfault.logic.Bits;
import org.boolfault.logic.Cube;
import org.boolfault.logic.TestList;

/** A point in a region, or a spread over it: points that show every value that its outside variables take there. */
public record Need(Region region, boolean spread) implements Requirement {
    public static Need any(Region region) {
        return new Need(region, false);
    }

    public static Need spread(Region region) {
        return new Need(region, true);
    }

    /**
     * Kaminski and Ammann's choice: one false point that gives each variable stuck among the true points its value there
     * (PCUTPNFP), or a spread if there is none.
     */
    public static Need matching(Region falsePoints, Region truePoints) {
        Cube stuck = truePoints.stuck();
        if (truePoints.span() == null || stuck.conflicts(falsePoints.cube())) {
            return spread(falsePoints);
        }
        Region matching = stuck.care().isEmpty()
                ? falsePoints
                : falsePoints.within(stuck, () -> falsePoints.name() + " that matches its UTPs");
        return matching.span() == null ? spread(falsePoints) : any(matching);
    }

    @Override
    public String name() {
        return region.name();
    }

    @Override
    public boolean isFeasible() {
        return !region.isEmpty();
    }

    @Override
    public List<Bits> metBy(TestList tests) {
        return isFeasible() && new Shortfall(this, tests).isMet() ? region.among(tests) : List.of();
    }

    @Override
    public void forEachServing(TestList tests, IntConsumer position) {
        region.forEachIn(tests, position);
    }

    @Override
    public List<Need> parts(List<String> variables) {
        var parts = new ArrayList<Need>();
        Bits outside = spread ? Bits.first(variables.size()).minus(region.cube().care()) : Bits.NONE;
        for (int variable : outside.variables()) {
            for (boolean value : new boolean[] {false, true}) {
                parts.add(any(region.within(
                        Cube.literal(variable, value),
                        () -> name() + " with " + variables.get(variable) + (value ? " true" : " false"))));
            }
        }
        return parts.isEmpty() ? List.of(any(region)) : parts;
    }
}
