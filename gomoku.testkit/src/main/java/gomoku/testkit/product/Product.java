package gomoku.testkit.product;

import gomoku.testkit.Await;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The built package with a home of its own and no display. Closing it ends whatever it has started. */
public final class Product implements AutoCloseable {
    private static final Path BUILT = Path.of("gomoku.runtime", "target", "gomoku");
    /**
     * Short runs are a fifth cheaper without the optimising compiler, and with the class archive left at its address. The
     * Vector API is of no use without that compiler.
     */
    private static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1 -XX:CICompilerCount=1"
            + " -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 -Dgomoku.minimax.vectors=false";

    static final Path API_JAR = Path.of("bundles", "gomoku.api.jar");

    private final Path folder;
    private final Path scratch;
    private final Map<String, String> environment = new HashMap<>();
    private final List<Run> runs = new ArrayList<>();
    private boolean isCompilerQuick;

    private Product(Path folder, Path scratch) {
        this.folder = folder;
        this.scratch = scratch;
        environment.put("GOMOKU_HOME", home().toString());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("LANG", "C");
        environment.put("TMPDIR", temporary().toString());
        environment.put("TMP", temporary().toString());
        // On a loaded machine a healthy plug-in must not be taken for one that hangs.
        environment.put("GOMOKU_JAVA_OPTIONS", "-Dgomoku.plugins.patience=" + Await.PATIENCE.toMillis());
        isCompilerQuick = Boolean.getBoolean("gomoku.test.quickCompiler");
    }

    /** The package where it was built, run with {@code scratch} as its working directory. */
    public static Product in(Path scratch) {
        return new Product(built(), scratch);
    }

    /** A copy of the package under {@code scratch}, for a test that changes it. */
    public static Product copiedInto(Path scratch) throws IOException {
        Path copy = scratch.resolve("package");
        Files.createDirectories(scratch);
        copyTree(built(), copy);
        return new Product(copy, scratch);
    }

    static void copyTree(Path original, Path copy) throws IOException {
        try (Stream<Path> files = Files.walk(original)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(original.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }

    /** The package that the last build of this checkout laid out. */
    public static Path built() {
        for (Path above = Path.of("").toAbsolutePath(); above != null; above = above.getParent()) {
            if (Files.isDirectory(above.resolve(BUILT))) {
                return above.resolve(BUILT);
            }
        }
        throw new IllegalStateException("There is no " + BUILT + "; `./gomoku --version` builds it");
    }

    /**
     * Takes the API bundle out of this copy, and returns the framework properties that offer the caller's own API
     * classes in its place. A framework started with them in this process has services that can be called directly.
     */
    public Map<String, String> shareApiWithCaller() throws IOException {
        Files.deleteIfExists(scratch.resolve("package").resolve(API_JAR));
        try (JarFile api = new JarFile(built().resolve(API_JAR).toFile())) {
            String exports = api.getManifest().getMainAttributes().getValue("Export-Package");
            return Map.of("org.osgi.framework.system.packages.extra", exports);
        }
    }

    public Path folder() {
        return folder;
    }

    public Path home() {
        return scratch.resolve("home");
    }

    /** Where runs keep their temporary files, so that one which a test kills leaves nothing outside the scratch. */
    public Path temporary() {
        return scratch.resolve("tmp");
    }

    /** The user's plug-in folder. */
    public Path plugins() throws IOException {
        return Files.createDirectories(home().resolve("plugins"));
    }

    /** What has been logged so far. */
    public String log() throws IOException {
        Path log = home().resolve("logs/gomoku.log");
        return Files.exists(log) ? Files.readString(log) : "";
    }

    /** Sets an environment variable for later runs. */
    public Product with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    /** Gives later runs the compilers that users have, even where the module's tests do with the quick one. */
    public Product withOptimisingCompiler() {
        isCompilerQuick = false;
        return this;
    }

    /** Adds an option of the JVM for later runs, unless it is there. */
    public Product withJavaOption(String option) {
        environment.merge("GOMOKU_JAVA_OPTIONS", option, (all, one) -> all.contains(one) ? all : all + " " + one);
        return this;
    }

    /** Gives later runs a display. */
    public Product on(Screen screen) {
        return with("DISPLAY", screen.name()).with("GDK_BACKEND", "x11").with("NO_AT_BRIDGE", "1");
    }

    /** Starts {@code gomoku} and leaves it running. */
    public Run start(String... arguments) throws IOException {
        return launch(launcher("gomoku"), arguments);
    }

    /** Runs {@code gomoku} to its end, with no input. */
    public Run run(String... arguments) throws IOException {
        return start(arguments).finish();
    }

    /** The launcher of that name for this platform. */
    public Path launcher(String name) {
        return folder.resolve(File.separatorChar == '\\' ? name + ".cmd" : name);
    }

    /** Starts any program in the product's environment. */
    public Run launch(Path program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(arguments));
        Files.createDirectories(temporary());
        ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("(WAYLAND_)?DISPLAY|LANGUAGE|LC_.*|GOMOKU_.*|.*JAVA_(TOOL_)?OPTIONS"));
        builder.environment().putAll(environment);
        if (isCompilerQuick) {
            builder.environment().merge("GOMOKU_JAVA_OPTIONS", QUICK_COMPILER, (own, quick) -> quick + " " + own);
        }
        Run run = new Run(builder.start());
        runs.add(run);
        return run;
    }

    @Override
    public void close() {
        runs.forEach(Run::terminate);
    }
}
