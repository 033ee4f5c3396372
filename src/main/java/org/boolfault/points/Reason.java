package org.boolfault.points;

import org.boolfault.logic.Bits;
import org.boolfault.logic.TestList;

/** Why a test is in its suite. The text is put together only when someone looks. */
public interface Reason {
    String of(Bits test, TestList suite);

    static Reason fixed(String text) {
        return (test, suite) -> text;
    }
}
