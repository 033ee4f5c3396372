package org.boolfault.strategy;

import java.util.List;

/** Some strategies. */
public interface Strategies {
    List<Strategy> strategies();
}
