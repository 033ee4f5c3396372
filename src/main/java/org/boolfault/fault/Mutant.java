package org.boolfault.fault;

import org.boolfault.syntax.Edit;
import org.boolfault.syntax.Formula;

/** A fault class and an edit. Its text is built when someone looks. */
public record Mutant(Fault fault, Edit edit) {
    public Formula formula(Formula original) {
        return original.with(edit.result());
    }
}
