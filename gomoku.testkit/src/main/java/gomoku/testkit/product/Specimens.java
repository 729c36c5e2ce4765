package gomoku.testkit.product;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What release 1.0 made, and every later build must still run and open. */
public final class Specimens {
    /** Relative to a module, where its tests run. */
    private static final Path FOLDER = Path.of("../gomoku.runtime/src/test/resources/specimens/1.0");

    private Specimens() {}

    public static Path record(String name) {
        return FOLDER.resolve("records").resolve(name).toAbsolutePath();
    }

    /** Gives the product a copy of the home folder. */
    public static void copyHome(Product product) throws IOException {
        Product.copyTree(FOLDER.resolve("home"), product.home());
    }

    /** Zips a plug-in into the folder, and returns the jar. */
    public static Path drop(String plugin, Path folder) throws IOException {
        Path bundle = FOLDER.resolve("plugins").resolve(plugin).resolve("bundle");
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
