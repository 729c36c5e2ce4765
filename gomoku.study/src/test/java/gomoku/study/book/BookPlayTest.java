package gomoku.study.book;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Point;
import gomoku.api.board.Symmetry;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Proposal;
import gomoku.api.game.SavedGame;
import gomoku.api.game.Snapshot;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.engine.ai.SeatBook;
import gomoku.rules.openings.Pro;
import gomoku.rules.openings.Soosyrv8;
import gomoku.rules.openings.Taraguchi10;
import gomoku.study.notebook.Undescribed;
import gomoku.study.notebook.WithTrees;
import gomoku.support.play.SoloLabel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookPlayTest extends WithTrees {
    private static final String KAGETSU = ";B[h8];W[h9];B[i9]";

    @TempDir
    Path folder;

    private RepertoireService books;
    private final List<String> notices = new CopyOnWriteArrayList<>();

    @BeforeEach
    void useBooks() {
        books = RepertoireService.standalone(engine.boards(), engine.notices(), records);
        engine.add(new Soosyrv8(), new Taraguchi10(), new Pro()).useBooks(books);
        engine.notices().subscribe(notice -> notices.add(notice.text()));
    }

    @Test
    void followsTheLibraryOnEveryTurnedBoardAndByAnotherOrderOfMoves() throws IOException {
        Path book = write(KAGETSU + ";W[g7];B[j10];W[a1]");
        for (Symmetry turn : Symmetry.ALL) {
            String moves = points("j10 g7 h8 h9 i9").stream()
                    .map(point -> turn.apply(point, 15).toString())
                    .collect(Collectors.joining(" "));
            assertThat(answers(book, "", moves))
                    .containsExactly(turn.apply(Point.of("a1"), 15).toString());
        }
    }

    @Test
    void variesAmongTheBestMovesAndAvoidsThoseMarkedAsLosing() throws IOException {
        assertThat(answers(
                        write(KAGETSU + "LB[a1:c](;W[a1])(;W[a2]BM[1])(;W[a3]C[? Loss])(;W[a4])(;W[a5]C[Good?])"),
                        "",
                        "h8 h9 i9"))
                .containsExactlyInAnyOrder("a4", "a5");
        assertThat(answers(write(KAGETSU + "LB[a1:C][a2:A*](;W[a1])(;W[a2])(;W[a3])"), "", "h8 h9 i9"))
                .containsExactly("a2");
    }

    @Test
    void lettersThatOnlyNameTheVariationsAreNoVerdicts() throws IOException {
        assertThat(answers(write(KAGETSU + "LB[a1:a][a2:b][a3:c](;W[a1])(;W[a2])(;W[a3])"), "", "h8 h9 i9"))
                .containsExactlyInAnyOrder("a1", "a2", "a3");
    }

    @Test
    void playsNoFoulAndNothingThatTheProtocolForbids() throws IOException {
        Path foul = write("RU[freestyle];B[g8];W[a1];B[i8];W[a3];B[h9];W[a5];B[h7];W[a7](;B[h8])(;B[o1])");
        assertThat(answers(foul, "", "g8 a1 i8 a3 h9 a5 h7 a7")).containsExactly("o1");
        assertThat(answers(write(";B[h8](;W[h11])(;W[h9])"), "soosyrv-8", "h8")).containsExactly("h9");
    }

    @Test
    void beforeASwapItPrefersAnEvenMoveToAWinningOne() throws IOException {
        Path book = write(KAGETSU + "LB[a1:A][a2:c](;W[a1])(;W[a2])(;W[a3])");
        assertThat(answers(book, "soosyrv-8", "h8 h9 i9 stay")).containsExactly("a3");
    }

    @Test
    void offersComeFromTheLibraryBestFirstWithoutMirrorImagesAndThenFromTheAi() throws IOException {
        Path book = write(";B[h8];W[h9];B[h10];W[h11]LB[a1:A][o1:A][a2:C](;B[a2])(;B[a1])(;B[o1])");
        String named = "h8 h9 h10 stay h11 count 3 stay";
        assertThat(answers(book, "soosyrv-8", named)).containsExactly("offer a1");
        assertThat(answers(book, "soosyrv-8", named + " offer o1")).containsExactly("offer a2");
        assertThat(answers(book, "soosyrv-8", named + " offer o1 offer o2"))
                .allMatch(action -> action.startsWith("offer") && !action.matches("offer [ao][12]"));
        assertThat(answers(book, "soosyrv-8", "h8 h9 h10 stay h11 count 2 stay offer a1 offer o2"))
                .containsExactly("pick o2");
    }

    @Test
    void theGamesOfACollectionAreOneBookAndAnEditedFileIsReadAgain() throws IOException {
        Path book = Files.writeString(
                folder.resolve("two.sgf"), sgfText(KAGETSU + ";W[a1]") + sgfText(";B[h8];W[h7];B[i7];W[a2]"));
        assertThat(answers(book, "", "h8 h9 i9")).containsExactlyInAnyOrder("a1", "a14");
        Files.writeString(book, sgfText(KAGETSU + ";W[b2]"));
        assertThat(answers(book, "", "h8 h9 i9")).containsExactly("b2");
    }

    @Test
    void aBookThatCannotBeUsedIsNamedOnceAndTheAiPlaysOn() throws IOException {
        assertThat(books.objection(write(KAGETSU), "renju", 19).orElseThrow().toString())
                .contains("15×15", "19×19");
        assertThat(books.objection(write("C[Nothing]"), "renju", 15)).isPresent();
        engine.add(new Undescribed());
        assertThat(books.objection(write(KAGETSU), "undescribed", 15)
                        .orElseThrow()
                        .toString())
                .contains("more than its stones");
        assertThat(answers(folder.resolve("gone.lib"), "", "h8")).isNotEmpty();
        assertThat(notices).singleElement().asString().contains("without its book", "gone.lib");
    }

    @Test
    void aGameTellsOnceWhereTheBookEndsAndIsNotRated() throws Exception {
        List<String> told = new CopyOnWriteArrayList<>();
        GameSettings settings = against("blocker")
                .book(Optional.of(write(";B[h8];W[a1]")))
                .autosave(true)
                .build();
        try (Game game = engine.games().start(settings).value()) {
            game.subscribe(now -> now.notice().ifPresent(told::add));
            playWithReplies(game, "h8 o15 o13");
            assertThat(game.snapshot().state().actions().get(1)).hasToString("a1");
            assertThat(told).singleElement().asString().contains("Out of book", "move 4");
            game.resign(Seat.FIRST).get();
        }
        SavedGame saved = engine.autosaves().recent().get(0);
        assertThat(saved.settings().book(Seat.SECOND)).isEqualTo(settings.book(Seat.SECOND));
        assertThat(SoloLabel.of(engine.autosaves()
                        .readJournal(engine.autosaves().journals().get(0))
                        .value()))
                .isEmpty();
    }

    @Test
    void aBookThatIsMovedInMidGameIsSaidToBeMissingAndNotToHaveEnded() throws Exception {
        List<String> told = new CopyOnWriteArrayList<>();
        Path book = write(";B[h8];W[a1];B[o15];W[a3];B[o13];W[a5];B[o11];W[a7]");
        try (Game game = engine.games()
                .start(against("blocker").book(Optional.of(book)).build())
                .value()) {
            game.subscribe(now -> now.notice().ifPresent(told::add));
            playWithReplies(game, "h8");
            assertThat(notices).isEmpty();
            Path moved = Files.move(book, folder.resolve("moved.sgf"));
            playWithReplies(game, "o15");
            assertThat(notices).singleElement().asString().contains("no such file");
            assertThat(told).isEmpty();

            game.takeBack(Seat.FIRST).get();
            game.change(next -> next.book(Optional.of(moved))).get();
            playWithReplies(game, "o15");
            assertThat(game.snapshot().state()).hasToString("[h8, a1, o15, a3]");
        }
    }

    @Test
    void aPractisedOpeningStandsOnTheBoardAlsoInTheRematch() throws Exception {
        GameSettings.Builder settings = against(GameSettings.HUMAN).practisedOpening(NamedOpening.parse("浦月"));
        try (Game game = engine.games()
                .start(settings.opening(Optional.of("taraguchi-10")).build())
                .value()) {
            assertThat(game.snapshot().state()).hasToString("[h8, stay, i9, stay, i7]");
            game.resign(Seat.FIRST).get();
            Proposal offer =
                    game.offerRematch(Seat.FIRST).get().value().proposal().orElseThrow();
            game.answer(Seat.SECOND, offer, true).get();
            assertThat(game.snapshot().gameNumber()).isEqualTo(2);
            assertThat(game.snapshot().openingName()).contains("Hogetsu 浦月 (I7)");
        }
        assertThat(engine.games()
                        .start(settings.opening(Optional.of("pro")).build())
                        .refusal())
                .contains("Hogetsu", "Stone 3");
    }

    @Test
    void takeBacksStopAtThePractisedOpening() throws Exception {
        GameSettings settings =
                against("blocker").practisedOpening(NamedOpening.parse("D4")).build();
        try (Game game = engine.games().start(settings).value()) {
            await("the fourth move", () -> game.snapshot().state().actionCount() == 4);
            playWithReplies(game, "o15");
            assertThat(game.takeBack(Seat.FIRST).get().refusal()).isEmpty();
            assertThat(game.takeBack(Seat.FIRST).get().refusal()).contains("that you practise");
            assertThat(game.snapshot().state().actionCount()).isEqualTo(4);
        }
    }

    private void playWithReplies(Game game, String moves) throws Exception {
        for (Point move : points(moves)) {
            Snapshot before = game.snapshot();
            game.act(Seat.FIRST, before.token(), Action.place(move)).get();
            await(
                    "the reply",
                    () -> game.snapshot().state().actionCount()
                            == before.state().actionCount() + 2);
        }
    }

    private static GameSettings.Builder against(String opponent) {
        return GameSettings.builder().rule("renju").player(Seat.SECOND, opponent);
    }

    private Path write(String tree) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "book", ".sgf"), sgfText(tree));
    }

    /** What a seat with that book answers when it is asked many times. */
    private Set<String> answers(Path book, String protocol, String steps) {
        Referee referee = engine.boards()
                .referee("renju", Optional.of(protocol).filter(id -> !id.isEmpty()), 15)
                .value();
        List<Action> actions = Stream.of(steps.split("(?<!offer|count) "))
                .map(step -> Action.parse(step).orElseThrow())
                .toList();
        GameState state =
                ReplayedLine.ofActions(referee.start(), actions, referee).end().value();
        AiOptions options = AiOptions.DEFAULT.withSeed(1);
        SeatBook library = engine.aiRunner().newBook(options);
        library.use(Optional.of(book));
        try (AiSession seat =
                engine.aiRunner().open("blocker", options, library).value()) {
            return IntStream.range(0, 20)
                    .mapToObj(any -> seat.decide(referee, state, Budget.of(Duration.ofSeconds(30)), thought -> {})
                            .answer()
                            .join()
                            .value()
                            .toString())
                    .collect(Collectors.toSet());
        }
    }
}
