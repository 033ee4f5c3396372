// MUMCUT against MC/DC, minimum suites, and random suites of the same sizes.
// Usage: boolfault run mcdc.groovy [DIR]. docs/findings.md discusses the results.
def dir = args ? args[0] : 'figures'

def planned = [MUMCUT_CUN, MINIMAL_MUMCUT, MCDC_MASKING, MCDC_UNIQUE_CAUSE, OPTIMAL]
def rivals = planned.collectMany { [it, randomLike(it)] }
def unforeseen = [CCF, CDF, SA0, SA1, VRF, doubles(ALL).sample(200)]

[TCAS: tcas(), Random: randomExprs(200)].each { name, subjects ->
    def runs = subjects.strategies(rivals).repeat(3)
    def report = runs.faults(ALL).evaluate()
    println report.intervals(EFFECTIVENESS).title("$name: effectiveness on ALL, with 95% intervals").
            with('tests', rivals.collectEntries { [it, report.score(SIZE, it).round(1)] })
    println ''
    println report.compare(MUMCUT_CUN, MCDC_MASKING, MCDC_UNIQUE_CAUSE).title("$name: subject by subject")
    println ''

    // OPTIMAL is built to kill the mutants of ALL, so other classes are the fair test of it.
    def others = runs.strategies(planned + randomLike(OPTIMAL)).faults(unforeseen).evaluate()
    println others.matrix(EFFECTIVENESS).title("$name: fault classes outside ALL")
    println ''
    report.tradeOff().write("$dir/mcdc-${name.toLowerCase()}.svg")
}
