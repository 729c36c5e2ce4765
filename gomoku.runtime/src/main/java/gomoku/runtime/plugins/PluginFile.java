package gomoku.runtime.plugins;

import gomoku.api.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** What one jar file held when it was read. Two readings of the same file are never equal. */
final class PluginFile {
    /** The most that a plug-in may unpack to. */
    static final long MAX_BYTES = 1L << 30;

    private final Path path;
    private final String symbolicName;
    private final Version version;
    private final Text title;
    private final @Nullable Text defect;

    private PluginFile(Path path, String symbolicName, Version version, Text title, @Nullable Text defect) {
        this.path = path;
        this.symbolicName = symbolicName;
        this.version = version;
        this.title = title;
        this.defect = defect;
    }

    /** Reads the manifest and checks every entry, since Felix would find damage only when it needs the class. */
    static PluginFile read(Path path) {
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            return defective(
                    path,
                    Files.exists(path)
                            ? Text.of("it is not a file that can be read")
                            : Text.of("there is no such file"));
        }
        try (JarFile jar = new JarFile(path.toFile(), false)) {
            if (jar.stream().mapToDouble(JarEntry::getSize).sum() > MAX_BYTES) {
                return defective(path, Text.of("it unpacks to more than the 1 GB that a plug-in may have"));
            }
            for (JarEntry entry : Collections.list(jar.entries())) {
                verify(jar, entry);
            }
            return describe(path, Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new));
        } catch (IOException | IllegalArgumentException e) {
            return defective(path, Text.of("it is damaged, not fully copied or not a jar ({0})", e.getMessage()));
        }
    }

    private static void verify(JarFile jar, JarEntry entry) throws IOException {
        CRC32 checksum = new CRC32();
        try (InputStream content = new CheckedInputStream(jar.getInputStream(entry), checksum)) {
            content.skipNBytes(entry.getSize());
        }
        if (checksum.getValue() != entry.getCrc()) {
            throw new ZipException("wrong checksum for " + entry.getName());
        }
    }

    private static PluginFile describe(Path path, Manifest manifest) {
        Attributes headers = manifest.getMainAttributes();
        String name = Objects.requireNonNullElse(headers.getValue(Constants.BUNDLE_SYMBOLICNAME), "")
                .replaceFirst(";.*", "")
                .strip();
        if (name.isEmpty()) {
            return defective(path, Text.of("it is not an OSGi bundle: its manifest has no Bundle-SymbolicName"));
        }
        String version = headers.getValue(Constants.BUNDLE_VERSION);
        Text title = BundleName.in(headers::getValue, name);
        try {
            return new PluginFile(path, name, Version.parseVersion(version), title, null);
        } catch (IllegalArgumentException e) {
            return defective(path, Text.of("its Bundle-Version, {0}, is not of the form 1.2.3 or 1.2.3.beta", version));
        }
    }

    private static PluginFile defective(Path path, Text defect) {
        return new PluginFile(
                path, "", Version.emptyVersion, Text.verbatim(String.valueOf(path.getFileName())), defect);
    }

    Path path() {
        return path;
    }

    /** Empty if the file has a defect. */
    String symbolicName() {
        return symbolicName;
    }

    Version version() {
        return version;
    }

    /** The file's name if it has a defect. */
    Text title() {
        return title;
    }

    /** Why the file cannot even be installed, if it cannot. */
    @Nullable
    Text defect() {
        return defect;
    }
}
