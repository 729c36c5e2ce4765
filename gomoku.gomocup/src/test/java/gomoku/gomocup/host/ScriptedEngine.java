package gomoku.gomocup.host;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An engine that runs as a process of its own, writes down what it hears, and plays the first free point of the top
 * row. Its arguments are the file for that diary and any number of quirks.
 */
final class ScriptedEngine {
    private final Set<String> stones = new HashSet<>();
    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final Path diary;
    private final List<String> quirks;

    private ScriptedEngine(Path diary, List<String> quirks) {
        this.diary = diary;
        this.quirks = quirks;
    }

    public static void main(String[] arguments) throws Exception {
        new ScriptedEngine(Path.of(arguments[0]), List.of(arguments).subList(1, arguments.length)).run();
    }

    private void run() throws Exception {
        note("pid " + ProcessHandle.current().pid());
        if (has("parent")) {
            startChild();
        }
        for (String line = read(); line != null && !line.equals("END"); line = read()) {
            obey(line.split(" ", 2)[0], line.substring(line.indexOf(' ') + 1));
        }
        if (has("immortal")) {
            Thread.sleep(Long.MAX_VALUE);
        }
    }

    private void startChild() throws Exception {
        note("pid "
                + new ProcessBuilder(
                                ProcessHandle.current().info().command().orElseThrow(),
                                "-cp",
                                System.getProperty("java.class.path"),
                                getClass().getName(),
                                diary + ".child",
                                "immortal")
                        .start()
                        .pid());
    }

    private void obey(String command, String rest) throws Exception {
        String canned = quirks.stream()
                .filter(quirk -> quirk.startsWith(command + "="))
                .findAny()
                .orElse(null);
        if (command.endsWith("BOARD")) {
            for (String line = read(); !line.equals("DONE"); line = read()) {
                stones.add(line.replaceFirst("^(\\d+,\\d+).*", "$1"));
            }
        }
        if (canned != null) {
            say(canned.substring(command.length() + 1).replace(";", "\r"));
            return;
        }
        switch (command) {
            case "ABOUT" -> say("name=\"Scripted\", version=\"1\"");
            case "START", "RESTART" -> {
                stones.clear();
                say("OK");
            }
            case "BEGIN", "BOARD", "TURN" -> {
                stones.add(rest);
                think();
            }
            case "PLAY" -> say(rest);
            case "INFO" -> {}
            default -> say("UNKNOWN " + command);
        }
    }

    private void think() throws Exception {
        if (has("late-parent")) {
            startChild();
        }
        if (has("crash")) {
            System.err.println("out of luck");
            System.exit(3);
        }
        while (has("flood") || has("endless-line") || has("stderr-flood")) {
            (has("stderr-flood") ? System.err : System.out)
                    .print(("MESSAGE " + "la".repeat(100) + (has("endless-line") ? "" : "\n")).repeat(100));
        }
        if (stones.contains("7,7") && has("stuck-on-centre")) {
            note("stuck");
            Thread.sleep(Long.MAX_VALUE);
        }
        if (stones.contains("7,7") && has("stoppable-on-centre")) {
            note("stuck");
            read();
            say("14,14");
            return;
        }
        String move = IntStream.range(0, 15)
                .mapToObj(x -> x + ",0")
                .filter(stones::add)
                .findFirst()
                .orElseThrow();
        say(has("stutter") ? move + "\n14,14" : move);
        if (has("deaf-after-move")) {
            in.readLine();
        }
    }

    private boolean has(String quirk) {
        return quirks.contains(quirk);
    }

    private String read() throws IOException {
        String line = in.readLine();
        if (line != null) {
            note(line);
        }
        return line;
    }

    private void note(String line) throws IOException {
        Files.writeString(diary, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private static void say(String text) {
        System.out.print(text + "\r\n");
        System.out.flush();
    }
}
