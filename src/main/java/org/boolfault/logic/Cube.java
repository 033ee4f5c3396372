package org.boolfault.logic;

/** A product of literals: the points that have {@code value} on the variables in {@code care}. */
public record Cube(Bits care, Bits value) {
    public static final Cube EVERYTHING = new Cube(Bits.NONE, Bits.NONE);

    /** The points that agree with {@code point} on the given variables. */
    public static Cube around(Bits point, Bits variables) {
        return new Cube(variables, point.and(variables));
    }

    public static Cube literal(int variable, boolean value) {
        Bits only = Bits.only(variable);
        return new Cube(only, value ? only : Bits.NONE);
    }

    public boolean contains(Bits point) {
        return point.xor(value).and(care).isEmpty();
    }

    public boolean conflicts(Cube other) {
        return !value.xor(other.value).and(care).and(other.care).isEmpty();
    }

    /** The common points of two cubes that do not conflict. */
    public Cube and(Cube other) {
        return new Cube(care.or(other.care), value.or(other.value));
    }

    public Cube without(int variable) {
        return around(value, care.minus(Bits.only(variable)));
    }

    /** This cube with its literals of the given variables negated. */
    public Cube flip(Bits variables) {
        return new Cube(care, value.xor(variables.and(care)));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cube that && care.equals(that.care) && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return 31 * care.hashCode() + value.hashCode();
    }
}
