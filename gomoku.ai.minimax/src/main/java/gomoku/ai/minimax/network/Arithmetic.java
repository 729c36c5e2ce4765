package gomoku.ai.minimax.network;

import java.lang.System.Logger.Level;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Chooses the {@link Kernels}. Until Java has compiled it, code on the Vector API is a hundred times slower than plain
 * code, and would overrun a move's time. So searches start on the scalar kernels, while a thread exercises the vector
 * ones and swaps them in once they are the quicker. The results are the same, so the swap may come at any moment.
 */
public final class Arithmetic {
    /** The system property that keeps to the scalar kernels when it is {@code false}. */
    public static final String VECTORS = "gomoku.minimax.vectors";

    private static final String MODULE = "jdk.incubator.vector";
    private static final Kernels SCALAR = new ScalarKernels();
    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static final CountDownLatch CHOSEN = new CountDownLatch(1);

    private static volatile Kernels current = SCALAR;

    private Arithmetic() {}

    /** Waits for the choice, and says whether it fell on vector instructions. */
    public static boolean awaitFastest() throws InterruptedException {
        startChoosing();
        CHOSEN.await();
        return current != SCALAR;
    }

    static Kernels current() {
        return current;
    }

    static void startChoosing() {
        if (!STARTED.getAndSet(true)) {
            var thread = new Thread(Arithmetic::choose, "minimax-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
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
        System.getLogger(Arithmetic.class.getName())
                .log(Level.INFO, "The network runs without the Vector API: " + cause);
    }

    private static void choose() {
        try {
            if (!"false".equals(System.getProperty(VECTORS)) && loadVectorApi()) {
                Kernels vectors = new VectorKernels();
                current = new Drill().overtakes(vectors, SCALAR) ? vectors : SCALAR;
            }
        } catch (LinkageError e) {
            // The API is still incubating, so a later Java may have changed it.
            logAbsence(e);
        } finally {
            CHOSEN.countDown();
        }
    }
}
