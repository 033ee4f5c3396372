package org.boolfault.points;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.boolfault.logic.Bits;
import org.boolfault.logic.BoolfaultException;
import org.boolfault.logic.Budget;
import org.boolfault.logic.Cube;
import org.boolfault.logic.Dice;
import org.boolfault.logic.PointSet;
import org.boolfault.logic.TestList;
import org.jspecify.annotations.Nullable;

/** A suite being built. Each step adds points only for what is still unmet, unless it draws them. */
public final class Draft {
    private final Subject subject;
    private final Dice dice;
    private TestList tests;
    private final List<Reason> reasons = new ArrayList<>();
    private Suite.@Nullable Bulk bulk;
    private int lowerBound = -1;

    public Draft(Subject subject, Dice dice) {
        this.subject = subject;
        this.dice = dice;
        tests = new TestList(subject.width());
    }

    public Subject subject() {
        return subject;
    }

    public Dice dice() {
        return dice;
    }

    /** A view of the tests listed so far. */
    public List<Bits> tests() {
        return Collections.unmodifiableList(tests);
    }

    /** Takes over the tests of a suite, with their reasons. */
    public Draft include(Suite suite) {
        if (tests.isEmpty()) {
            tests = new TestList(subject.width(), suite.listed());
            reasons.addAll(suite.reasons);
        } else {
            for (int i = 0; i < suite.listed().size(); i++) {
                if (tests.add(suite.listed().get(i))) {
                    reasons.add(suite.reasons.get(i));
                }
            }
        }
        return suite.bulk == null ? this : addAll(suite.bulk.points(), suite.bulk.reason());
    }

    public Draft add(Collection<Bits> points, Reason reason) {
        for (Bits point : points) {
            if (!point.minus(Bits.first(subject.width())).isEmpty()) {
                throw new BoolfaultException("A test has more variables than " + subject);
            }
            if (!subject.possible().contains(point)) {
                throw impossible(point);
            }
            tests.add(point);
        }
        return explain(reason);
    }

    /** Adds a set of points without listing them. */
    public Draft addAll(PointSet points, Reason reason) {
        Bits impossible = points.minus(subject.possible()).nearest(Cube.EVERYTHING, Bits.NONE);
        if (impossible != null) {
            throw impossible(impossible);
        }
        bulk = bulk == null ? new Suite.Bulk(points, reason) : bulk.and(points, reason);
        return this;
    }

    private BoolfaultException impossible(Bits point) {
        return new BoolfaultException("The test " + subject.spell(point) + " is impossible: it breaks the constraint "
                + subject.formula().with(Objects.requireNonNull(subject.constraint())));
    }

    /** Draws each quota uniformly, independently of the tests so far. */
    public Draft draw(List<? extends Quota> quotas) {
        for (Quota quota : quotas) {
            Budget.checkInterrupt();
            tests.addAll(quota.draw(dice));
        }
        return explain(new Roles(quotas));
    }

    /** Meets every feasible requirement, preferring points that serve many. */
    public Draft meet(List<? extends Requirement> requirements) {
        Pairing.meet(only(Pair.class, requirements), tests, dice);
        for (int start = 0; start < requirements.size(); start += Merging.WINDOW) {
            int end = Math.min(start + Merging.WINDOW, requirements.size());
            Merging.meet(needs(requirements.subList(start, end)), tests, dice);
        }
        return explain(new Roles(requirements));
    }

    /**
     * Meets every feasible requirement with as few tests as the work budget finds.
     *
     * @return if all are needs, a size that no suite with the earlier tests and those needs can go below
     */
    public int meetWithFewest(List<? extends Requirement> requirements) {
        List<Pair> pairs = only(Pair.class, requirements);
        if (!pairs.isEmpty()) {
            Pairing.meetWithFewest(subject.space(), pairs, tests, dice);
        }
        List<Need> needs = needs(requirements);
        int least = tests.size() + Fewest.meet(subject.space(), needs, tests, dice);
        explain(new Roles(requirements));
        return least;
    }

    /** Tops up the quotas, and leaves the rest as needs. */
    private List<Need> needs(List<? extends Requirement> requirements) {
        var needs = new ArrayList<Need>(requirements.size());
        for (Requirement requirement : requirements) {
            if (requirement instanceof Need need) {
                needs.add(need);
            } else if (requirement instanceof Couple couple) {
                needs.addAll(couple.needs(tests));
            } else if (requirement instanceof Quota quota) {
                tests.addAll(quota.topUp(tests, dice));
            }
        }
        return needs;
    }

    private static <R> List<R> only(Class<R> kind, List<? extends Requirement> requirements) {
        var found = new ArrayList<R>();
        for (Requirement requirement : requirements) {
            if (kind.isInstance(requirement)) {
                found.add(kind.cast(requirement));
            }
        }
        return found;
    }

    private Draft explain(Reason reason) {
        while (reasons.size() < tests.size()) {
            reasons.add(reason);
        }
        return this;
    }

    /** Records that the strategy, which promises the fewest tests, cannot do with fewer than these. */
    public Draft noFewerThan(int tests) {
        lowerBound = tests;
        return this;
    }

    /** The draft must not be used afterwards. */
    public Suite finish() {
        return new Suite(subject, tests, reasons, bulk, lowerBound);
    }
}
