package org.boolfault.reference;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Exhaustive search for the fewest elements that include one from each of some sets. */
public final class Covers {
    private Covers() {}

    /** Empty sets are passed over. */
    public static <T> int minimum(Collection<Set<T>> sets) {
        List<Set<T>> smallestFirst = minimal(sets).stream()
                .sorted(Comparator.comparingInt(Set::size))
                .toList();
        int size = 0;
        while (!canHit(smallestFirst, size)) {
            size++;
        }
        return size;
    }

    /** The distinct non-empty sets of which no other is a strict subset. */
    public static <T> List<Set<T>> minimal(Collection<Set<T>> sets) {
        List<Set<T>> distinct =
                sets.stream().filter(set -> !set.isEmpty()).distinct().toList();
        return distinct.stream()
                .filter(set ->
                        distinct.stream().noneMatch(other -> other.size() < set.size() && set.containsAll(other)))
                .toList();
    }

    private static <T> boolean canHit(List<Set<T>> sets, int size) {
        if (sets.isEmpty() || size == 0) {
            return sets.isEmpty();
        }
        return sets.get(0).stream()
                .anyMatch(element -> canHit(
                        sets.stream().filter(set -> !set.contains(element)).toList(), size - 1));
    }
}
