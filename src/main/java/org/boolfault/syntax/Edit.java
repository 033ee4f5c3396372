package org.boolfault.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A place and a change: the children of a site from one position up to another are rewritten. */
public record Edit(Site site, int from, int to, Change change) {
    /** It takes the children as an argument so that it can be applied on top of a second edit inside them. */
    public interface Change {
        List<? extends Node> apply(List<? extends Node> old);
    }

    /** Thrown by a change that no longer finds what it rewrites. */
    public static final class Clash extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Clash() {
            super(null, null, false, false);
        }
    }

    /** What stands in place of the run of children. */
    public List<? extends Node> replacement() {
        return change.apply(site.node().children().subList(from, to));
    }

    /** The whole tree with the edit made. */
    public Sum result() {
        Edit edit = this;
        while (!edit.site.isRoot()) {
            edit = edit.lift();
        }
        return (Sum) edit.site.with(edit.within(edit.site.node().children(), 0));
    }

    /** Both edits as one, unless they are at the same place or one undoes or erases the other. */
    public Optional<Edit> and(Edit other) {
        Edit first = this;
        Edit second = other;
        while (!first.site.equals(second.site)) {
            // An ancestor comes earlier in reading order, so the later site is never the common one.
            if (first.site.id() > second.site.id()) {
                first = first.lift();
            } else {
                second = second.lift();
            }
        }
        if (first.to <= second.from && first.from < second.to) {
            return Optional.of(first.before(second));
        }
        if (second.to <= first.from && second.from < first.to) {
            return Optional.of(second.before(first));
        }
        boolean sameRun = first.from == second.from && first.to == second.to;
        if (site.equals(first.site) && first.holds(second) && !(sameRun && other.site.equals(site))) {
            return first.around(second);
        }
        return other.site.equals(second.site) && second.holds(first) && !(sameRun && other.site.equals(site))
                ? second.around(first)
                : Optional.empty();
    }

    private boolean holds(Edit inner) {
        return from <= inner.from && inner.to <= to;
    }

    private Edit before(Edit later) {
        Edit both = new Edit(site, from, later.to, old -> within(later.within(old, from), from));
        return both.site.node() instanceof Factor ? both.lift() : both;
    }

    private Optional<Edit> around(Edit inner) {
        var both = new Edit(site, from, to, old -> change.apply(inner.within(old, from)));
        try {
            boolean keepsPositions = inner.replacement().size() == inner.to - inner.from;
            return keepsPositions && !both.replacement().equals(replacement()) ? Optional.of(both) : Optional.empty();
        } catch (Clash clash) {
            return Optional.empty();
        }
    }

    /** The same edit as a change of one child of the parent. */
    private Edit lift() {
        return new Edit(
                site.parent(),
                site.index(),
                site.index() + 1,
                old -> List.of(site.with(within(old.get(0).children(), 0))));
    }

    /** Makes the edit in a list of children that starts at the given position. */
    private List<Node> within(List<? extends Node> children, int start) {
        var edited = new ArrayList<Node>(children.subList(0, from - start));
        edited.addAll(change.apply(children.subList(from - start, to - start)));
        edited.addAll(children.subList(to - start, children.size()));
        return edited;
    }
}
