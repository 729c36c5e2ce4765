package gomoku.ui.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.api.cli.Command;
import gomoku.api.cli.UsageException;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class PlayTest {
    private static final String PEOPLE = "--black human --white human";
    private static final String BLACK_WINS = "h8;a1;h9;a2;h10;a3;h11;a4;h12;";

    private ConsoleFixture fixture;

    @BeforeEach
    void open(@TempDir Path home) {
        fixture = new ConsoleFixture(home);
    }

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void eachLineWaitsForThePersonsTurn() throws Exception {
        ConsoleFixture.Call call = fixture.play("", "h8;H9;10,8;ｈ１１;12 8");

        assertThat(call.status).isZero();
        assertThat(call.said())
                .containsSubsequence(
                        "1. Black plays h8",
                        "2. White plays a1",
                        "3. Black plays h9",
                        "5. Black plays h10",
                        "7. Black plays h11",
                        "8. White plays a4",
                        "9. Black plays h12")
                .endsWith("Black wins: five in a row.", "Play another game? (yes/no)");
        assertThat(call.text()).doesNotContain("\033");
    }

    @Test
    void anAiThatIsBelowItsStrengthSaysSoOnceAndOutsideTheDialogue() throws Exception {
        record Cold(String id, String name) implements AiProvider {
            @Override
            public AiPlayer create(AiOptions options) {
                return turn -> {
                    Point move = turn.position().board().vacantPoints().get(0);
                    turn.report(
                            Thought.about(List.of(move)).caveat("Still cold.").build());
                    return move;
                };
            }
        }
        fixture.engine.add(new Cold("cold", "Cold"));

        ConsoleFixture.Call call = fixture.play("--white cold", "h8;h9;h10");

        assertThat(call.remarks()).containsOnlyOnce("Still cold.");
        assertThat(call.text()).doesNotContain("Still cold.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8               | h8 is already occupied.
            p1               | "p1" is off the board, which runs from a1 to o15.
            a0               | off the board
            16,1             | off the board
            -1,4             | off the board
            99999999999999,1 | off the board
            h8x              | "h8x" is not a move or a command.
            8                | is not a move or a command
            pass             | do not allow a pass
            swap             | swap
            yes              | There is no question to answer.
            redo             | There is nothing to redo.
            undo 2           | undo takes nothing after it
            new chess        | "chess" is no rule set, size or opening.
            new 4            | 5 to 25
            opponent nobody  | nobody
            rule chess       | There is no rule set "chess".
            take-backs lots  | a number, none or unlimited
            resume 3         | There is no game "3".
            save a.sgf       | gomoku.records is not installed
            sound off        | gomoku.sound is not installed
            """)
    void aBadLineGetsOneLineAndTheSamePlayerIsAskedAgain(String line, String cause) throws Exception {
        List<String> said = fixture.play(PEOPLE, "h8;" + line + ";h9").said();
        int asked = said.indexOf("White to move.");

        assertThat(said.get(asked + 1)).contains(cause);
        assertThat(said.subList(asked + 2, asked + 4)).containsExactly("White to move.", "2. White plays h9");
    }

    @Test
    void untidyInputReadsLikeTidyInput() throws Exception {
        assertThat(fixture.play(PEOPLE, "\uFEFF h8 \r\n\r\n\t(9， 8)\rh 10\u3000\nMOVES")
                        .said())
                .contains("h8 h9 h10");
    }

    @Test
    void nonsenseIsQuotedBrieflyAndWithoutControlCodes() throws Exception {
        assertThat(fixture.play(PEOPLE, "\033[2J" + "x".repeat(100_000)).said())
                .noneMatch(line -> line.contains("\033") || line.length() > 150);
    }

    @Test
    void twoAisPlayOneGameWithoutReading() throws Exception {
        ByteArrayInputStream in = new ByteArrayInputStream("quit\n".getBytes(StandardCharsets.UTF_8));

        ConsoleFixture.Call call = fixture.play("--black patterns --white edger", in);

        assertThat(call.status).isZero();
        assertThat(call.said()).last().asString().matches("(Black|White) wins: .*");
        assertThat(in.available()).isEqualTo(5);
        assertThat(fixture.engine.autosaves().recent()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'', human edger",
        "--black human, human edger",
        "--white human, human human",
        "--black patterns, patterns human",
        "--white patterns, human patterns"
    })
    void aSideThatIsNotNamedGetsTheExpectedPlayer(String options, String players) throws Exception {
        Map<String, ?> game =
                fixture.play(options + " --json true", "resign").json.get(0);

        assertThat(game.get("black") + " " + game.get("white")).isEqualTo(players);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--black nobody", "--take-backs -1", "h8 h9", "-", "h8 --resume true"})
    void aWrongCallIsRefused(String options) {
        assertThatThrownBy(() -> fixture.play(options, "")).isInstanceOf(UsageException.class);
    }

    @Test
    void takeBacksAgainstTheComputerAreCountedAndCanBeRedone() throws Exception {
        assertThat(fixture.play("--take-backs 1", "h8;h9;undo;redo;undo;take-backs unlimited;undo;moves")
                        .said())
                .containsSubsequence(
                        "Taken back: h9, a2.",
                        "3. Black plays h9",
                        "4. White plays a2",
                        "There are no take-backs left in this game.",
                        "Taken back: h9, a2.",
                        "h8 a1")
                .anyMatch(line -> line.endsWith("1 take-back left"))
                .anyMatch(line -> line.endsWith("0 take-backs left"));
    }

    @ParameterizedTest
    @CsvSource({"yes, h8 h9", "no, h8 h9 h10", "a1, h8 h9 h10 a1"})
    void betweenPeopleATakeBackNeedsConsent(String answer, String moves) throws Exception {
        assertThat(fixture.play(PEOPLE, "h8;h9;h10;undo;" + answer + ";moves").said())
                .containsSubsequence("Black asks to take back a move. White, do you agree? (yes/no)", moves);
    }

    @ParameterizedTest
    @CsvSource({"yes, Draw: the players agreed.", "no, Black declined the draw offer.", "h9, The draw offer has lapsed."
    })
    void aDrawIsAcceptedDeclinedOrOvertaken(String answer, String reply) throws Exception {
        assertThat(fixture.play(PEOPLE, "h8;draw;" + answer).said())
                .containsSubsequence("White offers a draw. Black, do you agree? (yes/no)", reply);
    }

    @Test
    void theComputerAnswersADrawBeforeTheNextLineIsRead() throws Exception {
        assertThat(fixture.play("", "draw;h8;resign").said())
                .containsSubsequence(
                        "White declined the draw offer.", "1. Black plays h8", "White wins: Black resigned.");
    }

    @Test
    void anotherGameExchangesTheColoursAndKeepsTheScore() throws Exception {
        List<String> said = fixture.play("", "resign;y;resign;no;h8").said();

        assertThat(said)
                .containsSubsequence("White wins: Black resigned.", "1. Black plays a1", "Black wins: White resigned.");
        assertThat(said)
                .anyMatch(line -> line.startsWith("Score after 2 games: Edger 2, "))
                .endsWith("Play another game? (yes/no)");
    }

    @ParameterizedTest
    @CsvSource({"yes, 2", "rematch;yes, 2", "rematch;no, 1"})
    void twoPeopleAgreeOnARematch(String answers, int games) throws Exception {
        assertThat(fixture.play(PEOPLE, BLACK_WINS + answers).said())
                .filteredOn(line -> line.startsWith("New game"))
                .hasSize(games);
    }

    @Test
    void aHintIsShownAndNotPlayed() throws Exception {
        assertThat(fixture.play(PEOPLE, "a1;h8;a2;h9;a3;h10;a4;hint;h11").said())
                .containsSubsequence("Hint: a5 (Patterns)", "White to move.", "8. White plays h11");
    }

    @Test
    void aScriptsFoulIsShownBeforehandAndLoses() throws Exception {
        assertThat(fixture.play(PEOPLE + " --rule renju", "g8;a1;i8;a2;h7;a3;h9;o1;h8")
                        .said())
                .containsSubsequence(
                        "Forbidden for Black: h8 (double three).",
                        "White wins: Black played a forbidden double three at h8.");
    }

    @Test
    void swap2TakesItsChoicesByWordOrByColour() throws Exception {
        assertThat(fixture.play(PEOPLE + " --opening swap2", "h8;h9;h10;extend;a1;a2;white;moves")
                        .said())
                .containsSubsequence(
                        "Type stay (keep White), swap (take Black) or extend (Add two stones).",
                        "5. Black plays a2",
                        "White to move.",
                        "h8 h9 h10 a1 a2")
                .anyMatch(line -> line.startsWith("The colours are swapped"));
    }

    @Test
    void soosyrvTakesANumberOffersAndAPick() throws Exception {
        assertThat(fixture.play(
                                PEOPLE + " --rule renju --opening soosyrv-8",
                                "h8;h9;h10;stay;h7;2;stay;g9;i9;offer g8;pick g8")
                        .said())
                .containsSubsequence(
                        "Opening: Kansei 寒星 (D1)",
                        "Type 1, 2, 3, 4, 5, 6, 7 or 8.",
                        "Black offers g9",
                        "Black offers g8",
                        "5. Black plays g8, picked from the offers")
                .anyMatch(line -> line.startsWith("i9 is symmetrical to the offer g9"));
    }

    @Test
    void theOpponentAndTheRulesChangeInTheRunningGame() throws Exception {
        assertThat(fixture.play("", "h8;opponent human;h9;rule renju;h10;pass;new 19 rif;moves")
                        .said())
                .containsSubsequence(
                        "White is now played by a person.",
                        "The rules are now Renju.",
                        "4. White plays h10",
                        "5. Black passes",
                        "New game: renju, 19x19, opening rif.",
                        "No move has been played.");
    }

    @Test
    void rulesThatTheMovesBreakAreRefusedWithAWayOn() throws Exception {
        assertThat(fixture.play(PEOPLE + " --rule renju", "h8;h9;h10;pass;rule freestyle;a1;a2;rule")
                        .text())
                .contains("Type new freestyle", "* renju");
    }

    @Test
    void aPauseRefusesMovesUntilItEnds() throws Exception {
        assertThat(fixture.play(PEOPLE + " --clock 1h", "pause;h8;continue;h9;moves")
                        .said())
                .containsSubsequence(
                        "The game is paused. Type continue to go on.",
                        "No move can be played now. Type help for the commands.",
                        "h9");
    }

    @Test
    void aScriptIsToldOfAnUnfinishedGameButGetsItOnlyByAsking() throws Exception {
        fixture.play("", "h8;quit;h9");

        ConsoleFixture.Call next = fixture.play(PEOPLE, "moves;resume;h9;moves");

        assertThat(next.remarks()).contains("unfinished game");
        assertThat(next.said()).containsSubsequence("No move has been played.", "h8 a1 h9 a2");
        assertThat(fixture.play("--resume true", "moves").said()).contains("h8 a1 h9 a2");
    }

    @Test
    void aFinishedGameIsReopenedFromTheList() throws Exception {
        fixture.play(PEOPLE, BLACK_WINS);

        assertThat(fixture.play("--resume true", "").status).isEqualTo(Command.INPUT_FAILED);
        assertThat(fixture.play("", "games;resume 1").said()).contains("Black wins: five in a row.");
    }

    @Test
    void inAGivenPositionThePersonTakesTheSideToMove() throws Exception {
        assertThat(fixture.play("h8i9j10", "h9").said())
                .containsSubsequence("White to move.", "4. White plays h9", "5. Black plays a1");
    }

    @Test
    void aFailedAisSeatCanBeRefilledButTwoAisGiveUp() throws Exception {
        fixture.engine.add(new Failing());

        assertThat(fixture.play("--white failing", "h8;opponent edger;moves").text())
                .containsSubsequence("out of ideas", "Play goes on.", "h8 a1");
        ConsoleFixture.Call unattended = fixture.play("--black failing --white edger", "");
        assertThat(unattended.status).isEqualTo(Command.INPUT_FAILED);
        assertThat(unattended.remarks()).contains("out of ideas");
    }

    @Test
    void aScriptWhoseGameCouldNotBeAutosavedIsGivenItsMovesAndFails() throws Exception {
        Path folder = fixture.engine.settings().home().resolve("autosave");
        assertThat(fixture.play("--white human", "a1;quit").status).isEqualTo(Command.SUCCESS);
        Files.move(folder, folder.resolveSibling("aside"));
        Files.createFile(folder);

        ConsoleFixture.Call call = fixture.play("--white human", "h8;i9;quit");

        assertThat(call.remarks()).containsSubsequence("cannot be saved", "could not be autosaved: h8 i9");
        assertThat(call.status).isEqualTo(Command.INPUT_FAILED);
    }

    private static final class Failing implements AiProvider {
        @Override
        public String id() {
            return "failing";
        }

        @Override
        public String name() {
            return "Failing";
        }

        @Override
        public AiPlayer create(AiOptions options) {
            return turn -> {
                throw new IllegalStateException("out of ideas");
            };
        }
    }
}
