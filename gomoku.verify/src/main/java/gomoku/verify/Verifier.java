package gomoku.verify;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiRunner;
import gomoku.api.app.Catalog;
import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.rules.BoardService;
import gomoku.support.guard.CallMonitor;
import gomoku.verify.Finding.Check;
import gomoku.verify.TrialLoader.Candidate;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Loads each jar, has its services examined, and unloads it again. */
@Component(service = Verifier.class)
public final class Verifier {
    private final BundleContext context;
    private final GameServices services;

    @Activate
    public Verifier(
            BundleContext context,
            @Reference BoardService boards,
            @Reference Catalog catalog,
            @Reference AiRunner runner) {
        this.context = context;
        services = new GameServices(boards, catalog, runner);
    }

    /** Reports on each jar, and returns the exit status. */
    public int verify(List<String> jars, TrialLoader trials, Invocation call)
            throws UsageException, InterruptedException {
        boolean allPassed = true;
        for (String jar : jars) {
            VerifyReport report = new VerifyReport(call, jar);
            List<Path> others = jars.stream()
                    .filter(other -> !other.equals(jar))
                    .map(Path::of)
                    .toList();
            verify(Path.of(jar), others, trials, call, report);
            allPassed &= report.finish();
        }
        return allPassed ? Command.SUCCESS : Command.INPUT_FAILED;
    }

    private void verify(Path jar, List<Path> others, TrialLoader trials, Invocation call, VerifyReport report)
            throws UsageException, InterruptedException {
        LeakDetector leaks = new LeakDetector();
        long overrunsBefore = CallMonitor.overruns();
        Ruling<Candidate> loaded = trials.load(jar, others);
        if (loaded.isRefused()) {
            report.add(Check.LOAD.failed(String.valueOf(jar.getFileName()), notLoaded(jar, loaded.refusal())));
            return;
        }
        Candidate candidate = loaded.value();
        Bundle bundle = candidate.bundle();
        String name = bundle.getSymbolicName();
        WeakReference<ClassLoader> loader =
                new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader());
        try {
            // Only now, since --rule and --opening may name what the jar brings.
            VerifyOptions options = VerifyOptions.of(call, call.settings());
            String started = bundle.getRegisteredServices() == null
                    ? tr("Version {0} starts, but publishes no service to check.", bundle.getVersion())
                    : tr("Version {0} starts.", bundle.getVersion());
            report.add(Check.LOAD.judged(name, startFault(candidate), started));
            new ServiceChecks(context, bundle, services, report).run(options);
        } finally {
            candidate.unload();
        }
        report.add(
                report.hasFailed() && CallMonitor.overruns() > overrunsBefore
                        ? Check.UNLOAD.skipped(name, tr("Every call must return first."))
                        : Check.UNLOAD.judged(
                                name, leaks.leftBy(loader), tr("No thread, process or class stays behind.")));
    }

    private static Fault notLoaded(Path jar, String cause) {
        String detail = tr("It was not loaded: {0}.", cause);
        if (!Files.isRegularFile(jar)) {
            return new Fault(detail, tr("Give the path of the jar."));
        }
        return new Fault(
                detail,
                tr("Compare the jar with an example in sdk/examples. Import-Package must name every package that it"
                        + " uses, other than java.*, and a component needs a public constructor."));
    }

    private static Optional<Fault> startFault(Candidate candidate) {
        Bundle bundle = candidate.bundle();
        boolean doesNothing = bundle.getRegisteredServices() == null
                && Stream.of("Service-Component", Constants.BUNDLE_ACTIVATOR, Constants.EXPORT_PACKAGE)
                        .allMatch(header -> bundle.getHeaders().get(header) == null);
        if (doesNothing) {
            return Optional.of(new Fault(
                    tr("It starts, but adds nothing."),
                    tr("Name the component's XML file in the manifest's Service-Component header. The manifest's last"
                            + " line counts only if it ends in a line break.")));
        }
        return candidate
                .lacks()
                .map(lack -> new Fault(
                        tr("It starts, but {0}.", lack),
                        tr("Install the bundle that provides the service, or make the reference optional.")));
    }
}
