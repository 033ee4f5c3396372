package org.boolfault.logic;

/** Where something is true: among all points, or among a list of tests. Enough to evaluate an expression. */
public interface Algebra<S extends Algebra<S>> {
    S and(S other);

    S or(S other);

    S xor(S other);

    S minus(S other);

    S not();

    boolean isEmpty();

    boolean intersects(S other);

    /** The sets from which all others are made. */
    interface Atoms<S> {
        S constant(boolean value);

        S literal(int variable, boolean value);
    }
}
