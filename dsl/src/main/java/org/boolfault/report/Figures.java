package org.boolfault.report;

import java.util.LinkedHashMap;
import java.util.Map;
import org.boolfault.plot.Plot;
import org.boolfault.study.Tally;

/** The figures of a study. */
public final class Figures {
    private Figures() {}

    public static Plot boxByStrategy(Results results, Metric metric) {
        return Plot.box(metric.axis(), Statistics.perFault(results, metric));
    }

    public static Plot boxByFault(Results results, Metric metric) {
        return Plot.box(metric.axis(), perStrategy(results, metric));
    }

    public static Plot heatMap(Results results, Metric metric) {
        return Plot.heatMap(
                metric.axis(), results.shown().stream().map(results::strategy).toList(), perStrategy(results, metric));
    }

    public static Plot tradeOff(Results results) {
        var points = new LinkedHashMap<String, double[]>();
        for (int strategy : results.shown()) {
            Tally tally = results.totals().of(strategy);
            points.put(results.strategy(strategy), new double[] {Metric.SIZE.of(tally), tally.effectiveness()});
        }
        return Plot.scatter(Metric.SIZE.axis(), Metric.EFFECTIVENESS.axis(), points);
    }

    private static Map<String, double[]> perStrategy(Results results, Metric metric) {
        var samples = new LinkedHashMap<String, double[]>();
        for (int fault : results.faults()) {
            samples.put(
                    results.fault(fault),
                    results.shown().stream()
                            .mapToDouble(strategy -> metric.of(results.totals().of(strategy, fault)))
                            .toArray());
        }
        return samples;
    }
}
