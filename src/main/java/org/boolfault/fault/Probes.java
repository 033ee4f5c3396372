package org.boolfault.fault;

import java.util.ArrayList;
import org.boolfault.logic.Dice;
import org.boolfault.logic.TestList;
import org.boolfault.points.Draft;
import org.boolfault.points.Need;
import org.boolfault.points.Subject;
import org.boolfault.syntax.Site;

/**
 * Tests that kill most mutants of any form of expression: a spread over the points at which each occurrence decides,
 * for each of its values. On an IDNF these are MUTP and MNFP.
 */
public final class Probes {
    private final Subject subject;
    private final ArrayList<Need> whenTrue = new ArrayList<>();
    private final ArrayList<Need> whenFalse = new ArrayList<>();

    public Probes(Subject subject) {
        this.subject = subject;
        for (Site literal : subject.tree().literals()) {
            whenTrue.add(Need.spread(subject.decidedBy(literal, true)));
            whenFalse.add(Need.spread(subject.decidedBy(literal, false)));
        }
    }

    public TestList draw(Dice dice) {
        return new Draft(subject, dice).meet(whenFalse).meet(whenTrue).finish().listed();
    }

    /** Fewer tests that kill nearly as many. On an IDNF these are Minimal-MUMCUT. */
    public TestList drawFew(Dice dice) {
        var needs = new ArrayList<Need>();
        for (int i = 0; i < whenTrue.size(); i++) {
            needs.add(Need.matching(whenFalse.get(i).region(), whenTrue.get(i).region()));
        }
        var draft = new Draft(subject, dice).meet(whenTrue);
        draft.meetWithFewest(needs);
        return draft.finish().listed();
    }
}
