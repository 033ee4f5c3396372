package org.boolfault.points;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.boolfault.logic.Bits;
import org.boolfault.logic.Cube;
import org.boolfault.logic.PointSet;
import org.boolfault.logic.Ranking;
import org.boolfault.logic.TestList;
import org.jspecify.annotations.Nullable;

/** Distinct possible tests of a subject, each with its reason. Whole classes of points are held as a set, unlisted. */
public final class Suite {
    record Bulk(PointSet points, Reason reason) {}

    private static final int PREVIEW = 128;

    private final Subject subject;
    private final TestList listed;
    private final int lowerBound;
    final List<Reason> reasons;
    final @Nullable Bulk bulk;

    Suite(Subject subject, TestList listed, List<Reason> reasons, @Nullable Bulk bulk, int lowerBound) {
        this.subject = subject;
        this.listed = listed;
        this.reasons = reasons;
        this.bulk = bulk;
        this.lowerBound = lowerBound;
    }

    public Subject subject() {
        return subject;
    }

    /** The tests that were added one by one. The caller must not change the list. */
    public TestList listed() {
        return listed;
    }

    /** The tests that were added as a set. */
    public Optional<PointSet> unlisted() {
        return bulk == null ? Optional.empty() : Optional.of(bulk.points);
    }

    public PointSet points() {
        PointSet points = subject.space().points(listed);
        return bulk == null ? points : points.or(bulk.points);
    }

    public BigInteger size() {
        if (bulk == null) {
            return BigInteger.valueOf(listed.size());
        }
        int others = 0;
        for (Bits test : listed) {
            others += bulk.points.contains(test) ? 0 : 1;
        }
        return bulk.points.size().add(BigInteger.valueOf(others));
    }

    /** Every test, unless they are too many to list. The caller must not change the list. */
    public TestList tests() {
        if (bulk == null) {
            return listed;
        }
        var all = new TestList(subject.width(), bulk.points.list());
        all.addAll(listed);
        return all;
    }

    /** Every test. Of a suite too large to list it gives the first few, to look at, and then refuses. */
    public Iterable<Bits> walk() {
        if (bulk == null || size().compareTo(BigInteger.valueOf(Ranking.MAX_LISTED)) <= 0) {
            return tests();
        }
        List<Bits> first = bulk.points.ranking(Cube.EVERYTHING).first(PREVIEW);
        return () -> IntStream.iterate(0, at -> at + 1)
                .mapToObj(at -> at < first.size() ? first.get(at) : tests().get(at))
                .iterator();
    }

    /** Why a test of this suite is there, such as "UTP of ab". */
    public List<String> reasons(Bits test) {
        int at = listed.indexOf(test);
        return at >= 0 ? reasons.get(at).of(test, listed) : bulk == null ? List.of() : bulk.reason.of(test, listed);
    }

    /** For a strategy that promises the fewest tests: a size that no suite of it can go below. */
    public OptionalInt lowerBound() {
        return lowerBound < 0 ? OptionalInt.empty() : OptionalInt.of(lowerBound);
    }

    /** Whether its strategy promises the fewest tests, and that has not been proven. */
    public boolean isUnproven() {
        return lowerBound >= 0 && lowerBound < listed.size();
    }
}
