package org.boolfault.strategy;

import java.util.List;
import org.boolfault.logic.Bits;
import org.boolfault.logic.Budget;
import org.boolfault.logic.PointSet;
import org.boolfault.points.Draft;
import org.boolfault.points.Reason;
import org.boolfault.points.Subject;

/** The n further tests of MUMCUT-NCases. */
final class NCases {
    private NCases() {}

    /** The points farthest from some test are the nearest to some test's complement, so they come in rings. */
    static void addTo(Draft draft) {
        Subject subject = draft.subject();
        Bits ones = Bits.first(subject.width());
        PointSet tests = subject.space().points(draft.tests());
        addIfPossible(draft, Bits.NONE, "all variables false");
        addIfPossible(draft, ones, "all variables true");
        PointSet left = subject.possible().minus(tests).minus(subject.space().points(List.of(Bits.NONE, ones)));
        PointSet ball = tests.isEmpty() ? left : tests.flip(ones);
        for (int wanted = subject.width() - 2; wanted > 0 && !left.isEmpty(); ) {
            Budget.checkInterrupt();
            List<Bits> ring = ball.and(left).draw(wanted, draft.dice());
            draft.add(ring, Reason.fixed("far from a MUMCUT test"));
            wanted -= ring.size();
            if (wanted > 0) {
                left = left.minus(ball);
                ball = ball.neighbourhood();
            }
        }
    }

    private static void addIfPossible(Draft draft, Bits point, String reason) {
        if (draft.subject().possible().contains(point)) {
            draft.add(List.of(point), Reason.fixed(reason));
        }
    }
}
