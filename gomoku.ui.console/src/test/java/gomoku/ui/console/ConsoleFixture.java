package gomoku.ui.console;

import gomoku.ai.basic.PatternsAi;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.coach.CoachService;
import gomoku.coach.progress.ProgressService;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.openings.Rif;
import gomoku.rules.openings.Soosyrv8;
import gomoku.rules.openings.Swap2;
import gomoku.rules.renju.Renju;
import gomoku.testkit.Await;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The engine with a few plug-ins, and the console's commands run against it with scripted input. */
final class ConsoleFixture implements AutoCloseable {
    final Standalone engine;

    ConsoleFixture(Path home) {
        engine = new Standalone(home)
                .add(
                        new Freestyle(),
                        new Renju(),
                        new Swap2(),
                        new Rif(),
                        new Soosyrv8(),
                        new PatternsAi(),
                        new Edger());
    }

    /** Plays with options such as "--white edger", and lines that are separated by semicolons. */
    Call play(String options, String lines) throws Exception {
        return play(options, new ByteArrayInputStream(lines.replace(";", "\n").getBytes(StandardCharsets.UTF_8)));
    }

    Call play(String options, InputStream in) throws Exception {
        Command play = new PlayCommand(
                new TerminalServices(
                        engine.games(),
                        engine.catalog(),
                        engine.boards(),
                        engine.aiRunner(),
                        engine.autosaves(),
                        engine.notices(),
                        null,
                        engine.languages(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(new CoachService(engine.boards(), engine.options())),
                        Optional.of(new ProgressService(engine.settings(), engine.catalog(), engine.autosaves())),
                        Optional.empty()),
                engine.positionInputs());
        return new Call(options, in).run(play);
    }

    Call judge(String words) throws Exception {
        return new Call(words, InputStream.nullInputStream())
                .run(new JudgeCommand(engine.positionInputs(), engine.catalog()));
    }

    @Override
    public void close() {
        engine.close();
    }

    /** Takes its time, and then plays a1, a2 and so on. */
    static final class Edger implements AiProvider {
        @Override
        public String id() {
            return "edger";
        }

        @Override
        public String name() {
            return "Edger";
        }

        @Override
        public boolean suitsNewcomers() {
            return true;
        }

        @Override
        public AiPlayer create(AiOptions options) {
            return turn -> {
                Thread.sleep(10);
                return turn.decision().allowedPoints(turn.position().board()).get(0);
            };
        }
    }

    /** A call in which every option has a value, and what came of it. */
    static final class Call implements Invocation {
        final List<Map<String, ?>> json = new ArrayList<>();
        int status;

        private final List<String> arguments = new ArrayList<>();
        private final Map<String, List<String>> options = new HashMap<>();
        private final InputStream in;
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();
        private final ByteArrayOutputStream err = new ByteArrayOutputStream();

        Call(String words, InputStream in) {
            this.in = in;
            Iterator<String> each =
                    Stream.of(words.split(" ")).filter(word -> !word.isEmpty()).iterator();
            while (each.hasNext()) {
                String word = each.next();
                if (word.startsWith("--")) {
                    options.put(word.substring(2), List.of(each.next()));
                } else {
                    arguments.add(word);
                }
            }
        }

        Call run(Command command) throws Exception {
            status = command.run(this);
            return this;
        }

        String text() {
            return out.toString(StandardCharsets.UTF_8);
        }

        /** The lines printed, without the boards. */
        List<String> said() {
            return text().lines()
                    .filter(line -> !line.matches("|    a b c.*|[ 0-9]{2} [ (].*"))
                    .toList();
        }

        String remarks() {
            return err.toString(StandardCharsets.UTF_8);
        }

        @Override
        public List<String> arguments() {
            return arguments;
        }

        @Override
        public List<String> values(String option) {
            return options.getOrDefault(option, List.of());
        }

        @Override
        public GameSettings settings() throws UsageException {
            return GameSettings.builder()
                    .rule(value("rule").orElse("freestyle"))
                    .size(number("size", 5, 25).orElse(15))
                    .opening(value("opening"))
                    .timeControl(
                            TimeControl.parse(value("clock").orElse("none")).value())
                    .thinkingTime(Optional.of(Await.PATIENCE))
                    .aiOptions(AiOptions.DEFAULT.withSeed(1))
                    .build();
        }

        @Override
        public InputStream in() {
            return in;
        }

        @Override
        public PrintStream out() {
            return new PrintStream(out, true, StandardCharsets.UTF_8);
        }

        @Override
        public PrintStream err() {
            return new PrintStream(err, true, StandardCharsets.UTF_8);
        }

        @Override
        public void printJson(Map<String, ?> fields) {
            json.add(fields);
        }
    }
}
