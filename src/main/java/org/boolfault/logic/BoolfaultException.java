package org.boolfault.logic;

/** A mistake in what the user gave us. The message names the cause and place, and is all that they need to see. */
public class BoolfaultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BoolfaultException(String message) {
        super(message);
    }

    public BoolfaultException(String message, Throwable cause) {
        super(message, cause);
    }
}
