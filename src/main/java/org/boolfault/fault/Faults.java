package org.boolfault.fault;

import java.util.List;

/** Some fault classes. */
public interface Faults {
    List<Fault> faults();
}
