package gomoku.gomocup.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.cli.Command;
import gomoku.api.cli.UsageException;
import gomoku.engine.Standalone;
import gomoku.gomocup.Program;
import gomoku.testkit.Await;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrainTest {
    /** Black has two open twos, which meet at 7,7. */
    private static final String DOUBLE_THREE = "5,7,1;0,0,2;6,7,1;0,2,2;7,5,1;0,4,2;7,6,1;0,6,2;DONE";

    private final List<Turn> turns = new CopyOnWriteArrayList<>();
    private final List<AiOptions> options = new CopyOnWriteArrayList<>();
    private Standalone program;

    @BeforeEach
    void start(@TempDir Path home) {
        program = Program.in(home);
        program.add(ai("first", BrainTest::firstVacant));
        program.add(ai("patient", turn -> {
            for (int rank = 1; rank <= turn.budget().lines(); rank++) {
                turn.report(Thought.about(List.of(new Point(rank, 14)))
                        .rank(rank)
                        .depth(4)
                        .score(-rank)
                        .build());
            }
            Await.until(() -> turn.isStopped() || turn.budget().limit().toMinutes() == 0);
            return firstVacant(turn);
        }));
        program.add(ai("broken", turn -> {
            throw new IllegalStateException("out of\nideas");
        }));
    }

    @AfterEach
    void stop() {
        program.close();
    }

    @Test
    void answersEveryCommandOfABurstInOrder() throws Exception {
        assertEquals(
                List.of("OK", "0,14", "0,12", "OK", "OK", "0,13", "OK", "0,19"),
                replies("first", "START 15;BEGIN;TURN 0,13;TAKEBACK 0,12;TAKEBACK 0,13;TURN 7,7;START 20;begin"));
    }

    @Test
    void saysWhoItIs() throws Exception {
        assertTrue(replies("first", "ABOUT").get(0).startsWith("name=\"Gomoku\", version=\"1.2.3\""));
    }

    @ParameterizedTest
    @CsvSource({"0,freestyle", "1,standard", "4,renju", "8,caro", "9,caro-exact"})
    void findsTheRuleSetForANumber(int number, String id) throws Exception {
        replies("first", "START 15;INFO rule " + number + ";BEGIN");
        assertEquals(id, lastTurn().rules().id());
    }

    @Test
    void takesRuleTwoForRenjuOnlyInTheYixinDialect() throws Exception {
        List<String> replies = replies("first", "START 15;INFO rule 2;BEGIN;YXSHOWINFO;BEGIN");
        assertTrue(replies.get(1).startsWith("ERROR Rule 2 is not supported"), replies.toString());
        assertEquals("renju", lastTurn().rules().id());
    }

    @Test
    void tellsOwnStonesFromTheOpponentsWhicheverItsColour() throws Exception {
        String fours = "3,3,2;3,9,1;4,3,2;4,9,1;5,3,2;5,9,1;2,9,2;2,3,1;6,3,2;6,9,1";
        assertEquals(List.of("OK", "7,9"), replies("patterns", "START 15;BOARD;" + fours + ";0,0,2;DONE"));
        assertEquals(List.of("OK", "7,9"), replies("patterns", "START 15;BOARD;0,0,1;0,2,2;" + fours + ";DONE"));
    }

    @Test
    void worksOutItsColourFromStonesInAnyOrder() throws Exception {
        replies("first", "START 15;BOARD;1,1,1;7,7,2;8,8,2;DONE");
        assertEquals(Colour.WHITE, lastTurn().position().toMove());
        assertEquals(List.of(Point.of("b14")), lastTurn().position().board().stones(Colour.WHITE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            START 99                    | ERROR The size must be from 5 to 25
            START many                  | ERROR The size must be from 5 to 25
            RECTSTART 15,20             | ERROR Only square boards
            START 15 20                 | ERROR Only square boards
            YXBLOCK;0,12;15,0;DONE      | ERROR 15,0 is off the 15x15 board
            YXBLOCK;0,12                | ERROR YXBLOCK was not closed with DONE
            YXBALANCEONE 0              | ERROR The AI gives no scores
            YXSWAP2STEP2                | ERROR YXSWAP2STEP2 takes 3 stones, not 1
            BOARD;nonsense;DONE         | ERROR Expected x,y,1 or x,y,2
            YXBLOCKPATH;7,7;0,12;done   | UNKNOWN YXBLOCKPATH
            yxsetdatabase;stop          | UNKNOWN YXSETDATABASE
            yxedittextdatabase "a;end;"7,7;done | UNKNOWN YXEDITTEXTDATABASE
            DANCE;1,2;3,4;DONE          | UNKNOWN DANCE
            TURN 15,3                   | ERROR 15,3 is off the 15x15 board
            TURN 0,14                   | ERROR 0,14 is already occupied
            TURN h8                     | ERROR Expected x,y
            TAKEBACK 3,3                | ERROR There is no stone at 3,3
            BEGIN                       | ERROR BEGIN needs an empty board
            BOARD;1,1,1;1,1,2;DONE      | ERROR 1,1 is already occupied
            BOARD;1,1,3;2,2,1;DONE      | ERROR Expected x,y,1 or x,y,2
            BOARD;1,1,1                 | ERROR BOARD was not closed with DONE
            SWAP2BOARD;1,1;DONE         | ERROR SWAP2BOARD takes 0, 3 or 5 stones
            YXNBEST none                | ERROR YXNBEST takes a number
            DANCE 1,2                   | UNKNOWN DANCE
            """)
    void refusesOnceAndCarriesOnUnchanged(String command, String refusal) throws Exception {
        List<String> replies = replies("first", "START 15;INFO colour blue;BEGIN;" + command + ";TURN 0,13");
        assertTrue(replies.get(2).startsWith(refusal), replies.toString());
        assertEquals(List.of("0,12"), replies.subList(3, replies.size()));
    }

    @Test
    void refusesToMoveBeforeTheStartOrAfterTheEnd() throws Exception {
        List<String> replies = replies("first", "BEGIN;START 15;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;DONE");
        assertTrue(replies.get(0).startsWith("ERROR No game has been started"), replies.toString());
        assertTrue(replies.get(2).startsWith("ERROR The game is over"), replies.toString());
    }

    @Test
    void showsTheForbiddenPointsOfAPositionWithoutMovingInIt() throws Exception {
        assertEquals(
                List.of("OK", "FORBID .", "FORBID 0707."),
                replies("first", "START 15;YXBOARD;" + DOUBLE_THREE + ";YXSHOWFORBID;INFO rule 4;YXSHOWFORBID"));
    }

    @Test
    void answersEachStageOfSwap2() throws Exception {
        List<String> replies = replies(
                "patterns",
                "START 15;SWAP2BOARD;DONE;RESTART;SWAP2BOARD;7,7;8,8;9,7;DONE;RESTART;SWAP2BOARD;7,7;8,8;9,7;1,1;2,5;DONE");
        assertTrue(replies.get(1).matches("\\d+,\\d+ \\d+,\\d+ \\d+,\\d+"), replies.toString());
        assertTrue(replies.get(3).matches("SWAP|\\d+,\\d+( \\d+,\\d+)?"), replies.toString());
        assertTrue(replies.get(5).matches("SWAP|\\d+,\\d+"), replies.toString());
    }

    @Test
    void reportsSeveralLinesAndAnswersWhenStopped() throws Exception {
        BrainSession session = new BrainSession(program, "patient")
                .send("START 15;INFO timeout_turn 3600000;YXBOARD;7,7,1;DONE;YXNBEST 2");
        Await.until(() -> session.lines().contains("MESSAGE depth 4 multipv 2 ev -2 n 0 pv 2,0"));
        assertEquals(List.of("OK", "0,14"), session.send("YXSTOP").awaitReplies(2));
        assertEquals(Colour.WHITE, lastTurn().position().toMove());
        assertEquals(2, session.finish().size());
    }

    @Test
    void movesAtOnceWhenPiskvorkTakesItsTimeAway() throws Exception {
        BrainSession session = new BrainSession(program, "patient").send("START 15;INFO timeout_turn 3600000;BEGIN");
        Await.until(() -> session.lines().contains("MESSAGE depth 4 ev -1 n 0 pv 1,0"));

        assertEquals(List.of("OK", "0,14"), session.send("INFO timeout_turn 0").awaitReplies(2));
        session.finish();
    }

    @Test
    void passesOnLimitsOfNodesAndDepthWhichNeedNoLimitOfTime() throws Exception {
        replies("first", "START 15;INFO max_node 5000;INFO max_depth 7;BEGIN");
        Budget limited = lastTurn().budget();
        assertEquals(List.of(OptionalLong.of(5000), OptionalInt.of(7)), List.of(limited.nodes(), limited.depth()));
        assertTrue(limited.limit().toDays() > 1, limited.limit().toString());

        replies("first", "START 15;INFO max_node 5000;INFO max_node -1;INFO max_depth 225;BEGIN");
        Budget free = lastTurn().budget();
        assertEquals(List.of(OptionalLong.empty(), OptionalInt.empty()), List.of(free.nodes(), free.depth()));
        assertTrue(free.limit().toMillis() <= 1000, free.limit().toString());
    }

    @Test
    void anAiThatIgnoresTheDepthLimitIsStoppedBeyondIt() throws Exception {
        BrainSession session = new BrainSession(program, "patient").send("START 15;INFO max_depth 3;BEGIN");

        assertEquals(List.of("OK", "0,14"), session.awaitReplies(2));
        session.finish();
    }

    @Test
    void blocksHoldFromGameToGameUntilTheyAreLifted() throws Exception {
        program.add(ai("obedient", turn -> turn.allowedPoints().get(0)));
        String ask = ";START 15 15;BEGIN;";

        assertEquals(
                List.of("0,12", "0,13", "0,14"),
                replies(
                                "obedient",
                                "START 15 15;YXBLOCK;0,14;0,13;DONE" + ask + "YXBLOCKUNDO;0,13;DONE" + ask
                                        + "YXBLOCKRESET" + ask)
                        .stream()
                        .filter(reply -> !reply.equals("OK"))
                        .toList());
    }

    @Test
    void aBlockedPointIsNotPlayedEvenIfTheAiInsists() throws Exception {
        assertEquals(List.of("OK", "1,13"), replies("first", "START 15;YXBLOCK;0,14;0,13;1,14;DONE;BEGIN"));
    }

    @Test
    void aTurnIsTheMoveOfTheSideThatIsDue() throws Exception {
        replies("first", "START 15;YXBOARD;7,7,2;DONE;TURN 8,8");

        assertEquals(Colour.BLACK, lastTurn().position().toMove());
        assertEquals(List.of(Point.of("i7")), lastTurn().position().board().stones(Colour.WHITE));
    }

    @Test
    void saysOnceThatTheAiIsBelowItsStrength() throws Exception {
        program.add(ai("drowsy", turn -> {
            turn.report(Thought.about(List.of(firstVacant(turn)))
                    .caveat("Still waking.")
                    .build());
            return firstVacant(turn);
        }));
        BrainSession session = new BrainSession(program, "drowsy").send("START 15;BEGIN;TURN 7,7");
        session.finish();

        assertEquals(1, Collections.frequency(session.lines(), "MESSAGE Still waking."));
    }

    @Test
    void anAiThatOverrunsIsStopped() throws Exception {
        program.add(ai("tireless", turn -> {
            Await.until(turn::isStopped);
            // The runner would stop it too, but much later.
            return turn.elapsed().toSeconds() < 15 ? Point.of("a15") : Point.of("o1");
        }));
        BrainSession session = new BrainSession(program, "tireless").send("START 15;INFO timeout_turn 50;BEGIN");
        assertEquals(List.of("OK", "0,0"), session.awaitReplies(2));
        session.finish();
    }

    @Test
    void anAiThatIgnoresTheStopHasItsBestMoveSoFarPlayed() throws Exception {
        CompletableFuture<Point> held = new CompletableFuture<>();
        program.add(ai("stubborn", turn -> {
            turn.report(Thought.about(List.of(Point.of("c15"))).build());
            return turn.position().board().stoneCount() == 0 ? held.join() : firstVacant(turn);
        }));
        BrainSession session = new BrainSession(program, "stubborn").send("START 15;INFO timeout_turn 50;BEGIN");
        assertEquals(List.of("OK", "2,0"), session.awaitReplies(2));
        held.complete(Point.of("o1"));
        assertEquals(List.of("OK", "2,0"), session.finish());
    }

    @Test
    void endsInTheMiddleOfALongThought() throws Exception {
        BrainSession session =
                new BrainSession(program, "patient").send("START 15;INFO timeout_turn 3600000;BEGIN;END");
        assertEquals(Command.SUCCESS, session.exitStatus());
    }

    @Test
    void passesOnThreadsAndMemory() throws Exception {
        replies("first", "START 15;BEGIN;INFO thread_num 3;INFO hash_size 2048;TURN 7,7");
        assertEquals(1, options.get(0).threads());
        assertEquals(AiOptions.DEFAULT.withThreads(3).withMemory(2 << 20), options.get(options.size() - 1));
    }

    @Test
    void turnsAFailureOfTheAiIntoOneErrorLine() throws Exception {
        List<String> replies = replies("broken", "START 15;BEGIN;RESTART");
        assertTrue(replies.get(1).matches("ERROR .*out of ideas.*"), replies.toString());
        assertEquals(List.of("OK"), replies.subList(2, replies.size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"human", "nobody"})
    void takesOnlyAnInstalledAi(String id) {
        ExecutionException failure =
                assertThrows(ExecutionException.class, () -> new BrainSession(program, id).exitStatus());
        assertEquals(UsageException.class, failure.getCause().getClass());
    }

    private List<String> replies(String ai, String script) throws Exception {
        return new BrainSession(program, ai).send(script).finish();
    }

    private Turn lastTurn() {
        return turns.get(turns.size() - 1);
    }

    private static Point firstVacant(Turn turn) {
        return turn.position().board().vacantPoints().get(0);
    }

    private AiProvider ai(String id, AiPlayer player) {
        return new AiProvider() {
            @Override
            public String id() {
                return id;
            }

            @Override
            public String name() {
                return id;
            }

            @Override
            public AiPlayer create(AiOptions given) {
                options.add(given);
                return turn -> {
                    turns.add(turn);
                    return player.chooseMove(turn);
                };
            }
        };
    }
}
