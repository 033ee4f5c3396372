package org.boolfault.stats;

import org.apache.commons.statistics.inference.MannWhitneyUTest;

/** The effect size A12: the chance that a value of the first sample beats one of the second, a tie counting half. */
public final class VarghaDelaney {
    private VarghaDelaney() {}

    public static double a12(double[] first, double[] second) {
        double[] x = Samples.known(first);
        double[] y = Samples.known(second);
        if (x.length == 0 || y.length == 0) {
            return Double.NaN;
        }
        return MannWhitneyUTest.withDefaults().statistic(x, y) / ((double) x.length * y.length);
    }

    /** By the customary thresholds 0.56, 0.64 and 0.71, in either direction. */
    public static String magnitude(double a12) {
        if (Double.isNaN(a12)) {
            return "n/a";
        }
        double size = Math.max(a12, 1 - a12);
        return size < 0.56 ? "negligible" : size < 0.64 ? "small" : size < 0.71 ? "medium" : "large";
    }
}
