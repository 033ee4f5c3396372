package org.boolfault.bench;

import org.boolfault.syntax.Factor;
import org.boolfault.syntax.Node;
import org.boolfault.syntax.Sum;
import org.boolfault.syntax.Term;
import org.logicng.formulas.FType;
import org.logicng.formulas.Formula;
import org.logicng.formulas.FormulaFactory;
import org.logicng.primecomputation.PrimeCompiler;
import org.logicng.primecomputation.PrimeResult.CoverageType;
import org.logicng.transformations.simplification.AdvancedSimplifier;
import org.logicng.transformations.simplification.AdvancedSimplifierConfig;

/** LogicNG's two ways to a sum of primes, each giving its number of terms. A new factory keeps caches out of it. */
final class LogicNg {
    // Its default rating, the length of the text, would keep a bracketed input in place of the DNF.
    private static final AdvancedSimplifier TO_MINIMUM_DNF = new AdvancedSimplifier(AdvancedSimplifierConfig.builder()
            .restrictBackbone(false)
            .factorOut(false)
            .simplifyNegations(false)
            .ratingFunction((formula, cache) -> formula.isDNF() ? terms(formula) : Integer.MAX_VALUE)
            .build());

    private LogicNg() {}

    /** Asking for all implicates leaves the implicants a mere cover, which on TCAS is quicker and shorter than all. */
    static int primeCover(Sum function) {
        return PrimeCompiler.getWithMinimization()
                .compute(formula(function, new FormulaFactory()), CoverageType.IMPLICATES_COMPLETE)
                .getPrimeImplicants()
                .size();
    }

    static int minimum(Sum function) {
        Formula dnf = formula(function, new FormulaFactory()).transform(TO_MINIMUM_DNF);
        if (!dnf.isDNF()) {
            throw new IllegalStateException("LogicNG gave no DNF: " + dnf);
        }
        return terms(dnf);
    }

    private static int terms(Formula dnf) {
        return dnf.type() == FType.OR ? dnf.numberOfOperands() : 1;
    }

    private static Formula formula(Node node, FormulaFactory factory) {
        if (node instanceof Factor.Literal literal) {
            return factory.literal("x" + literal.variable(), !literal.negated());
        }
        if (node instanceof Factor.Group group) {
            Formula inner = formula(group.sum(), factory);
            return group.negated() ? inner.negate() : inner;
        }
        return factory.naryOperator(
                node instanceof Term ? FType.AND : FType.OR,
                node.children().stream().map(child -> formula(child, factory)).toList());
    }
}
