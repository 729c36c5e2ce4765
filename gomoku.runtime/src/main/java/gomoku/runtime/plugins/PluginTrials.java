package gomoku.runtime.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.text.Text;
import gomoku.verify.TrialLoader;
import gomoku.verify.Verifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.framework.Bundle;

/** Runs jars from where they lie, for this process only. No folder or setting is changed. */
final class PluginTrials implements TrialLoader {
    private final BundleLifecycle lifecycle;
    private final Deployment deployment;
    private final List<PluginFile> installed;
    private final Set<String> programBundles;

    private record Trial(BundleLifecycle lifecycle, Bundle bundle, Optional<String> lacks) implements Candidate {
        @Override
        public void unload() throws InterruptedException {
            lifecycle.remove(bundle);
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
    public Ruling<Candidate> load(Path file) throws InterruptedException {
        PluginFile jar = PluginFile.read(file);
        if (jar.defect() != null) {
            return Ruling.refused(jar.defect());
        }
        if (programBundles.contains(jar.symbolicName())) {
            return Ruling.refused(tr("it is a duplicate of a part of the program, {0}", jar.symbolicName()));
        }
        // An installed version would keep its ids, and be the one that is asked.
        deployment.update(installed.stream()
                .filter(other -> !other.symbolicName().equals(jar.symbolicName()))
                .toList());
        Ruling<Bundle> bundle = lifecycle.install(jar);
        if (bundle.isRefused()) {
            return Ruling.refused(bundle.refusal());
        }
        Ruling<BundleInspector.Report> started = lifecycle.start(bundle.value());
        if (started.isRefused()) {
            lifecycle.remove(bundle.value());
        }
        return started.map(
                report -> new Trial(lifecycle, bundle.value(), report.lacks().map(Text::toString)));
    }
}
