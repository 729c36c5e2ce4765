package gomoku.runtime.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.text.Text;
import gomoku.verify.TrialLoader;
import gomoku.verify.Verifier;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.framework.Bundle;

/** Runs jars from where they lie, for this process only. No folder or setting is changed. */
final class PluginTrials implements TrialLoader {
    private final BundleLifecycle lifecycle;
    private final Deployment deployment;
    private final List<PluginFile> installed;
    private final Set<String> programBundles;

    private record Trial(BundleLifecycle lifecycle, Bundle bundle, List<Bundle> companions, Optional<String> lacks)
            implements Candidate {
        @Override
        public void unload() throws InterruptedException {
            lifecycle.remove(bundle);
            for (Bundle companion : companions) {
                lifecycle.remove(companion);
            }
            lifecycle.releaseRemoved();
        }
    }

    PluginTrials(
            BundleLifecycle lifecycle, Deployment deployment, List<PluginFile> installed, Set<String> programBundles) {
        this.lifecycle = lifecycle;
        this.deployment = deployment;
        this.installed = installed;
        this.programBundles = programBundles;
    }

    int verify(Object verifier, List<String> jars, Invocation call) throws UsageException, InterruptedException {
        return ((Verifier) verifier).verify(jars, this, call);
    }

    @Override
    public Ruling<Candidate> load(Path file, List<Path> others) throws InterruptedException {
        PluginFile jar = PluginFile.read(file);
        if (jar.defect() != null) {
            return Ruling.refused(jar.defect());
        }
        if (programBundles.contains(jar.symbolicName())) {
            return Ruling.refused(tr("it is a duplicate of a part of the program, {0}", jar.symbolicName()));
        }
        Map<String, PluginFile> offered = new LinkedHashMap<>();
        others.stream()
                .map(PluginFile::read)
                .filter(other -> other.defect() == null)
                .forEach(other -> offered.put(other.symbolicName(), other));
        offered.keySet().removeIf(name -> name.equals(jar.symbolicName()) || programBundles.contains(name));
        // An installed version would keep its ids, and be the one that is asked.
        deployment.update(installed.stream()
                .filter(other -> !other.symbolicName().equals(jar.symbolicName()))
                .toList());
        Ruling<Bundle> bundle = lifecycle.install(jar);
        if (bundle.isRefused()) {
            return Ruling.refused(bundle.refusal());
        }
        List<Bundle> companions = offered.values().stream()
                .map(lifecycle::install)
                .filter(Ruling::isAccepted)
                .map(Ruling::value)
                .toList();
        Ruling<BundleInspector.Report> started = start(bundle.value(), companions);
        Trial trial = new Trial(
                lifecycle,
                bundle.value(),
                companions,
                started.isAccepted() ? started.value().lacks().map(Text::toString) : Optional.empty());
        if (started.isRefused()) {
            trial.unload();
        }
        return started.map(report -> trial);
    }

    /** A companion runs only if the bundle needs it, since two jars may as well be rivals with the same ids. */
    private Ruling<BundleInspector.Report> start(Bundle bundle, List<Bundle> companions) throws InterruptedException {
        lifecycle.resolve(bundle);
        for (Bundle companion : companions) {
            if (companion.getState() == Bundle.RESOLVED) {
                lifecycle.start(companion);
            }
        }
        Ruling<BundleInspector.Report> report = lifecycle.start(bundle);
        for (Bundle companion : companions) {
            if (report.isAccepted() && report.value().lacks().isPresent()) {
                lifecycle.start(companion);
                report = lifecycle.inspect(bundle);
            }
        }
        return report;
    }
}
