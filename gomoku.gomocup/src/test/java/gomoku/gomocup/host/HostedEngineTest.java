package gomoku.gomocup.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.ai.Thought;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.engine.Standalone;
import gomoku.gomocup.Program;
import gomoku.gomocup.process.EngineLauncher;
import gomoku.gomocup.process.EngineSpec;
import gomoku.testkit.Await;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class HostedEngineTest {
    private static final Duration LONG = Await.PATIENCE;
    private static final Duration SHORT = Duration.ofMillis(100);
    private static final Timeouts ENDLESS = new Timeouts(LONG, LONG, LONG, LONG);
    private static final Budget MINUTE = Budget.of(Duration.ofMinutes(1));
    private static final String ID = "scripted";

    /** One for all tests, since each launcher starts a Java process as its watchdog. */
    private static EngineLauncher launcher;

    @TempDir
    Path home;

    private final List<Thought> thoughts = new CopyOnWriteArrayList<>();
    private Standalone program;
    private Referee referee;
    private AiSession session;
    private Budget budget = MINUTE;
    private List<String> options = List.of("max_depth 9");

    @BeforeAll
    static void openLauncher(@TempDir Path logs) {
        try (Standalone settings = new Standalone(logs)) {
            launcher = new EngineLauncher(settings.settings());
        }
    }

    @AfterAll
    static void closeLauncher() {
        launcher.close();
    }

    @BeforeEach
    void start() {
        program = Program.in(home);
        referee = program.boards().referee("standard", 15).value();
    }

    @AfterEach
    void noProcessIsLeft() throws IOException {
        program.close();
        awaitNoProcess();
    }

    @Test
    void isToldTheConditionsAndThenOnlyEachNewMove() throws Exception {
        install(ENDLESS);
        assertEquals("a15", answer("h8").value().toString());
        assertEquals("b15", answer("h8 a15 j3").value().toString());
        String time = "INFO timeout_turn \\d{5};INFO timeout_match 0;INFO time_left 2147483647";
        assertHeard(
                "START 15;INFO max_memory 367001600;INFO max_depth 9;INFO rule 1;" + time + ";BOARD;7,7,2;DONE;" + time
                        + ";TURN 9,12",
                "(?!ABOUT|pid).*");
    }

    @Test
    void isToldItsClock() throws Exception {
        install(ENDLESS);
        budget = MINUTE.withinClock(Duration.ofHours(1), Duration.ZERO);
        assertEquals("a15", answer("").value().toString());
        assertHeard(
                "INFO timeout_turn \\d+;INFO timeout_match 3600000;INFO time_left 35\\d{5};BEGIN", "INFO time.*|BEGIN");
    }

    @Test
    void isShownTheWholeBoardAfterATakeBack() throws Exception {
        install(ENDLESS);
        answer("h8");
        assertEquals("a15", answer("g7").value().toString());
        assertEquals("START 15;BOARD;7,7,2;RESTART;BOARD;6,8,2", heard(".*START.*|BOARD|TURN.*|.*,2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"RESTART=UNKNOWN", "RESTART=ERROR no"})
    void isLaunchedAgainIfItCannotRestart(String quirk) throws Exception {
        install(ENDLESS, quirk);
        answer("h8");
        assertEquals("a15", answer("g7").value().toString());
        assertEquals("START 15;RESTART;END;START 15", heard(".*START.*|END"));
    }

    @Test
    void aPositionThatNeedsPassesIsNotSentAndIsNobodysFailure() throws Exception {
        install(ENDLESS);

        String refusal = session.decide(referee, unevenSetUp(), budget, thoughts::add)
                .answer()
                .get()
                .refusal();

        assertTrue(refusal.startsWith("Scripted cannot play from here. The Gomocup protocol cannot express"), refusal);
        assertEquals("a15", answer("h8").value().toString());
        assertEquals("7,7,2", heard(".*,[12]"));
        assertEquals(1, processes().size());
    }

    @ParameterizedTest
    @CsvSource({"Rapfi,max_depth 9", "Gomoku,max_depth 9", "Other,passes 1"})
    void passesAreSentToAnEngineThatTakesThem(String name, String option) throws Exception {
        options = List.of(option);
        install(ENDLESS, "ABOUT=name=\"" + name + "\"");

        assertTrue(session.decide(referee, unevenSetUp(), budget, thoughts::add)
                .answer()
                .get()
                .isAccepted());
        assertEquals("7,7,2;-1,-1,1;8,6,2", heard(".*,[12]"));
    }

    private GameState unevenSetUp() {
        Board board = Board.empty(15).with(Point.of("h8"), Colour.BLACK).with(Point.of("i9"), Colour.BLACK);
        return referee.start(Position.of(board, Colour.WHITE));
    }

    @Test
    void aStoppedSearchsMoveIsNeverPlayed() throws Exception {
        install(ENDLESS, "stoppable-on-centre");
        ask("h8");
        Await.until(() -> heard("stuck").equals("stuck"));
        assertEquals("a15", answer("g7").value().toString());
        assertEquals("START 15;YXSTOP;INFO timeout_turn 0;RESTART", heard(".*START.*|YXSTOP|INFO timeout_turn 0"));
    }

    @Test
    void anEngineThatIgnoresAStopIsReplaced() throws Exception {
        install(new Timeouts(LONG, LONG, SHORT, LONG), "stuck-on-centre");
        ask("h8");
        Await.until(() -> heard("stuck").equals("stuck"));
        assertEquals("a15", answer("g7").value().toString());
        assertEquals(
                List.of(false, true),
                processes().stream().map(HostedEngineTest::isRunning).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stutter",
                "deaf-after-move",
                "ABOUT=",
                "ABOUT=Old engine 1.0",
                "ABOUT=ERROR what?",
                "INFO=UNKNOWN"
            })
    void playsOnDespite(String quirk) throws Exception {
        install(ENDLESS, quirk);
        assertEquals("a15", answer("h8").value().toString());
        assertEquals("b15", answer("h8 a15 j3").value().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"BOARD=DEBUG 1,1;MESSAGE 2,2;thinking 4,4...;; 3, 3 ", "BOARD=SUGGEST 3,3"})
    void findsTheMoveIn(String quirk) throws Exception {
        install(ENDLESS, quirk);
        assertEquals("d12", answer("h8").value().toString());
    }

    @Test
    void passesOnItsThoughts() throws Exception {
        install(ENDLESS, "BOARD=MESSAGE depth 7 ev +M5 n 12k pv 3,3 4,4;3,3");
        budget = MINUTE.withLines(3);
        answer("h8");
        Thought thought = Await.present("a thought", () -> thoughts.stream().findFirst());
        assertEquals(
                "[d12, e11] 7 12000 5",
                thought.line() + " " + thought.depth() + " " + thought.nodes() + " "
                        + thought.winIn().getAsInt());
    }

    @Test
    void rapfiIsAskedForSeveralLinesWithTheirWinRates() throws Exception {
        install(
                ENDLESS,
                "ABOUT=name=\"Rapfi\", version=\"0.43\"",
                "YXNBEST=INFO PV 0;INFO DEPTH 9;INFO EVAL +M5;INFO WINRATE 1;INFO BESTLINE 3,3 4,4;INFO PV DONE;"
                        + "MESSAGE (1) +M5 | 9-9 | D4 E5;"
                        + "INFO PV 1;INFO DEPTH 8;INFO EVAL -30;INFO WINRATE 0.47;INFO BESTLINE 6,6 7,7;INFO PV DONE;3,3");
        budget = MINUTE.withLines(2);
        assertEquals("d12", answer("h8").value().toString());
        assertEquals(
                List.of("1 [d12, e11] 9 1.0", "2 [g9] 8 0.47"),
                thoughts.stream()
                        .map(thought -> thought.rank() + " " + thought.line() + " " + thought.depth() + " "
                                + thought.winRate().getAsDouble())
                        .toList());
        assertEquals("YXBOARD;7,7,2;DONE;YXNBEST 2", heard(".*BOARD|.*,2|DONE|YXNBEST.*"));
    }

    @Test
    void rapfiIsKeptToTheChosenPointsAndThenFreed() throws Exception {
        install(ENDLESS, "ABOUT=name=\"Rapfi\", version=\"0.43\"", "YXNBEST=3,3");
        budget = MINUTE.withSearchMoves(List.of(Point.of("d12")));
        answer("h8");
        budget = MINUTE;
        answer("h8");
        assertEquals("YXBLOCKRESET;YXBLOCK;3,4;YXNBEST 1;YXBLOCKRESET;YXNBEST 1", heard("YXBLOCK.*|3,[34]|YXNBEST.*"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            crash                | crashed with exit status 3. It last said "out of luck".       | ! out of luck
            flood                | flooded its output                                            | lines left out
            stderr-flood         | flooded its output                                            | ! MESSAGE lala
            endless-line         | flooded its output                                            | > DONE
            BOARD=ERROR confused | answered BOARD with "ERROR confused"                          | < ERROR confused
            BOARD=7,7            | illegal move, 7,7: h8 is already occupied                     | < 7,7
            BOARD=15,2           | illegal move, 15,2: that is off the 15x15 board               | < 15,2
            BOARD=1,1 2,2        | illegal move, 1,1 2,2: that is more than one point            | < 1,1 2,2
            """)
    void aFailureIsNamedAndLogged(String quirk, String cause, String logged) throws Exception {
        install(ENDLESS, quirk);
        String log = assertFails("h8", cause);
        assertTrue(log.contains("> 7,7,2") && log.contains(logged), log);
    }

    @Test
    void silenceIsNamedAndLogged() throws Exception {
        install(new Timeouts(LONG, SHORT, LONG, LONG), "stuck-on-centre");
        budget = Budget.of(SHORT);
        assertTrue(assertFails("h8", "stayed silent and did not answer BOARD within 200ms")
                .contains("> YXSTOP"));
    }

    @Test
    void silenceAtTheStartIsNamed() throws Exception {
        install(new Timeouts(SHORT, LONG, LONG, LONG), "ABOUT=", "START=");
        budget = Budget.of(SHORT);
        assertFails("h8", "stayed silent and did not answer START 15");
    }

    @Test
    void aRefusedSizeIsNamed() throws Exception {
        install(new Timeouts(LONG, LONG, LONG, SHORT), "START=ERROR unsupported size");
        assertFails("h8", "answered START 15 with \"ERROR unsupported size\"");
    }

    @Test
    void aGameOutlivesItsEngineAndCanGoOnWithAnother() throws Exception {
        install(ENDLESS, "crash");
        GameSettings settings = GameSettings.builder()
                .player(Seat.FIRST, "human")
                .player(Seat.SECOND, ID)
                .build();
        try (Game game = program.games().start(settings).value()) {
            assertTrue(game.act(Seat.FIRST, game.snapshot().token(), Action.place(Point.of("h8")))
                    .get()
                    .isAccepted());
            String problem = Await.present("the problem", () -> game.snapshot().problem());
            assertTrue(problem.contains("Scripted") && problem.contains("status 3"), problem);
            assertEquals("[h8]", game.snapshot().state().toString());
            assertTrue(game.change(builder -> builder.player(Seat.SECOND, "patterns"))
                    .get()
                    .isAccepted());
            Await.until(() -> game.snapshot().state().actionCount() == 2);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                         | 0,0 1,1 2,2 | a15 b14 c13
            h8 i9 j8                   | SWAP        | swap
            h8 i9 j8                   | 0,0         | stay a15
            h8 i9 j8                   | 0,0 1,1     | extend a15 b14
            h8 i9 j8 extend c3 d4      | SWAP        | stay
            h8 i9 j8 extend c3 d4      | 0,0         | swap a15
            """)
    void oneSwap2ReplyAnswersSeveralDecisions(String before, String reply, String actions) throws Exception {
        referee = program.boards().referee("standard", Optional.of("swap2"), 15).value();
        install(ENDLESS, "SWAP2BOARD=" + reply);
        String played = before;
        for (String expected : actions.split(" ", -1)) {
            assertEquals(expected, answer(played).value().toString());
            played += " " + expected;
        }
        assertEquals("SWAP2BOARD", heard(".*BOARD"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SWAP2BOARD=UNKNOWN", "SWAP2BOARD="})
    void swap2IsDecidedForAnEngineThatDoesNotKnowIt(String quirk) throws Exception {
        referee = program.boards().referee("standard", Optional.of("swap2"), 15).value();
        install(ENDLESS, quirk);
        Ruling<Action> choice = answer("h8 i9 j8");
        assertTrue(choice.isAccepted(), choice.toString());
        assertEquals("a15", answer("h8 i9 j8 stay").value().toString());
    }

    @Test
    void closingKillsAnEngineThatIgnoresEndAndItsChildren() throws Exception {
        install(ENDLESS, "parent", "immortal");
        answer("h8");
        assertEquals(
                List.of(true, true),
                processes().stream().map(HostedEngineTest::isRunning).toList());
        session.close();
        awaitNoProcess();
    }

    @Test
    void theChildrenOfACrashedEngineAreKilled() throws Exception {
        install(ENDLESS, "parent", "crash");
        assertFails("h8", "status 3");
        assertEquals(2, processes().size());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void soIsOneThatItStartsJustBeforeItCrashes() throws Exception {
        install(ENDLESS, "late-parent", "crash");
        assertFails("h8", "status 3");
        assertEquals(2, processes().size());
        awaitNoProcess();
    }

    private void install(Timeouts timeouts, String... quirks) throws Exception {
        Path classes = Path.of(ScriptedEngine.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<String> arguments = new ArrayList<>(
                List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", classes.toString()));
        arguments.addAll(
                List.of(ScriptedEngine.class.getName(), home.resolve("diary").toString()));
        arguments.addAll(List.of(quirks));
        Path java = Path.of(ProcessHandle.current().info().command().orElseThrow());
        program.add(new HostedEngine(ID, new EngineSpec("Scripted", java, arguments, options), launcher, timeouts));
        session = program.aiRunner().open(ID, AiOptions.DEFAULT).value();
    }

    private Thinking<Action> ask(String actions) {
        GameState state = referee.start();
        for (Action action : Stream.of(actions.split(" ", -1))
                .flatMap(text -> Action.parse(text).stream())
                .toList()) {
            state = referee.apply(state, action).value();
        }
        return session.decide(referee, state, budget, thoughts::add);
    }

    private Ruling<Action> answer(String actions) throws Exception {
        return ask(actions).answer().get();
    }

    /** Returns the protocol log that the failure points to. */
    private String assertFails(String actions, String cause) throws Exception {
        String refusal = answer(actions).refusal();
        assertTrue(refusal.contains("Scripted") && refusal.contains(cause), refusal);
        awaitNoProcess();
        return Files.readString(Path.of(refusal.replaceFirst(".*The protocol log is \"(.*)\".", "$1")));
    }

    /** The lines of the diary that match, with semicolons between them. */
    private String heard(String regex) throws IOException {
        Path diary = home.resolve("diary");
        List<String> lines = Files.exists(diary) ? Files.readAllLines(diary) : List.of();
        return lines.stream().filter(line -> line.matches(regex)).collect(Collectors.joining(";"));
    }

    private void assertHeard(String expected, String among) throws IOException {
        assertTrue(heard(among).matches(expected), heard(among));
    }

    private List<Long> processes() throws IOException {
        return Pattern.compile("\\d+")
                .matcher(heard("pid .*"))
                .results()
                .map(id -> Long.valueOf(id.group()))
                .toList();
    }

    private void awaitNoProcess() throws IOException {
        Await.until("the engines to be gone", () -> processes().stream().noneMatch(HostedEngineTest::isRunning));
    }

    /** A dead process that nobody has reaped yet has no command. */
    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
