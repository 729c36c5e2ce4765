package gomoku.gomocup.process;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the helpers of an engine that has died, which no longer have it as their parent. They inherit a mark in their
 * environment, which only Linux shows. A daemon that has left the session is spared, since others may share it, as they
 * do Wine's server.
 */
final class Orphans {
    private static final String VARIABLE = "GOMOKU_ENGINE";
    private static final Path PROCESSES = Path.of("/proc");
    private static final int SESSION_FIELD = 3;

    private final String mark = ProcessHandle.current().pid() + "-" + System.nanoTime();

    void markIn(Map<String, String> environment) {
        environment.put(VARIABLE, mark);
    }

    Stream<ProcessHandle> find() {
        Optional<String> session = sessionOf(ProcessHandle.current());
        return session.isEmpty()
                ? Stream.empty()
                : ProcessHandle.allProcesses()
                        .filter(process -> sessionOf(process).equals(session))
                        .filter(process -> read(process, "environ").contains(VARIABLE + "=" + mark + "\0"));
    }

    private static Optional<String> sessionOf(ProcessHandle process) {
        String status = read(process, "stat");
        // The fields follow the program's name, which is in brackets and may hold anything.
        return Stream.of(status.substring(status.lastIndexOf(')') + 1).strip().split(" "))
                .skip(SESSION_FIELD)
                .findFirst();
    }

    private static String read(ProcessHandle process, String file) {
        // Unlike a channel, this stream also works on a thread that has been interrupted.
        try (InputStream in = new FileInputStream(
                PROCESSES.resolve(process.pid() + "/" + file).toFile())) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }
}
