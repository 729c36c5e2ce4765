package gomoku.support.guard;

import java.util.Objects;

/** Tells the program's own code from a stranger's, whose packages may well be named after ours. */
public final class Origin {
    private static final String VENDOR = "Gomoku";

    private Origin() {}

    /** Whether the object's class is ours, and its name begins so. */
    public static boolean isOwn(Object code, String prefix) {
        Class<?> type = code.getClass();
        // Without a framework there is one class loader, and no manifest need be at hand.
        return type.getName().startsWith(prefix)
                && (Objects.equals(type.getClassLoader(), Origin.class.getClassLoader())
                        || VENDOR.equals(type.getPackage().getImplementationVendor()));
    }

    public static boolean isOwn(Object code) {
        return isOwn(code, "gomoku.");
    }
}
