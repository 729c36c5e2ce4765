package gomoku.testkit.product;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What a release made, and every later build must still run and open. */
public final class Specimens {
    public static final Specimens V1_0 = new Specimens("1.0");
    public static final Specimens V1_1 = new Specimens("1.1");

    /** Relative to a module, where its tests run. */
    private final Path release;

    private Specimens(String apiVersion) {
        release = Path.of("../gomoku.runtime/src/test/resources/specimens", apiVersion);
    }

    public Path record(String name) {
        return release.resolve("records").resolve(name).toAbsolutePath();
    }

    /** Gives the product a copy of the home folder. */
    public void copyHome(Product product) throws IOException {
        Product.copyTree(release.resolve("home"), product.home());
    }

    /** Zips a plug-in into the folder, and returns the jar. */
    public Path drop(String plugin, Path folder) throws IOException {
        Path bundle = release.resolve("plugins").resolve(plugin).resolve("bundle");
        Path jar = folder.resolve(plugin + ".jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(bundle)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                zip.putNextEntry(new ZipEntry(bundle.relativize(file).toString().replace(File.separatorChar, '/')));
                Files.copy(file, zip);
            }
        }
        return jar;
    }
}
