package gomoku.gomocup.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.MinimaxAi;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.engine.Standalone;
import gomoku.gomocup.Program;
import gomoku.testkit.Await;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class YixinBoardTest {
    private static final String THOUGHT = "(MESSAGE (?!INFO|SWAP2|SOOSORV)|INFO ).*";

    private Standalone program;

    @BeforeEach
    void start(@TempDir Path home) {
        program = Program.in(home);
        program.add(new MinimaxAi());
        program.add(new ColumnCounter());
    }

    @AfterEach
    void stop() {
        program.close();
    }

    /**
     * The transcripts are cut from sessions with the real programs, and given positions whose answers are certain. After
     * ">" come commands, with semicolons for line ends, and after "<" the pattern of one reply.
     */
    @ParameterizedTest
    @ValueSource(strings = {"yixin-board-play", "yixin-board-swap2", "yixin-board-soosyrv", "rapfi-board"})
    void answersAsTheBoardExpects(String transcript) throws Exception {
        BrainSession session = new BrainSession(program, "minimax");
        // The first searches of a process are too slow for short turns, and these do not count time.
        session.send("START 15;INFO max_node 20000;BOARD;7,7,2;DONE;INFO max_node 0")
                .awaitReplies(2);
        List<String> expected = new ArrayList<>(List.of("OK", "\\d+,\\d+"));
        for (String line : Files.readAllLines(
                Path.of(getClass().getResource(transcript + ".txt").toURI()))) {
            if (line.startsWith("> ")) {
                session.send(line.substring(2));
            } else if (line.startsWith("< ")) {
                expected.add(line.substring(2));
                assertLinesMatch(
                        expected, awaitAnswers(session, expected.size()).subList(0, expected.size()));
            }
        }
        session.finish();
        assertLinesMatch(expected, awaitAnswers(session, 0));
    }

    @Test
    void searchDefendMarksEveryMoveThatLosesAndNoOther() throws Exception {
        BrainSession session = new BrainSession(program, "minimax")
                .send(
                        "info show_detail 1;yxshowinfo;START 15;INFO max_depth 3;yxboard;7,7,2;0,0,1;7,6,2;0,14,1;7,5,2;done;yxsearchdefend");
        session.awaitReplies(2);
        session.finish();

        List<String> lost = session.lines().stream()
                .filter(line -> line.startsWith("MESSAGE REALTIME LOSE "))
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .toList();
        assertTrue(lost.containsAll(List.of("7,3", "7,9", "6,6", "8,8")), lost.toString());
        assertTrue(!lost.contains("7,4") && !lost.contains("7,8"), lost.toString());
    }

    @Test
    void thoughtsAreLetteredAsTheBoardIsAndCarryWinRatesOnlyIfAsked() throws Exception {
        String question = ";yxshowinfo;START 15;BOARD;7,7,2;DONE";
        List<String> marks = List.of(
                "MESSAGE depth 3 ev -700 n 0 pv o15",
                "MESSAGE REALTIME BEST 0,14",
                "MESSAGE REALTIME PV o15",
                "MESSAGE REALTIME VAL -700");
        List<String> block = List.of(
                "INFO PV 0",
                "INFO NUMPV 1",
                "INFO DEPTH 3",
                "INFO TOTALNODES 0",
                "INFO EVAL -700",
                "INFO WINRATE 0.2500",
                "INFO BESTLINE 0,14",
                "INFO PV DONE");

        assertEquals(marks, thoughts("info show_detail 1" + question));
        assertEquals(
                block, thoughts("info show_detail 3" + question).subList(marks.size(), marks.size() + block.size()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yxbalanceone 0                        | 0,\\d+
            yxbalanceone 310                      | 3,\\d+
            yxbalancetwo 200                      | 2,\\d+ 0,\\d+
            yxbalancetwo -400                     | 0,\\d+ 4,\\d+
            yxblock;0,0;0,1;0,2;0,3;0,4;done;yxbalanceone | 1,\\d+
            """)
    void balancesTowardsTheScoreThatIsAskedFor(String command, String moves) throws Exception {
        BrainSession session =
                new BrainSession(program, "columns").send("START 5;INFO timeout_turn 3600000;" + command);

        assertLinesMatch(List.of("OK", moves), session.awaitReplies(2));
        session.finish();
    }

    @Test
    void twoStonesThatAreAddedInSwap2StayOnTheBoard() throws Exception {
        BrainSession session = new BrainSession(program, "columns")
                .send("START 15 15;yxboard;7,7,2;6,8,1;6,6,2;done;yxswap2step2;turn 0,14;turn 0,13;turn 5,5");
        session.finish();

        assertLinesMatch(
                List.of(
                        "OK",
                        "MESSAGE SWAP2 MOVE4 0 14",
                        "MESSAGE SWAP2 MOVE5 0 13",
                        "ERROR 0,14 is already .*",
                        "ERROR 0,13 is already .*",
                        "0,12"),
                awaitAnswers(session, 0));
    }

    private List<String> thoughts(String script) throws Exception {
        BrainSession session = new BrainSession(program, "columns").send(script);
        session.finish();
        return session.lines().stream().filter(line -> line.matches(THOUGHT)).toList();
    }

    private static List<String> awaitAnswers(BrainSession session, int count) {
        return Await.until(
                count + " answers",
                () -> session.lines().stream()
                        .filter(line -> !line.matches(THOUGHT))
                        .toList(),
                lines -> lines.size() >= count);
    }

    /** Holds the last move to be worth 100 for each column from the left, and plays the first vacant point. */
    private static final class ColumnCounter implements AiProvider, AiPlayer {
        @Override
        public String id() {
            return "columns";
        }

        @Override
        public String name() {
            return id();
        }

        @Override
        public AiPlayer create(AiOptions options) {
            return this;
        }

        @Override
        public Point chooseMove(Turn turn) {
            Point move = turn.allowedPoints().get(0);
            int column = turn.position()
                    .lastMove()
                    .flatMap(Move::point)
                    .map(Point::column)
                    .orElse(0);
            turn.report(Thought.about(List.of(move))
                    .depth(3)
                    .score(-100 * column)
                    .winRate(0.25)
                    .build());
            return move;
        }

        @Override
        public Optional<Action> negotiate(Turn turn) {
            return Optional.of(
                    turn.allowedPoints().isEmpty()
                            ? Action.EXTEND
                            : Action.place(turn.allowedPoints().get(0)));
        }
    }
}
