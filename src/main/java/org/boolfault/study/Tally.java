package org.boolfault.study;

import java.math.BigInteger;

/** Sums over rows. Scores are ratios of these, and NaN where they are 0/0. */
public final class Tally {
    private long suites;
    private long mutants;
    private long equivalent;
    private long killed;
    private long fewTests;
    private BigInteger manyTests = BigInteger.ZERO;

    public void add(BigInteger tests, long mutants, long equivalent, long killed) {
        suites++;
        this.mutants += mutants;
        this.equivalent += equivalent;
        this.killed += killed;
        if (tests.bitLength() < 24) {
            fewTests += tests.longValue();
        } else {
            manyTests = manyTests.add(tests);
        }
    }

    /** Adds a score over all the fault classes of its subject. */
    public void add(Outcome outcome, Outcome.Score score) {
        add(score.tests(), Outcome.sum(outcome.mutants()), Outcome.sum(outcome.equivalent()), score.totalKilled());
    }

    /** One for each subject and run. */
    public long suites() {
        return suites;
    }

    public BigInteger tests() {
        return manyTests.add(BigInteger.valueOf(fewTests));
    }

    /** Including the equivalent ones. */
    public long mutants() {
        return mutants;
    }

    public long equivalent() {
        return equivalent;
    }

    public long killable() {
        return mutants - equivalent;
    }

    public long killed() {
        return killed;
    }

    public double effectiveness() {
        return (double) killed / killable();
    }

    public double efficiency() {
        return killed / tests().doubleValue();
    }
}
