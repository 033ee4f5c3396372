package org.boolfault.reference;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Scores of suites against mutants, each given as the points that kill it. */
public record Kills(List<Set<Integer>> killers) {
    public int mutants() {
        return killers.size();
    }

    public int equivalent() {
        return Collections.frequency(killers, Set.of());
    }

    public int killed(Collection<Integer> suite) {
        return (int) killers.stream()
                .filter(points -> suite.stream().anyMatch(points::contains))
                .count();
    }

    /** One mutant for each set of killing points that has no other strictly within it. */
    public Kills subsuming() {
        return new Kills(Covers.minimal(killers));
    }

    /** The fewest tests that kill every mutant that is not equivalent. */
    public int fewestTests() {
        return Covers.minimum(killers);
    }

    /** NAPFD, which is APFD where the suite kills all. It is NaN without tests or without mutants to kill. */
    public double apfd(List<Integer> order) {
        double m = mutants() - equivalent();
        double n = order.size();
        double share = killed(order) / m;
        return share - firstKills(order).sum() / (m * n) + share / (2 * n);
    }

    public int fate(List<Integer> order) {
        return firstKills(order).max().orElse(0);
    }

    /** The highest APFD of any order of a suite. */
    public double bestApfd(List<Integer> suite) {
        return best(List.of(), suite);
    }

    private double best(List<Integer> placed, List<Integer> rest) {
        return IntStream.range(0, rest.size())
                .mapToDouble(i -> best(Trees.splice(placed, 0, 0, rest.get(i)), Trees.splice(rest, i, i + 1)))
                .max()
                .orElseGet(() -> apfd(placed));
    }

    /** TF: the position of the first test that kills each mutant, from 1, and 0 for a survivor. */
    private IntStream firstKills(List<Integer> order) {
        return killers.stream()
                .mapToInt(points -> 1
                        + IntStream.range(0, order.size())
                                .filter(i -> points.contains(order.get(i)))
                                .findFirst()
                                .orElse(-1));
    }
}
