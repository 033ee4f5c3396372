// What constraints do to suites: building within them, against building without them and dropping impossible tests.
// Usage: boolfault run constraints.groovy. docs/findings.md discusses the results.
def strategies = [MAX_A, MUMCUT_CUN, MINIMAL_MUMCUT, MCDC_MASKING, MCDC_UNIQUE_CAUSE, OPTIMAL]
def free = randomExprs(200).filter { it.variables().size() >= 4 }
def rules = [
    'The first variable implies the second': { v -> "${v[0]} -> ${v[1]}" as String },
    'Exactly one of the first three variables': { v -> exactlyOne(v[0], v[1], v[2]) },
]

def before = free.strategies(strategies).evaluate()
rules.each { name, rule ->
    def bound = { e -> e.where(rule(e.variables())) }
    def possible = free.collect { bound(it).tests(EXHAUSTIVE).bits().toSet() }
    def aware = free.map(bound).strategies(strategies).evaluate()
    def dropped = strategies.collectEntries { strategy ->
        [strategy, [free.toList(), possible].transpose().collect { e, points ->
            bound(e).suite(e.tests(strategy).findAll { it in points })
        }]
    }
    def share = { suites ->
        def scores = suites*.against(ALL)
        scores*.killed().sum() / scores.sum { it.mutants() - it.equivalent() }
    }
    def equivalent = { report -> report.mutants().column('equivalent').sum() }

    println table(strategies).title("$name (${free.size()} subjects)").
            text('strategy') { it }.
            decimal('free tests', 1) { before.score(SIZE, it) }.
            percent('free') { before.effectiveness(it) }.
            decimal('kept tests', 1) { dropped[it]*.size().average() }.
            percent('kept') { share(dropped[it]) }.
            decimal('aware tests', 1) { aware.score(SIZE, it) }.
            percent('aware') { aware.effectiveness(it) }.
            note("Equivalent mutants: ${equivalent(before)} without the constraint, ${equivalent(aware)} with it.")
    println ''
}
