package gomoku.lab.runtime;

import gomoku.testkit.Scratch;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Prints the runtime's figures. The arguments choose among drop, take-back, window and memory; by default all. The path
 * of a package's launcher stands for that package's window.
 */
public final class RuntimeFigures {
    private RuntimeFigures() {}

    public static void main(String[] arguments) throws Exception {
        System.out.printf(
                Locale.ROOT,
                "Java %s, %s %s, %d processors%n",
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        for (String figure :
                arguments.length == 0 ? List.of("drop", "take-back", "window", "memory") : List.of(arguments)) {
            try (Scratch scratch = new Scratch()) {
                System.out.println(measure(figure, scratch.folder()));
            }
        }
    }

    private static Samples measure(String figure, Path scratch) throws Exception {
        if (Files.isRegularFile(Path.of(figure)) && figure.contains(File.separator)) {
            return RealWindow.startUp(scratch, Path.of(figure).toAbsolutePath());
        }
        return switch (figure) {
            case "drop" -> DroppedJar.measure(scratch);
            case "take-back" -> StoppedAi.measure(scratch);
            case "window" -> RealWindow.startUp(scratch);
            case "memory" -> RealWindow.memory(scratch);
            default -> throw new IllegalArgumentException(figure + " is not drop, take-back, window or memory");
        };
    }
}
