package gomoku.gomocup.process;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Finds and checks the files that users name as engines. */
public final class Executables {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final int HEAD_LENGTH = 256;

    private Executables() {}

    /** The absolute path for what a user typed or pasted, which may be in quotes or start with {@code ~/}. */
    public static Ruling<Path> locate(String text) {
        String bare = text.strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
        if (bare.isEmpty()) {
            return Ruling.refused(tr("The path of the engine's program is missing."));
        }
        try {
            Path file = bare.startsWith("~/")
                    ? Path.of(System.getProperty("user.home"), bare.substring(2))
                    : Path.of(bare).toAbsolutePath();
            return problem(file).map(Ruling::<Path>refused).orElse(Ruling.accepted(file));
        } catch (InvalidPathException e) {
            return Ruling.refused(tr("\"{0}\" is not a path: {1}.", bare, e.getReason()));
        }
    }

    /** Why the file cannot be started. */
    public static Optional<String> problem(Path file) {
        if (!Files.exists(file)) {
            return Optional.of(tr("{0} does not exist.", file));
        }
        if (!Files.isRegularFile(file)) {
            return Optional.of(
                    Files.isDirectory(file)
                            ? tr("{0} is a folder, not a program.", file)
                            : tr("{0} is a device, not a program.", file));
        }
        String head = head(file);
        if (!WINDOWS && head.startsWith("MZ")) {
            return Optional.of(tr("{0} is a Windows program, which this system cannot run.", file));
        }
        if (!Files.isExecutable(file)) {
            return Optional.of(tr("{0} is not executable. If it is a program, allow it to run with chmod +x.", file));
        }
        // Java would hand such a file to a shell.
        if (!WINDOWS && Files.isReadable(file) && !head.startsWith("#!") && head.indexOf('\0') < 0) {
            return Optional.of(tr("{0} is not a program. A script must start with a #! line.", file));
        }
        return Optional.empty();
    }

    private static String head(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEAD_LENGTH), StandardCharsets.ISO_8859_1);
        } catch (IOException mayStillBeExecutable) {
            return "";
        }
    }
}
