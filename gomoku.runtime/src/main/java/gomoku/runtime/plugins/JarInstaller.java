package gomoku.runtime.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Plugins.Jar;
import gomoku.api.text.Text;
import gomoku.support.FileErrors;
import gomoku.support.Printable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Copies jars into the user's folder and tries them all at once. Closing takes back those that did not start. */
final class JarInstaller implements AutoCloseable {
    private final Path folder;
    private final FolderScanner scanner;
    private final Deployment deployment;

    /** The latest first, since one may have been put over another. */
    private final Deque<StagedCopy> copies = new ArrayDeque<>();

    JarInstaller(Path folder, FolderScanner scanner, Deployment deployment) {
        this.folder = folder;
        this.scanner = scanner;
        this.deployment = deployment;
    }

    /** One answer for each file. {@code enable} is given the symbolic name of each bundle before it is tried. */
    List<Ruling<Jar>> install(List<Path> files, Consumer<String> enable) throws InterruptedException {
        List<Ruling<StagedCopy>> staged =
                files.stream().map(file -> stage(file, enable)).toList();
        scanner.pollNow();
        deployment.update(scanner.files());
        Map<PluginFile, PluginListing> listings = deployment.listings();
        List<Ruling<Jar>> outcomes = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            outcomes.add(staged.get(i).flatMap(copy -> keepIfRunning(file, copy, listings)));
        }
        return outcomes;
    }

    @Override
    public void close() throws IOException {
        for (StagedCopy copy : copies) {
            copy.close();
        }
    }

    static <T> Ruling<T> notCopied(Path file, Path folder, IOException cause) {
        return refusal(file, Text.of("it cannot be copied to {0} ({1})", folder, FileErrors.cause(cause)));
    }

    private Ruling<StagedCopy> stage(Path file, Consumer<String> enable) {
        PluginFile jar = PluginFile.read(file.toAbsolutePath().normalize());
        if (jar.defect() != null) {
            return refusal(file, jar.defect());
        }
        enable.accept(jar.symbolicName());
        scanner.pollNow();
        try {
            copies.push(new StagedCopy(jar, folder, scanner.files()));
            return Ruling.accepted(copies.element());
        } catch (IOException e) {
            return notCopied(file, folder, e);
        }
    }

    private Ruling<Jar> keepIfRunning(Path file, StagedCopy copy, Map<PluginFile, PluginListing> listings) {
        for (Map.Entry<PluginFile, PluginListing> entry : listings.entrySet()) {
            if (entry.getKey().path().equals(copy.target())) {
                if (!deployment.runningJars().contains(entry.getKey())) {
                    return refusal(file, entry.getValue().problem().orElse(Text.of("it did not start")));
                }
                copy.keep();
                return Ruling.accepted(entry.getValue());
            }
        }
        return refusal(file, Text.of("{0} cannot be read", folder));
    }

    private static <T> Ruling<T> refusal(Path file, Text cause) {
        return Ruling.refused(Printable.line(tr("{0} was not installed: {1}.", file.getFileName(), cause)));
    }
}
