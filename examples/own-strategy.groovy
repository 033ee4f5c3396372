// Defines a strategy, scores it beside two others, and analyses the raw rows with Tablesaw.
import tech.tablesaw.columns.numbers.NumberColumnFormatter


// One UTP for each term, and a near false point beside it for each literal that has one.
def neighbours = strategy('neighbours') { subject, random ->
    subject.terms().collect { term ->
        def utps = term.utps().draw(random)
        def nfps = (0..<term.size()).collect { literal ->
            utps*.flip(term.variable(literal)).findAll { term.nfps()[literal].contains(it) }
        }
        [utps, nfps]
    }
}
println expr('ab + c!d').tests(neighbours)

def report = study {
    subjects tcas()
    strategies neighbours, randomLike(neighbours), MUMCUT_CUN
    faults DNF_FAULTS
    repeat 10
}
println "\n$report\n"

// One row for each subject, strategy, fault class and run.
def rows = report.frame()
rows.addColumns(rows.nCol('mutants').subtract(rows.nCol('equivalent')).setName('killable'))

// Effectiveness is a ratio of sums, so sum first and divide afterwards.
def effectivenessBy = { Table part, String column ->
    def sums = part.summarize('killed', 'killable', sum).by(column)
    def shares = sums.nCol('Sum [killed]').divide(sums.nCol('Sum [killable]')).setName('effectiveness')
    shares.setPrintFormatter(NumberColumnFormatter.percent(1))
    Table.create("neighbours by $column", sums.column(column), shares).sortOn('effectiveness')
}
def mine = rows.where(rows.stringColumn('strategy').isEqualTo('neighbours'))
println effectivenessBy(mine, 'fault')
println ''
println effectivenessBy(mine, 'subject').first(5).setName('Its five hardest subjects')
