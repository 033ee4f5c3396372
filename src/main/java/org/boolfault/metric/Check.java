package org.boolfault.metric;

import java.util.ArrayList;
import java.util.List;
import org.boolfault.logic.Bits;
import org.boolfault.logic.BoolfaultException;
import org.boolfault.logic.Budget;
import org.boolfault.logic.TestList;
import org.boolfault.points.Draft;
import org.boolfault.points.Requirement;
import org.boolfault.points.Subject;
import org.boolfault.points.Suite;
import org.boolfault.strategy.Strategy;

/** A suite judged against a criterion: each requirement's status, and the suite with the tests that complete it. */
public record Check(List<Finding> findings, Suite completed) {
    public enum Status {
        MET,
        MISSING,
        INFEASIBLE
    }

    public record Finding(Requirement requirement, Status status, List<Bits> tests) {}

    public static Check of(Suite suite, Strategy criterion, long seed) {
        Subject subject = suite.subject();
        List<Requirement> requirements = criterion
                .requirements(subject)
                .orElseThrow(() -> new BoolfaultException(criterion.label() + " makes suites but has no fixed"
                        + " requirements to check one against. Use a criterion such as MCDC_MASKING or MUMCUT_CUN, or"
                        + " score the suite on mutants."));
        TestList tests = suite.tests();
        var findings = new ArrayList<Finding>();
        for (Requirement whole : requirements) {
            for (Requirement part : whole.parts(subject.variables())) {
                Budget.checkInterrupt();
                List<Bits> by = part.metBy(tests);
                Status status = !by.isEmpty() ? Status.MET : part.isFeasible() ? Status.MISSING : Status.INFEASIBLE;
                findings.add(new Finding(part, status, by));
            }
        }
        var draft = new Draft(subject, subject.dice(seed, criterion.label(), 1));
        draft.add(tests, (test, all) -> suite.reason(test)).meetWithFewest(requirements);
        return new Check(List.copyOf(findings), draft.finish());
    }

    public int count(Status status) {
        return (int)
                findings.stream().filter(finding -> finding.status == status).count();
    }
}
