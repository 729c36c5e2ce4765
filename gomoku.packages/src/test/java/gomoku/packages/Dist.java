package gomoku.packages;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The packages that this build has made. */
final class Dist {
    static final String VERSION = System.getProperty("gomoku.version");
    static final String PLATFORM = System.getProperty("gomoku.platform");
    static final Path FOLDER = Path.of(System.getProperty("gomoku.dist"));

    private Dist() {}

    /** Unpacks an archive as a user would, and returns the one folder that it holds. */
    static Path unpack(String variant, Path into) throws IOException {
        boolean zip = variant.startsWith("windows");
        Path archive = FOLDER.resolve("gomoku-" + VERSION + "-" + variant + (zip ? ".zip" : ".tar.gz"));
        Files.createDirectories(into);
        Path jar = Path.of(System.getProperty("java.home"), "bin", "jar");
        tool(into, zip ? jar.toString() : "tar", "-xf", archive.toString());
        try (Stream<Path> entries = Files.list(into)) {
            Path temporary = Product.in(into).temporary();
            Path[] tops = entries.filter(entry -> !entry.equals(temporary)).toArray(Path[]::new);
            assertThat(tops).hasSize(1);
            return tops[0];
        }
    }

    /** Runs a program of the system, which must succeed, and returns what it prints. */
    static String tool(Path folder, String program, String... arguments) throws IOException {
        try (Product shell = Product.in(folder).with("LANG", "C.UTF-8")) {
            Run run = shell.launch(Path.of(program), arguments).finish();
            assertThat(run.exitStatus()).as(run.toString()).isZero();
            return run.out();
        }
    }
}
