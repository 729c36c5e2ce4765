package gomoku.runtime.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Point;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.game.GameSettings;
import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.text.Text;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.renju.Renju;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DispatcherTest implements Dispatcher.Companions {
    private interface Work {
        void run(Invocation call) throws UsageException, IOException;
    }

    private record Sample(String name, int defaultRank, Optional<String> unavailable, String arguments, Work work)
            implements Command {
        @Override
        public String summary() {
            return "Does 100% of ${" + name + "}.";
        }

        @Override
        public List<CommandOption> options() {
            return List.of(new CommandOption("black", "P", "A player."), CommandOption.flag("quiet", "Less."));
        }

        @Override
        public int run(Invocation call) throws UsageException, IOException {
            work.run(call);
            return SUCCESS;
        }
    }

    private static final Option<Integer> REACH = Option.number("heat.reach", Text.verbatim("Reach"), 2, 1, 4);

    private record Page(String title, List<Option<?>> options) implements OptionProvider {}

    @TempDir
    Path home;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final List<Command> commands = new ArrayList<>(List.of(
            new Sample("window", 20, Optional.of("There is no display."), "[FILE]", call -> {}),
            new Sample("play", 10, Optional.empty(), "[FILE]", this::remember),
            new Sample("bench", 0, Optional.empty(), "", this::remember)));
    private Invocation received;
    private GameSettings settings;
    private int reach;

    @Test
    void handsOverArgumentsAndEveryValueOfAnOption() {
        assertThat(run("play --black a - --quiet --black=exec:/x,y @h8 -- --help"))
                .isZero();

        assertThat(received.arguments()).containsExactly("-", "@h8", "--help");
        assertThat(received.values("black")).containsExactly("a", "exec:/x,y");
        assertThat(received.values("quiet")).containsExactly("true");
        assertThat(received.has("json")).isFalse();
    }

    @Test
    void commonOptionsBecomeSettingsOnEitherSideOfTheCommand() {
        assertThat(run("--rule Renju --size=19 play --move-time 250ms --clock 5m+3s --threads 2 --seed -7"))
                .isZero();

        assertThat(settings.ruleId()).isEqualTo("renju");
        assertThat(settings.size()).isEqualTo(19);
        assertThat(settings.thinkingTime()).contains(Duration.ofMillis(250));
        assertThat(settings.timeControl()).hasToString("5m+3s");
        assertThat(settings.aiOptions().threads()).isEqualTo(2);
        assertThat(settings.aiOptions().seed()).hasValue(-7);
    }

    @Test
    void withNoCommandTheBestAvailableOneRunsAndSaysWhyNotTheWindow() {
        assertThat(run("game.sgf")).isZero();

        assertThat(received.arguments()).containsExactly("game.sgf");
        assertThat(text(err)).contains("There is no display.", "gomoku play");
    }

    @Test
    void aNamedCommandThatIsUnavailableFails() {
        assertThat(run("window")).isEqualTo(1);
        assertThat(text(err)).contains("There is no display.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paly                   | Did you mean play?
            help bnech             | Did you mean bench?
            play --blakc a         | Did you mean --black?
            play --black           | --black
            bench h8               | takes no arguments
            play --size 26         | from 5 to 25
            play --size many       | from 5 to 25
            play --rule chess      | renju
            play --opening nothing | nothing
            play --move-time 250   | such as 250ms
            play --move-time 0     | at least 1ms
            play --clock soon      | not a length of time
            play --threads 0       | --threads
            play --seed x          | --seed
            """)
    void aWrongCallExitsWith2AndNamesTheCause(String call, String cause) {
        assertThat(run(call)).isEqualTo(2);

        assertThat(text(err)).contains(cause, "--help");
        assertThat(text(out)).isEmpty();
    }

    @Test
    void helpListsCommandsAndOptionsInTheirOwnWords() {
        assertThat(run("--help")).isZero();
        assertThat(text(out)).contains("bench", "Does 100% of ${play}.", "--move-time TIME", "GOMOKU_HOME");

        out.reset();
        assertThat(run("help play")).isZero();
        assertThat(text(out)).contains("gomoku play [OPTIONS] [FILE]", "Does 100% of ${play}.", "--black P", "--json");
        assertThat(received).isNull();
    }

    @Test
    void helpExplainsAPositionToThoseWhoMustGiveOne() {
        commands.add(new Sample("solve", 0, Optional.empty(), "POSITION...", call -> {}));

        run("bench --help");
        assertThat(text(out)).contains("--version").doesNotContain("h8i9j10");
        run("solve --help");
        assertThat(text(out)).contains("h8i9j10");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--version", "-V", "window --version", "-V bench"})
    void theVersionSaysWhereTheLogIs(String call) {
        assertThat(run(call)).isZero();

        assertThat(text(out))
                .startsWith("Gomoku 1.2\n")
                .contains(
                        Runtime.version().toString(),
                        home.resolve("logs/gomoku.log").toString());
    }

    @Test
    void aCommandThatFailsExitsWith1AndNoStackTrace() {
        commands.add(new Sample("lose", 0, Optional.empty(), "", call -> {
            throw new NoSuchFileException("\u001b[2Jgone.sgf");
        }));

        assertThat(run("lose")).isEqualTo(1);
        assertThat(text(err).strip()).isEqualTo("gomoku: There is no file  [2Jgone.sgf.");
    }

    @Test
    void jsonIsOneLineWhateverTheValues() {
        run("bench");
        Map<String, Object> fields = new TreeMap<>(Map.of(
                "a",
                Arrays.asList(Point.of("h8"), null, true),
                "b",
                Map.of("rate", Double.NaN),
                "c",
                "五\n\"",
                "d",
                3L));

        received.printJson(fields);

        assertThat(text(out).lines())
                .containsExactly("{\"a\":[\"h8\",null,true],\"b\":{\"rate\":null},\"c\":\"五\\n\\\"\",\"d\":3}");
    }

    @Test
    void anOptionHoldsForOneRun() {
        assertThat(run("--option heat.reach=1 play --option=Heat.Reach=4")).isZero();
        assertThat(reach).isEqualTo(4);

        assertThat(run("play")).isZero();
        assertThat(reach).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            heat.reach=5 | heat.reach takes a whole number from 1 to 4, not "5".
            heat.rech=3  | No bundle declares an option "heat.rech". Did you mean heat.reach?
            reach=3      | Did you mean heat.reach?
            heat.reach   | An option is set as NAME=VALUE, not as "heat.reach".
            """)
    void aWrongOptionIsNamed(String assignment, String complaint) {
        assertThat(run("play --option " + assignment)).isEqualTo(Command.WRONG_CALL);

        assertThat(text(err)).contains(complaint);
        assertThat(received).isNull();
    }

    @Test
    void theOptionsAreListedWithTheirValues() {
        assertThat(run("options --option heat.reach=3")).isZero();
        assertThat(run("options --json")).isZero();

        assertThat(text(out).lines())
                .startsWith("Heat", "  heat.reach=3  (1 to 4; default: 2)", "      Reach")
                .endsWith(
                        "{\"name\":\"heat.reach\",\"value\":2,\"default\":2,\"kind\":\"number\",\"least\":1,\"most\":4,"
                                + "\"owner\":\"Heat\",\"title\":\"Reach\",\"explanation\":\"\"}");
    }

    @Override
    public void runShell() {
        throw new AssertionError("No call here asks for the shell");
    }

    @Override
    public void onInteractiveStart() {}

    private void remember(Invocation call) throws UsageException {
        received = call;
        settings = call.settings();
    }

    private int run(String call) {
        StandardStreams streams = new StandardStreams(
                InputStream.nullInputStream(),
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new ErrorStream(err));
        try (Standalone engine =
                new Standalone(home).add(new Freestyle(), new Renju(), new Page("Heat", List.of(REACH)))) {
            List<Command> all = new ArrayList<>(commands);
            all.add(new OptionsCommand(engine.options(), engine.optionPages(), engine.catalog()));
            int status = new Dispatcher(
                            all,
                            streams,
                            engine.boards(),
                            new Installation("1.2", Path.of("program"), home),
                            new OptionOverrides(engine.options(), engine.optionPages()),
                            this)
                    .run(List.of(call.split(" ")));
            reach = engine.options().get(REACH);
            return status;
        }
    }

    private static String text(ByteArrayOutputStream stream) {
        return stream.toString(StandardCharsets.UTF_8);
    }
}
