package org.boolfault;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.boolfault.fault.Fault;
import org.boolfault.fault.Judge;
import org.boolfault.fault.PaperFault;
import org.boolfault.fault.Seeding;
import org.boolfault.logic.Bits;
import org.boolfault.logic.Dice;
import org.boolfault.points.Draft;
import org.boolfault.points.Reason;
import org.boolfault.points.Subject;
import org.boolfault.points.Suite;
import org.boolfault.reference.Dnf;
import org.boolfault.reference.Kills;
import org.boolfault.reference.Mutants;
import org.boolfault.reference.Space;
import org.boolfault.strategy.Optimal;
import org.boolfault.strategy.Strategy;
import org.boolfault.strategy.Trial;
import org.boolfault.syntax.Formula;
import org.boolfault.syntax.Parser;
import org.boolfault.syntax.Sum;

/** An expression with an optional constraint, as the engine and the reference each see it. */
public record Case(Formula formula, Sum constraint) {
    public static final List<Fault> ALL_FAULTS = List.of(PaperFault.values());
    public static final List<Fault> DNF_FAULTS = ALL_FAULTS.subList(0, 8);
    public static final Optimal OPTIMAL = new Optimal("OPTIMAL", ALL_FAULTS);

    public static Case of(String text) {
        return new Case(Parser.parse(text), null);
    }

    public Case where(String text) {
        return new Case(formula, Parser.parseOver(text, formula));
    }

    public int width() {
        return formula.variables().size();
    }

    public Subject subject() {
        return Subject.of(formula, constraint);
    }

    /** On truth tables, and on BDDs. */
    public List<Subject> subjects() {
        return List.of(subject(), Subject.symbolic(formula, constraint));
    }

    public Suite suite(Strategy strategy, long seed) {
        return new Trial(subject(), seed, 1).suite(strategy);
    }

    public Case idnf() {
        return new Case(subject().classes().idnf(), constraint);
    }

    public Space space() {
        return Space.of(width()).where(constraint);
    }

    /** The reference's point classes for the IDNF that the engine chose. */
    public Dnf dnf() {
        return Dnf.typed(space(), idnf().formula.root()).orElseThrow();
    }

    public Kills kills(List<? extends Fault> faults) {
        return new Kills(new Mutants(space(), formula.root())
                .killers(faults.stream().map(Fault::label).toList()));
    }

    public int point(Bits test) {
        return Space.point(test.spell(width()));
    }

    public List<Integer> points(Collection<Bits> tests) {
        return tests.stream().map(this::point).toList();
    }

    public Set<Integer> points(Suite suite) {
        return Set.copyOf(points(suite.tests()));
    }

    public static Judge judge(Subject subject, List<Fault> faults) {
        return new Judge(subject, Seeding.mutants(subject, faults, 1, false));
    }

    /** A user's suite, spelled as {@code "010 FTT"}. */
    public static Suite given(Subject subject, String tests) {
        List<Bits> points = Stream.of(tests.split(" "))
                .filter(test -> !test.isEmpty())
                .map(test -> Bits.parse(test, subject.width()))
                .toList();
        return new Draft(subject, new Dice(0))
                .add(points, Reason.fixed("given"))
                .finish();
    }

    public static List<String> spell(Suite suite) {
        return suite.tests().stream().map(suite.subject()::spell).toList();
    }

    @Override
    public String toString() {
        return formula + (constraint == null ? "" : " where " + formula.with(constraint)) + " over "
                + formula.variables();
    }
}
