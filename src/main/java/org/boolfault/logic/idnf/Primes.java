package org.boolfault.logic.idnf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.boolfault.logic.Budget;
import org.boolfault.logic.Cube;
import org.boolfault.logic.PointSet;
import org.boolfault.logic.Space;

/** All prime implicants, by Morreale's recursion on cofactors (Coudert and Madre, 1992). */
final class Primes {
    private static final long STEPS = 4_000_000;

    private final Map<PointSet, List<Cube>> known = new HashMap<>();
    private final Budget budget = new Budget(STEPS);
    private final int stepsPerFunction;

    private Primes(int width) {
        // A truth table is kept for every function met, so the budget bounds memory too.
        stepsPerFunction = width <= Space.NARROW ? Math.max(16, (1 << width) / 64) : 128;
    }

    /** Empty if the work budget runs out. */
    static Optional<List<Cube>> of(PointSet function) {
        var primes = new Primes(function.space().width());
        List<Cube> all = primes.find(function, function.space().width() - 1);
        return primes.budget.remains() ? Optional.of(all) : Optional.empty();
    }

    private List<Cube> find(PointSet function, int lastVariable) {
        if (function.isEmpty() || !budget.remains()) {
            return List.of();
        }
        List<Cube> primes = known.get(function);
        if (primes == null) {
            primes = split(function, lastVariable);
            known.put(function, primes);
            budget.spend(stepsPerFunction + 4L * primes.size());
        }
        return primes;
    }

    private List<Cube> split(PointSet function, int lastVariable) {
        for (int variable = lastVariable; variable >= 0; variable--) {
            PointSet low = function.cofactor(variable, false);
            if (!low.equals(function)) {
                PointSet high = function.cofactor(variable, true);
                var primes = new ArrayList<>(find(low.and(high), variable - 1));
                var shared = new HashSet<>(primes);
                for (boolean value : new boolean[] {false, true}) {
                    for (Cube prime : find(value ? high : low, variable - 1)) {
                        if (!shared.contains(prime)) {
                            primes.add(prime.and(Cube.literal(variable, value)));
                        }
                    }
                }
                return primes;
            }
        }
        return List.of(Cube.EVERYTHING);
    }
}
