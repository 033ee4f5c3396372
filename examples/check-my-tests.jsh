// The DSL from Java: judges a suite, completes it, and scores it on mutants.
// Usage: boolfault run check-my-tests.jsh

var decision = expr("armed && (altitude < floor || manual)").where("armed || !manual");
var suite = decision.suite("TTF", "FTF");

var verdict = suite.check(MCDC_MASKING);
System.out.println(verdict + "\n");

var score = verdict.completed().against(ALL);
System.out.println(score + "\n");

var best = decision.tests(OPTIMAL);
System.out.println(best);
assert best.against(ALL).effectiveness() == 1;
