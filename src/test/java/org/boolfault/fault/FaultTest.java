package org.boolfault.fault;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.boolfault.Case;
import org.boolfault.Cases;
import org.boolfault.logic.Words;
import org.boolfault.points.Subject;
import org.boolfault.points.Suite;
import org.boolfault.reference.Mutants;
import org.boolfault.reference.Space;
import org.boolfault.syntax.Parser;
import org.boolfault.syntax.Shape;
import org.boolfault.syntax.Sum;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One verifier for every fault class. */
class FaultTest {
    static Stream<Fault> faults() {
        return Stream.concat(Case.ALL_FAULTS.stream(), Stream.of(KapoorBowenFault.values()));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void makesTheMutantsOfItsDefinition(Fault fault) {
        Cases.forAll((each, seed) -> assertThat(
                        texts(each, Seeding.mutants(each.subject(), List.of(fault), seed, false)))
                .isEqualTo(new Mutants(each.space(), each.formula().root())
                        .of(fault.label()).stream()
                                .map(tree -> text(each, tree))
                                .sorted()
                                .toList()));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void isJudgedExactly(Fault fault) {
        Cases.forAll((each, seed) -> verifyKills(each, fault, seed));
    }

    @Test
    void doublesAreJudgedExactly() {
        Cases.forAll((each, seed) -> verifyKills(each, new Doubles("some", faults().toList(), 40), seed));
    }

    private static void verifyKills(Case each, Fault fault, long seed) {
        Space space = each.space();
        List<Set<Integer>> killers = Seeding.mutants(each.subject(), List.of(fault), 1, false).stream()
                .map(mutant ->
                        space.differences(each.formula().root(), mutant.edit().result()))
                .toList();
        for (Subject subject : each.subjects()) {
            Judge judge = Case.judge(subject, List.of(fault));
            Suite suite = Case.given(subject, Cases.someTests(each, seed));
            List<Integer> tests = each.points(suite.tests());
            BitSet killed = judge.killedBy(suite);
            List<long[]> matrix = judge.killMatrix(suite.tests());
            assertThat(judge.mutants()).hasSameSizeAs(killers);
            for (int m = 0; m < killers.size(); m++) {
                Set<Integer> expected = killers.get(m);
                int[] killing = IntStream.range(0, tests.size())
                        .filter(t -> expected.contains(tests.get(t)))
                        .toArray();
                assertThat(Set.copyOf(each.points(judge.killingPoints(m).list())))
                        .isEqualTo(expected);
                assertThat(judge.killable().get(m)).isEqualTo(!expected.isEmpty());
                assertThat(judge.witness(m).map(test -> expected.contains(each.point(test))))
                        .isEqualTo(expected.isEmpty() ? Optional.empty() : Optional.of(true));
                assertThat(Words.members(matrix.get(m))).isEqualTo(killing);
                assertThat(killed.get(m)).isEqualTo(killing.length > 0);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aSampleIsSeededAndHoldsOnlyMutantsOfTheClass(Fault fault) {
        Cases.forAll((each, seed) -> {
            List<String> all = texts(each, Seeding.mutants(each.subject(), List.of(fault), seed, false));
            List<String> sample = texts(each, Seeding.mutants(each.subject(), List.of(fault), seed, true));
            assertThat(Set.copyOf(all).containsAll(sample)).isTrue();
            assertThat(sample).isEqualTo(texts(each, Seeding.mutants(each.subject(), List.of(fault), seed, true)));
        });
    }

    @Test
    void samplingTakesTheFirstMiddleAndLastLiteralAndOneForeignLiteral() {
        Case each = Case.of("abcde + f");
        assertThat(texts(each, Seeding.mutants(each.subject(), List.of(PaperFault.LOF), 1, true)))
                .containsExactly("abcd + f", "abde + f", "bcde + f");
        assertThat(Seeding.mutants(each.subject(), List.of(PaperFault.LIF), 1, true))
                .hasSize(2);
        assertThat(Seeding.mutants(each.subject(), List.of(PaperFault.LRF), 1, true))
                .hasSize(4);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/majority-mutants.csv")
    void workedMutants(PaperFault fault, String example, int count, int equivalent) {
        Case each = Case.of("a(b+c)+bc");
        Judge judge = Case.judge(each.subject(), List.of(fault));
        assertThat(texts(each, judge.mutants()))
                .hasSize(count)
                .contains(Parser.parse(example).toString());
        assertThat(judge.killable().cardinality()).isEqualTo(count - equivalent);
    }

    @Test
    void doublesArePairsAtDifferentPlaces() {
        Case each = Case.of("ab + c");
        Fault doubles = new Doubles("some", List.of(PaperFault.LNF, PaperFault.LOF), 0);
        assertThat(texts(each, Case.judge(each.subject(), List.of(doubles)).mutants()))
                .containsExactlyInAnyOrder(
                        "!a!b + c", "!ab + !c", "a!b + !c", "!a + c", "!b + c", "a + !c", "b + !c", "1 + c");
    }

    @Test
    void anyTwoLiteralsCanBeNegatedTogether() {
        Cases.forAll(3, (each, seed) -> {
            int literals = Shape.of(each.formula()).literals();
            assertThat(Seeding.mutants(
                            each.subject(), List.of(new Doubles("some", List.of(PaperFault.LNF), 0)), seed, false))
                    .hasSize(literals * (literals - 1) / 2);
        });
    }

    private static List<String> texts(Case each, List<Mutant> mutants) {
        return mutants.stream()
                .map(mutant -> text(each, mutant.edit().result()))
                .sorted()
                .toList();
    }

    /** A NOT on a lone factor in brackets reads back without the brackets. */
    private static String text(Case each, Sum tree) {
        return each.formula()
                .with(Parser.parseOver(each.formula().with(tree).toString(), each.formula()))
                .toString();
    }
}
