package gomoku.verify;

import static gomoku.api.text.Text.tr;

import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the process holds before a bundle is loaded, and so what the bundle has left behind afterwards. */
final class LeakDetector {
    private static final Duration TIME_TO_GO = Duration.ofSeconds(2);
    private static final long POLL_MILLIS = 100;

    /** Threads that the program, the framework and Java start on first use and keep. A player's own must end. */
    private static final Pattern SHARED = Pattern.compile(
            "(gomoku-(?!ai-|plugin-|verify)|Felix|SCR |ForkJoinPool\\.commonPool|CompletableFutureDelay).*");

    private final Set<Thread> threadsBefore = threads();
    private final Set<ProcessHandle> processesBefore =
            ProcessHandle.current().descendants().collect(Collectors.toSet());

    /** Waits a little for what is on its way out, and names what stays. */
    Optional<Fault> leftBy(WeakReference<ClassLoader> loader) throws InterruptedException {
        Optional<Fault> fault = look(loader);
        for (long waited = 0; fault.isPresent() && waited < TIME_TO_GO.toMillis(); waited += POLL_MILLIS) {
            Thread.sleep(POLL_MILLIS);
            fault = look(loader);
        }
        return fault;
    }

    private Optional<Fault> look(WeakReference<ClassLoader> loader) {
        List<String> threads = threads().stream()
                .filter(thread -> !threadsBefore.contains(thread))
                .map(Thread::getName)
                .filter(name -> !SHARED.matcher(name).matches())
                .sorted()
                .toList();
        if (!threads.isEmpty()) {
            return Optional.of(new Fault(
                    tr("These threads still run: {0}.", summary(threads)),
                    tr("End your threads, timers and executors in AiPlayer.close(), or when the component is"
                            + " deactivated.")));
        }
        List<String> processes = ProcessHandle.current()
                .descendants()
                .filter(process -> !processesBefore.contains(process))
                .map(process -> process.info().command().orElse(Long.toString(process.pid())))
                .toList();
        if (!processes.isEmpty()) {
            return Optional.of(new Fault(
                    tr("These processes still run: {0}.", summary(processes)),
                    tr("End your processes in AiPlayer.close().")));
        }
        System.gc();
        return loader.refersTo(null)
                ? Optional.empty()
                : Optional.of(
                        new Fault(
                                tr("Its classes stay in memory."),
                                tr(
                                        "Something outside the bundle still refers to one of its objects. Close every Subscription,"
                                                + " and remove shutdown hooks, ThreadLocal values and whatever it registered with Java.")));
    }

    private static String summary(List<String> names) {
        return names.stream().distinct().limit(5).collect(Collectors.joining(", "));
    }

    /** Java keeps its own threads in other groups. */
    private static Set<Thread> threads() {
        ThreadGroup program = Thread.currentThread().getThreadGroup();
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> program.parentOf(thread.getThreadGroup()))
                .collect(Collectors.toSet());
    }
}
