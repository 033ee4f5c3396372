package org.boolfault.store;

import java.util.List;
import java.util.function.IntFunction;
import org.boolfault.report.PerSubject;
import org.boolfault.study.Analysis;
import org.boolfault.study.Outcome;
import org.boolfault.study.Plan;
import org.boolfault.study.Runner;
import org.boolfault.syntax.Entry;

/** What analyses the subjects of a study: this machine's threads, or a cluster. */
public interface Workers {
    /**
     * Refuses a study that cannot run here, before any of it is run.
     *
     * @return for an index, the outcomes from that subject on, which each walk computes afresh
     */
    IntFunction<Iterable<Outcome>> prepare(List<Entry> entries, Plan plan);

    static Workers on(Runner runner) {
        return (entries, plan) -> from ->
                new PerSubject<>(from, entries.size(), index -> Analysis.of(entries.get(index), index, plan), runner);
    }
}
