package org.boolfault;

import java.util.ResourceBundle;

/** Every word of the DSL, for one static import. */
public final class Boolfault {
    private Boolfault() {}

    /** The same version and seed give the same results. */
    public static String version() {
        return ResourceBundle.getBundle("org.boolfault.build").getString("version");
    }
}
