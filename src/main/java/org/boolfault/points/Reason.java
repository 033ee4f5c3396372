package org.boolfault.points;

import java.util.LinkedHashSet;
import java.util.List;
import org.boolfault.logic.Bits;
import org.boolfault.logic.TestList;

/** Why a test is in its suite. The text is put together only when someone looks. */
public interface Reason {
    List<String> of(Bits test, TestList suite);

    static Reason fixed(String text) {
        return (test, suite) -> List.of(text);
    }

    /** What the test does for those requirements that it serves. */
    static Reason serving(List<? extends Requirement> requirements) {
        return (test, suite) -> {
            var roles = new LinkedHashSet<String>();
            for (Requirement requirement : requirements) {
                String role = requirement.role(test, suite);
                if (role != null) {
                    roles.add(role);
                }
            }
            return List.copyOf(roles);
        };
    }
}
