package gomoku.lab.trainer;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.util.List;
import picocli.CommandLine;

/** Runs a picocli command of the lab, and turns its failures into messages. */
public final class LabCommands {
    private LabCommands() {}

    /** Returns the exit status: 1 if a file cannot be used, and 2 for a wrong call. */
    public static int run(Object command, List<String> arguments, PrintStream log, PrintStream err) {
        return new CommandLine(command)
                .setOut(new PrintWriter(log, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(err, true, StandardCharsets.UTF_8))
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    if (!(failure instanceof IOException || failure instanceof IllegalArgumentException)) {
                        throw failure;
                    }
                    // The file system's own messages are often only a path, with the cause in the class's name.
                    err.println(failure instanceof FileSystemException ? failure : failure.getMessage());
                    return failure instanceof IOException ? 1 : 2;
                })
                .execute(arguments.toArray(String[]::new));
    }
}
