package org.boolfault.metric;

import java.util.List;
import java.util.function.Supplier;
import org.boolfault.fault.Judge;
import org.boolfault.logic.Bits;
import org.boolfault.logic.Dice;
import org.boolfault.points.Described;
import org.boolfault.points.Suite;

/** A way to prioritise the tests of a suite. */
public interface Order extends Described {
    /** Every test of the suite, once. Only an order that looks at kills asks for the judge. */
    List<Bits> arrange(Suite suite, Supplier<Judge> judge, Dice dice);

    /** Whether it promises the best order but, for a suite of this size, gives only the best that it found. */
    default boolean isUnproven(int tests) {
        return false;
    }
}
