package org.boolfault.bench;

import static org.boolfault.Boolfault.expr;
import static org.boolfault.Boolfault.load;

/** A program that uses boolfault as a library. */
public final class PlainJava {
    private PlainJava() {}

    /** Takes an expression, or --file and a file. */
    public static void main(String[] args) {
        System.out.println((args.length == 1 ? expr(args[0]) : load(args[1])).evaluate());
    }
}
