package org.boolfault;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.boolfault.syntax.Entry;

/** Subjects that are made from others when they are asked for, so that a million random ones take no room. */
final class Derived extends AbstractList<Entry> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1;

    private interface Maker extends IntFunction<Entry>, Serializable {}

    private final int size;
    private final Maker maker;

    private Derived(int size, Maker maker) {
        this.size = size;
        this.maker = maker;
    }

    static List<Entry> idnfs(List<Entry> originals) {
        return new Derived(originals.size(), index -> {
            Entry original = originals.get(index);
            return Subjects.changed(original, 0, expr -> expr.idnf().named(original.name()));
        });
    }

    static List<Entry> at(List<Entry> originals, int[] positions) {
        return new Derived(positions.length, index -> originals.get(positions[index]));
    }

    static List<Entry> joined(List<Entry> first, List<Entry> second) {
        return new Derived(
                Math.addExact(first.size(), second.size()),
                index -> index < first.size() ? first.get(index) : second.get(index - first.size()));
    }

    @Override
    public Entry get(int index) {
        return maker.apply(index);
    }

    @Override
    public int size() {
        return size;
    }
}
