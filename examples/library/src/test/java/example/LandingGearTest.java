package example;

import static org.boolfault.Boolfault.MCDC_MASKING;
import static org.boolfault.Boolfault.OPTIMAL;
import static org.boolfault.Boolfault.expr;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.boolfault.Expr;
import org.boolfault.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LandingGearTest {
    private static final Expr SPECIFICATION = expr("lever && (slow || low) || emergency");

    static List<String> tests() {
        return SPECIFICATION.tests(OPTIMAL).bits();
    }

    @ParameterizedTest(name = "lever, slow, low, emergency = {0}")
    @MethodSource("tests")
    void followsTheSpecification(String test) {
        boolean actual = LandingGear.extendsNow(
                test.charAt(0) == '1', test.charAt(1) == '1', test.charAt(2) == '1', test.charAt(3) == '1');
        assertEquals(SPECIFICATION.valueAt(test), actual);
    }

    @Test
    void theseTestsAlsoMeetMcdc() {
        Verdict verdict = SPECIFICATION.suite(tests()).check(MCDC_MASKING);
        assertTrue(verdict.isAdequate(), verdict::toString);
    }
}
