package org.boolfault;

import java.util.List;
import java.util.stream.Collectors;
import org.boolfault.points.Described;
import org.boolfault.report.PerSubject;
import org.boolfault.report.Results;
import org.boolfault.study.Analysis;
import org.boolfault.study.Outcome;
import org.boolfault.study.Plan;
import org.boolfault.study.Runner;
import org.boolfault.study.Totals;
import org.boolfault.syntax.Entry;
import org.boolfault.view.Numbers;

/** Subjects with a plan for them. Nothing runs until {@link #evaluate}. */
public final class Study implements Studied {
    private final Subjects subjects;
    private final Plan plan;
    private final Runner runner;

    Study(Subjects subjects, long seed) {
        this(
                subjects,
                Plan.of(Boolfault.ALL.strategies(), Boolfault.ALL.faults()).withSeed(seed),
                Runner.onAllCores());
    }

    private Study(Subjects subjects, Plan plan, Runner runner) {
        this.subjects = subjects;
        this.plan = plan;
        this.runner = runner;
    }

    @Override
    public Study study() {
        return this;
    }

    /** The seed of the strategies and of sampled mutants. Random subjects keep the seed that they were made with. */
    public Study seed(long seed) {
        return with(plan.withSeed(seed));
    }

    public Subjects subjects() {
        return subjects;
    }

    public Plan plan() {
        return plan;
    }

    Runner runner() {
        return runner;
    }

    Study with(Plan other) {
        return new Study(subjects, other, runner);
    }

    Study with(Runner other) {
        return new Study(subjects, plan, other);
    }

    Report run() {
        List<Entry> entries = subjects.entries();
        var totals = new Totals(plan);
        Iterable<Outcome> outcomes = new PerSubject<>(
                        0, entries.size(), index -> Analysis.of(entries.get(index), index, plan), runner)
                .walkAndKeep((long) plan.strategies().size() * plan.repeats(), totals);
        return new Report(new Results(plan, entries, subjects.origin(), Boolfault.version(), totals, outcomes), runner);
    }

    @Override
    public String toString() {
        return "A study of " + Numbers.count(subjects.size(), "subject") + ", with seed " + plan.seed() + " and "
                + Numbers.count(plan.repeats(), "run") + ". evaluate() runs it.\nStrategies: "
                + labels(plan.strategies()) + "\nFaults: " + labels(plan.faults());
    }

    static String labels(List<? extends Described> items) {
        return items.stream().map(Described::label).collect(Collectors.joining(", "));
    }
}
