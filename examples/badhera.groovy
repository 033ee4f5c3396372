// Tables 1, 3 and 4 and Figures 3 and 4 of Badhera and Maheshwari, with the paper's numbers beside ours.
// Usage: boolfault run badhera.groovy [DIR]. docs/replication.md discusses the differences.
def dir = args ? args[0] : 'figures'

def predicates = exprs('a!bd + a!cd + e', 'ab + ac + bc', 'abc + de', 'ab + b!c + !bc', '!ab + cd')
def paper = { Object... values -> [predicates.names(), values].transpose().collectEntries() }
def ranked = { e, order -> e.tests(MINIMAL_MUMCUT).orderBy(order).against(DNF_FAULTS) }

println table(predicates).title('Table 1: Minimal-MUMCUT suites and feasibility').
        text('predicate') { it.name() }.
        count('tests') { it.tests(MINIMAL_MUMCUT).size() }.
        count('faults') { ranked(it, SERIAL).killed() }.
        bool('MUTP') { it.feasibility().mutp() }.
        bool('CUTPNFP') { it.feasibility().cutpnfp() }.
        with('paper tests', paper(9, 6, 7, 7, 6)).
        with('paper faults', paper(93, 56, 68, 53, 46)).
        with('paper MUTP', paper(false, false, true, false, true)).
        with('paper CUTPNFP', paper(true, true, true, false, true))

// The paper prints its suite for one predicate, so that one needs no draw of ours.
def printed = expr('abc + de').suite('11101', '11110', '00111', '11011', '01101', '11010', '10110')
def proposed = printed.against(DNF_FAULTS)
def baseline = printed.orderBy(SERIAL).against(DNF_FAULTS)

println proposed.killMatrix().title('\nTable 3: the faults of abc + de that each test detects').plain()

println table(predicates).title('Table 4: APFD of the proposed order and of the baseline, and FATE').
        text('predicate') { it.name() }.
        percent('proposed') { ranked(it, FEASIBILITY).apfd() }.
        percent('baseline') { ranked(it, SERIAL).apfd() }.
        count('FATE') { ranked(it, FEASIBILITY).fate() }.
        withPercent('paper proposed', paper(0.6763, 0.5633, 0.641, 0.581, 0.613)).
        withPercent('paper baseline', paper(0.545, 0.574, 0.58, 0.58, 0.60)).
        with('paper FATE', paper(9, 6, 7, 7, 6))

println ''
println proposed.curve().named('proposed').plot().title('Paper: APFD 0.641').write("$dir/badhera-figure3.svg")
println baseline.curve().named('baseline').plot().title('Paper: APFD 0.58').write("$dir/badhera-figure4.svg")
