package example;

/** The code under test. */
public final class LandingGear {
    private LandingGear() {}

    public static boolean extendsNow(boolean lever, boolean slow, boolean low, boolean emergency) {
        if (emergency) {
            return true;
        }
        return lever && (slow || low);
    }
}
