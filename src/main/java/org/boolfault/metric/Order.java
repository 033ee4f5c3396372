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

    /** With the stream that belongs to this order of this strategy's suite. */
    default List<Bits> arrange(Suite suite, Supplier<Judge> judge, String strategy, long seed, int run) {
        return arrange(suite, judge, suite.subject().dice(seed, strategy + " " + label(), run));
    }

    /** Whether it promises the best order but, for a suite of this size, gives only the best that it found. */
    default boolean isUnproven(int tests) {
        return false;
    }
}
