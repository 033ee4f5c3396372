// Tables 1 to 4 and Figures 1 to 3 of Sun, Zai and Liu (2015), with the paper's numbers beside ours.
// Usage: boolfault run sun2015.groovy [DIR]. docs/replication.md discusses the differences.
def dir = args ? args[0] : 'figures'

def subjects = randomExprs(1000).terms(9).termLength(5).variables(9).operators(7).seed(1)
def report = subjects.strategies(ALL.except(MINIMAL_MUMCUT)).faults(ALL).oneFaultEach().sampleMutants().evaluate()
def best = report.only(ALL.except(MINIMAL_MUMCUT, ONE, MIN, MUTP, MNFP, CUTPNFP))
def extensions = report.only(MUMCUT_CUN, MUMCUT_NCASES, MUMCUT_M2NFP, MUMCUT_MS2NFP,
        MUMCUT_NCASES_M2NFP, MUMCUT_NCASES_MS2NFP)

println report.mutants().title('Table 1: mutants of each fault class').with('paper', [
        ENF: 314, TNF: 416, TOF: 294, ORF: 714, LNF: 778, LOF: 269, LIF: 238, LRF: 342, POF: 88, PIF: 549])

println report.groups(EFFECTIVENESS).title('\nTable 2: Bonferroni groups by effectiveness').withPercent('paper', [
        'MAX-B': 0.9980, 'MAX-A': 0.9970, 'MUMCUT-NCases&M2NFP': 0.9965, 'MUMCUT-NCases&MS2NFP': 0.9950,
        'MUMCUT-M2NFP': 0.9948, 'MUMCUT-NCases': 0.9945, 'MUMCUT-MS2NFP': 0.9943, 'MUMCUT-NCU': 0.9940,
        'MANY-B': 0.9938, 'MUMCUT-UNC': 0.9938, 'MUMCUT-CUN': 0.9935, 'MUMCUT-UCN': 0.9933, 'MANY-A': 0.9920,
        'ONE': 0.9630, 'CUTPNFP': 0.8486, 'MIN': 0.8266, 'MUTP': 0.6924, 'MNFP': 0.6844])

// The paper gives kills per test in per cent.
println best.groups(EFFICIENCY).title('\nTable 3: Bonferroni groups by efficiency').with('paper', [
        'MUMCUT-UCN': 0.2115, 'MUMCUT-CUN': 0.2108, 'MUMCUT-UNC': 0.1986, 'MUMCUT-NCU': 0.1967,
        'MUMCUT-MS2NFP': 0.1720, 'MUMCUT-NCases': 0.1687, 'MUMCUT-NCases&MS2NFP': 0.1456, 'MUMCUT-M2NFP': 0.1391,
        'MANY-A': 0.1351, 'MUMCUT-NCases&M2NFP': 0.1225, 'MANY-B': 0.1146, 'MAX-A': 0.0478, 'MAX-B': 0.0449])

// The paper's efficiency column holds fractions, though it has per cent signs.
println extensions.improvementOver(MUMCUT_CUN).title('\nTable 4: improvement over MUMCUT-CUN').
        withPercent('paper effectiveness', ['MUMCUT-NCases': 0.00101, 'MUMCUT-M2NFP': 0.00126,
                'MUMCUT-MS2NFP': 0.00075, 'MUMCUT-NCases&M2NFP': 0.00301, 'MUMCUT-NCases&MS2NFP': 0.00151]).
        withPercent('paper efficiency', ['MUMCUT-NCases': -0.199, 'MUMCUT-M2NFP': -0.340,
                'MUMCUT-MS2NFP': -0.184, 'MUMCUT-NCases&M2NFP': -0.419, 'MUMCUT-NCases&MS2NFP': -0.309]).
        select('strategy', 'effectiveness', 'paper effectiveness', 'efficiency', 'paper efficiency')

println ''
println report.boxPlotByFault(EFFECTIVENESS).write("$dir/sun-figure1.svg")
println report.boxPlot(EFFECTIVENESS).write("$dir/sun-figure2.svg")
println best.boxPlot(EFFICIENCY).write("$dir/sun-figure3.svg")
