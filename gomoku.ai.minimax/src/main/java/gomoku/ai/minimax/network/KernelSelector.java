package gomoku.ai.minimax.network;

import java.lang.System.Logger.Level;

/**
 * Chooses the {@link Kernels}. Until Java has compiled it, code on the Vector API is a hundred times slower than plain
 * code, and would overrun a move's time. So searches start on the scalar kernels, while a thread exercises the vector
 * ones and swaps them in once they are the quicker. The results are the same, so the swap may come at any moment.
 */
public final class KernelSelector {
    /** The system property that keeps to the scalar kernels when it is {@code false}. */
    public static final String VECTORS = "gomoku.minimax.vectors";

    private static final String MODULE = "jdk.incubator.vector";
    private static final Kernels SCALAR = new ScalarKernels();

    private static volatile Kernels current = SCALAR;
    private static volatile boolean chosen;

    private KernelSelector() {}

    /** Makes the choice, or waits for the thread that is making it, and says whether it fell on vector instructions. */
    public static synchronized boolean choose() {
        try {
            if (!chosen && !"false".equals(System.getProperty(VECTORS)) && loadVectorApi()) {
                Kernels vectors = new VectorKernels();
                current = new KernelWarmUp().overtakes(vectors, SCALAR) ? vectors : SCALAR;
            }
        } catch (LinkageError e) {
            // The API is still incubating, so a later Java may have changed it.
            logAbsence(e);
        }
        chosen = true;
        return usesVectors();
    }

    static Kernels current() {
        return current;
    }

    /** Whether the vector kernels are in use by now. */
    public static boolean usesVectors() {
        return current != SCALAR;
    }

    /** Has a thread make the choice, which takes about half a second. */
    static void startChoosing() {
        if (!chosen) {
            inBackground(KernelSelector::choose);
        }
    }

    static void inBackground(Runnable work) {
        var thread = new Thread(work, "minimax-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    /** Makes the Vector API ready for use, and says whether this Java has it. */
    public static boolean loadVectorApi() {
        try {
            if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
                // The launchers allow this call, in place of --add-modules.
                ClassLoader.getPlatformClassLoader()
                        .loadClass("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, MODULE);
            }
            return true;
        } catch (ReflectiveOperationException e) {
            logAbsence(e);
            return false;
        }
    }

    private static void logAbsence(Throwable cause) {
        System.getLogger(KernelSelector.class.getName())
                .log(Level.INFO, "The network runs without the Vector API: " + cause);
    }
}
