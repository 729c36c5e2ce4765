package gomoku.coach.progress;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.board.Point;
import gomoku.api.coach.Progress;
import gomoku.api.coach.Progress.Result;
import gomoku.api.format.MoveList;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.engine.Standalone;
import gomoku.library.LibraryService;
import gomoku.records.RecordService;
import gomoku.records.sgf.SgfFormat;
import gomoku.rules.gomoku.Freestyle;
import gomoku.support.play.ProgressWords;
import gomoku.testkit.Await;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest {
    /** It fills the first column with gaps, and so never wins. */
    private record Rung(String id, int strength, OptionalInt rating) implements AiProvider {
        @Override
        public String name() {
            return "The " + id;
        }

        @Override
        public AiPlayer create(AiOptions options) {
            return turn -> turn.position().board().vacantPoints().stream()
                    .filter(point -> point.column() == 0 && point.row() % 2 == 0)
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static final String FIVE = "h8 i8 j8 k8 l8";
    private final Rung easy = new Rung("rung:1", 10, OptionalInt.of(600));
    private Standalone engine;
    private ProgressService log;

    @BeforeEach
    void start(@TempDir Path home) {
        engine = new Standalone(home)
                .add(
                        new Freestyle(),
                        easy,
                        new Rung("rung:2", 20, OptionalInt.of(1200)),
                        new Rung("rung:3", 30, OptionalInt.of(1500)),
                        new Rung("stranger", 5, OptionalInt.empty()));
        log = new ProgressService(engine.settings(), engine.catalog(), engine.autosaves());
    }

    @AfterEach
    void stop() {
        engine.close();
    }

    @Test
    void aWinRaisesTheRatingAndTheSuggestedLevel() {
        assertThat(log.read().evenMatch("freestyle", 15)).isEmpty();
        Game game = play(against("rung:2"), FIVE);

        Progress progress = log.read();
        assertThat(progress.rating().orElseThrow().value()).isBetween(1250, 1400);
        assertThat(progress.games())
                .singleElement()
                .matches(played -> played.matches(game.snapshot().record()));
        play(against("rung:2"), "h9 i9 j9 k9 l9");
        assertThat(log.read().evenMatch("freestyle", 15).orElseThrow().id()).isEqualTo("rung:3");
    }

    @Test
    void helpIsMarkedEvenAfterARestartAndLeavesTheRatingAlone() {
        Game hinted = against("rung:1");
        hinted.noteHint();
        play(hinted, "c3").close();
        play(engine.autosaves().resume(engine.autosaves().unfinished().get(0)).value(), FIVE);
        Game corrected = play(against("rung:1"), "c3 d3");
        corrected.takeBack(Seat.FIRST).join();
        corrected.resign(Seat.FIRST).join();
        play(against("stranger"), FIVE);

        Progress progress = log.read();
        assertThat(progress.games())
                .map(game -> game.hints() + " " + game.takeBacks())
                .containsExactlyInAnyOrder("1 0", "0 1", "0 0");
        assertThat(progress.rating()).isEmpty();
        assertThat(progress.tallies())
                .map(tally -> String.join(" ", ProgressWords.cells(tally)))
                .containsExactly("The stranger 1 0 0 0", "The rung:1 1 1 0 2");
    }

    @Test
    void onlyAWholeGameAgainstOneOpponentCounts() {
        Game switched = play(against("rung:1"), "h8 i8 j8");
        switched.change(game -> game.player(Seat.SECOND, "rung:3")).join();
        play(switched, "k8 l8");
        GameRecord head = GameRecord.builder(15, "freestyle")
                .actions(MoveList.parse("h8 a1 i8 a3 j8 a5").value())
                .build();
        play(engine.games().open(head, settings("rung:3")).value(), "k8 l8");
        play(against(GameSettings.HUMAN), "h8").resign(Seat.FIRST).join();
        play(against("rung:1"), "h8").shelve();
        assertThat(log.read().games()).isEmpty();

        play(against("rung:1"), FIVE)
                .change(game -> game.player(Seat.SECOND, "rung:3"))
                .join();
        engine.remove(easy);
        assertThat(log.read().games()).map(Progress.Played::opponent).containsExactly("The rung:1");
    }

    @Test
    void theLibraryKeepsAGameWhoseJournalIsDeletedUntilTheReset() {
        try (LibraryService library = new LibraryService(
                engine.settings(),
                engine.boards(),
                engine.autosaves(),
                RecordService.standalone(engine.boards()),
                new SgfFormat())) {
            log.library = library;
            Game game = against("rung:2");
            game.noteHint();
            play(game, FIVE).close();
            assertThat(log.read().games()).hasSize(1);

            assertThat(engine.autosaves()
                            .delete(engine.autosaves().recent().get(0))
                            .refusal())
                    .isEmpty();
            assertThat(engine.autosaves().journals()).isEmpty();
            assertThat(log.read().games())
                    .singleElement()
                    .matches(played -> played.result() == Result.WON
                            && played.hints() == 1
                            && played.matches(game.snapshot().record()));

            log.reset();
            assertThat(log.read().games()).isEmpty();
            assertThat(library.ownGames().value()).hasSize(1);
        }
    }

    private static GameSettings settings(String opponent) {
        return GameSettings.builder()
                .player(Seat.SECOND, opponent)
                .autosave(true)
                .build();
    }

    private Game against(String opponent) {
        return engine.games().start(settings(opponent)).value();
    }

    private static Game play(Game game, String points) {
        for (String point : points.split(" ", -1)) {
            Snapshot due = game.snapshot();
            game.act(Seat.FIRST, due.token(), Action.place(Point.of(point)))
                    .join()
                    .value();
            Await.until(
                    "the answer",
                    game::snapshot,
                    now -> now.outcome().isPresent() || now.personToAct().isPresent());
        }
        return game;
    }
}
