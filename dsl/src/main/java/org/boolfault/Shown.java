package org.boolfault;

import org.boolfault.view.Tabular;

/** A result that prints as its table. */
public abstract class Shown implements Tabular {
    Shown() {}

    @Override
    public String toString() {
        return grid().toString();
    }
}
