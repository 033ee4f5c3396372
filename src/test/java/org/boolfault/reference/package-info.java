/**
 * The definitions of boolfault, worked out point by point and by exhaustive search. The engine is checked against it,
 * so it shares nothing with the engine but the syntax tree. A point is its test read as a binary number.
 */
package org.boolfault.reference;
