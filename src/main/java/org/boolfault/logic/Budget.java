package org.boolfault.logic;

import java.util.concurrent.CancellationException;

/** An allowance of work. It counts steps, never seconds, so that results do not depend on the machine. */
public final class Budget {
    private long left;

    public Budget(long steps) {
        left = steps;
    }

    /** Called from every long loop, so that Ctrl-C ends an engine call. */
    public static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("Interrupted");
        }
    }

    public void spend(long steps) {
        left -= steps;
    }

    public boolean remains() {
        checkInterrupt();
        return left > 0;
    }
}
