package org.boolfault.syntax;

import java.io.Serializable;
import java.util.List;

/** A part of an expression as typed. Constructors drop the brackets that change nothing, so equal text is equal. */
public sealed interface Node extends Serializable permits Sum, Term, Factor {
    List<? extends Node> children();
}
