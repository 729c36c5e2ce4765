package gomoku.testkit.product;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;

/** The example plug-ins, built as an outsider builds them: from a copy of the package's, by their own scripts. */
public final class Examples {
    private static final Map<String, byte[]> BUILT = new HashMap<>();

    private Examples() {}

    /** Writes the example's jar into a folder, and returns it. Each is built once, in the product's scratch folder. */
    public static synchronized Path drop(String name, Product product, Path folder) throws IOException {
        if (!BUILT.containsKey(name)) {
            BUILT.put(name, build(name, product));
        }
        return Files.write(folder.resolve(name + ".jar"), BUILT.get(name));
    }

    /** Runs shell commands in the product's scratch folder, with the JDK at hand and {@code GOMOKU} set. */
    public static Run shell(Product product, String commands) throws IOException {
        Assumptions.assumeTrue(File.separatorChar == '/', "The examples' scripts need a POSIX shell");
        Path jdk = Path.of(System.getProperty("java.home"), "bin");
        // Options in the environment would be announced on standard error, which a clean build leaves empty.
        Path quick = Files.createDirectories(product.temporary().resolveSibling("quick-jdk"));
        for (String tool : List.of("javac", "jar")) {
            String script = "#!/bin/sh\nexec '%s' -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \"$@\"\n";
            Files.writeString(quick.resolve(tool), script.formatted(jdk.resolve(tool)))
                    .toFile()
                    .setExecutable(true);
        }
        return product.with("GOMOKU", product.folder().toString())
                .with("PATH", quick + File.pathSeparator + jdk + File.pathSeparator + System.getenv("PATH"))
                .launch(Path.of("sh"), "-ec", commands);
    }

    private static byte[] build(String name, Product product) throws IOException {
        Run build = shell(product, "cp -R \"$GOMOKU/sdk/examples/%s\" .; %<s/build".formatted(name))
                .finish();
        if (build.exitStatus() != 0 || !build.err().isEmpty()) {
            throw new AssertionError("The example " + name + " does not build cleanly: " + build);
        }
        return Files.readAllBytes(product.home().resolveSibling(name).resolve(name + ".jar"));
    }
}
