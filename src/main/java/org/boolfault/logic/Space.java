package org.boolfault.logic;

import java.util.Collection;

/** All points over some variables, and the maker of their sets. */
public sealed interface Space extends Algebra.Atoms<PointSet> permits TableSpace, DiagramSpace {
    /** Up to this many variables a truth table is faster than a BDD. */
    int NARROW = 16;

    /** Packed truth tables, for a narrow space. */
    static Space tables(int width) {
        return TableSpace.of(width);
    }

    /** BDDs with the given variables from the root down. From last to first, they rank points as tables do. */
    static Space diagrams(int[] order) {
        return new DiagramSpace(order);
    }

    int width();

    PointSet cube(Cube cube);

    PointSet points(Collection<Bits> points);

    boolean isSymbolic();

    /** Whether searches may look at every point. It depends on the width alone, so that results do too. */
    default boolean isNarrow() {
        return width() <= NARROW;
    }
}
