package org.boolfault.syntax;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * One run of the generator's state machine, which writes from left to right: start a term, write its factors, then
 * write OR or close the bracket. It takes only the steps that the remaining terms and operators can pay for.
 */
final class RandomWalk {
    // The chances are fitted to the shape of Sun's expressions (Table 1): 7.8 literals, 4 terms, 0.9 bracket pairs.
    private static final int BRACKET_PERCENT = 43;
    private static final int LONGER_BRACKET_PERCENT = 30;
    private static final int NOT_PERCENT = 33;
    private static final int LETTERS = 26;

    private final RandomFormulas limits;
    private final RandomGenerator random;
    private final BitSet used = new BitSet();
    private int termsLeft;
    private int operatorsLeft;

    RandomWalk(RandomFormulas limits, RandomGenerator random) {
        this.limits = limits;
        this.random = random;
        termsLeft = termCount();
        operatorsLeft = limits.operators();
    }

    Formula formula() {
        termsLeft--;
        var terms = new ArrayList<>(List.of(term()));
        while (takeOr()) {
            terms.add(term());
        }
        var names = new ArrayList<String>();
        int[] positions = new int[limits.variables()];
        for (int v = used.nextSetBit(0); v >= 0; v = used.nextSetBit(v + 1)) {
            positions[v] = names.size();
            names.add(limits.variables() <= LETTERS ? String.valueOf((char) ('a' + v)) : "x" + (v + 1));
        }
        return new Formula(names, Formulas.renumber(new Sum(terms), positions), Notation.PAPER);
    }

    private Term term() {
        int length = termLength();
        var factors = new ArrayList<Factor>(length);
        var inTerm = new BitSet();
        while (factors.size() < length) {
            boolean negated = operatorsLeft > termsLeft && chance(NOT_PERCENT);
            operatorsLeft -= negated ? 1 : 0;
            // Brackets around a whole term change nothing unless they are negated.
            boolean bracket =
                    (length > 1 || negated) && termsLeft >= 2 && operatorsLeft >= 1 && chance(BRACKET_PERCENT);
            factors.add(bracket ? new Factor.Group(bracketed(), negated) : new Factor.Literal(fresh(inTerm), negated));
        }
        return new Term(factors);
    }

    private Sum bracketed() {
        termsLeft -= 2;
        operatorsLeft--;
        var terms = new ArrayList<>(List.of(term(), term()));
        while (chance(LONGER_BRACKET_PERCENT) && takeOr()) {
            terms.add(term());
        }
        return new Sum(terms);
    }

    private boolean takeOr() {
        if (termsLeft == 0 || operatorsLeft == 0) {
            return false;
        }
        termsLeft--;
        operatorsLeft--;
        return true;
    }

    /** A variable that is not yet a literal of the term. */
    private int fresh(BitSet inTerm) {
        int variable;
        do {
            variable = random.nextInt(limits.variables());
        } while (inTerm.get(variable));
        inTerm.set(variable);
        used.set(variable);
        return variable;
    }

    /** The smaller of two uniform draws from 2 to the maximum. */
    private int termCount() {
        int choices = limits.terms() - 1;
        return choices == 0 ? 1 : 2 + Math.min(random.nextInt(choices), random.nextInt(choices));
    }

    /** A term ends after each factor with a chance that falls as the maximum grows: 6 in 13 for a maximum of 5. */
    private int termLength() {
        int most = Math.min(limits.termLength(), limits.variables());
        int length = 1;
        while (length < most && random.nextInt(2 * most + 3) >= 6) {
            length++;
        }
        return length;
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
