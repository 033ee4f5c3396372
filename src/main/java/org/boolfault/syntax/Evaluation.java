package org.boolfault.syntax;

import java.util.List;
import java.util.function.IntFunction;
import org.boolfault.logic.Algebra;
import org.boolfault.logic.Algebra.Atoms;
import org.boolfault.logic.Bits;
import org.boolfault.logic.TestList;
import org.boolfault.syntax.Factor.Binary;
import org.boolfault.syntax.Factor.Constant;
import org.boolfault.syntax.Factor.Group;
import org.boolfault.syntax.Factor.Literal;

/** Where a node is true, among all points or among some tests. */
public final class Evaluation {
    private Evaluation() {}

    public static <S extends Algebra<S>> S of(Node node, Atoms<S> atoms) {
        if (node instanceof Literal literal) {
            return atoms.literal(literal.variable(), !literal.negated());
        }
        List<? extends Node> children = node.children();
        return combine(node, children.size(), child -> of(children.get(child), atoms), atoms);
    }

    public static boolean at(Node node, Bits point) {
        return !of(node, new TestList(Bits.CAPACITY, List.of(point)).atoms()).isEmpty();
    }

    /** The value of a node from those of so many children, which for a sum or a term need not be its own. */
    public static <S extends Algebra<S>> S combine(Node node, int children, IntFunction<S> child, Atoms<S> atoms) {
        if (node instanceof Literal literal) {
            return atoms.literal(literal.variable(), !literal.negated());
        }
        if (node instanceof Constant constant) {
            return atoms.constant(constant.value());
        }
        if (node instanceof Group group) {
            return group.negated() ? child.apply(0).not() : child.apply(0);
        }
        if (node instanceof Binary binary) {
            S left = child.apply(0);
            S right = child.apply(1);
            S apart = binary.operator() == Factor.Operator.IMPLIES ? left.minus(right) : left.xor(right);
            return (binary.operator() == Factor.Operator.XOR) == binary.negated() ? apart.not() : apart;
        }
        boolean product = node instanceof Term;
        S value = children == 0 ? atoms.constant(product) : child.apply(0);
        for (int i = 1; i < children; i++) {
            value = product ? value.and(child.apply(i)) : value.or(child.apply(i));
        }
        return value;
    }
}
