// A study on Apache Spark, with a strategy of one's own. Running it again resumes.
//
//   spark-submit --master URL boolfault-spark.jar examples/spark/study.groovy FOLDER [SUBJECTS]

assert args.size() in 1..2: 'Give the folder for the rows, and optionally the number of subjects'
def folder = args[0]
def subjects = args.size() > 1 ? args[1] as int : 10_000

def perSide = 5
def balanced = strategy('balanced') { subject, random ->
    [subject.truePoints(), subject.falsePoints()]*.draw(perSide, random)
}

println randomExprs(subjects).strategies(ALL, balanced).repeat(3).onSpark().evaluate(into: folder)
