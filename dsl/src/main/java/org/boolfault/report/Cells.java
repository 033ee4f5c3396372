package org.boolfault.report;

import java.util.function.Function;
import org.boolfault.logic.BoolfaultException;
import org.boolfault.syntax.Entry;
import org.boolfault.syntax.Formula;
import org.boolfault.syntax.Parser;
import org.boolfault.syntax.Printer;
import org.boolfault.syntax.Sum;
import org.boolfault.view.GridOf;

/** Expressions as tables show them. */
public final class Cells {
    private Cells() {}

    /** A column of expressions, with bars over what is negated in HTML and LaTeX. */
    public static <T> GridOf<T> formulas(GridOf<T> grid, String name, Function<T, Formula> formula) {
        return grid.rich(
                name,
                formula::apply,
                item -> Printer.html(formula.apply(item)),
                item -> "$" + Printer.latex(formula.apply(item)) + "$");
    }

    /** The expression with its constraint, after its name if it has one besides its text. */
    static String describe(Entry.Decision decision) {
        return (isNamedByItsText(decision) ? "" : decision.name() + ": ") + withConstraint(decision);
    }

    public static String withConstraint(Entry.Decision decision) {
        Sum constraint = decision.constraint();
        return decision.formula()
                + (constraint == null ? "" : " where " + decision.formula().with(constraint));
    }

    public static boolean isNamedByItsText(Entry.Decision decision) {
        try {
            return Parser.parseOver(decision.name(), decision.formula())
                    .equals(decision.formula().root());
        } catch (BoolfaultException anotherName) {
            return false;
        }
    }
}
