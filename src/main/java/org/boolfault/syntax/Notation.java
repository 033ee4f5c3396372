package org.boolfault.syntax;

/** The two ways to write an expression: {@code a(b+c)} and {@code ready && (n > 0 || retry)}. */
public enum Notation {
    PAPER,
    CODE
}
