package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Subscription;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.format.MoveList;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Game;
import gomoku.api.game.SavedGame;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.engine.store.JournalBytes;
import gomoku.testkit.Await;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JournalFaultsTest extends EngineFixture {
    @Test
    void eachSpellOfAFullDiskIsReportedAndGamesThatWereLeftInOneCatchUp() {
        FaultyDisk disk = new FaultyDisk(home, engine);
        Autosaves saves = engine.autosaves();
        Game first = start(twoPeople().autosave(true));
        disk.fill();
        play(first, "h8 i9");
        disk.free();
        play(first, "j10");
        assertThat(saves.hasUnsaved()).isFalse();
        disk.fill();
        Snapshot left = play(first, "k11");
        first.shelve();
        Game second = start(twoPeople().autosave(true));
        Snapshot open = play(second, "a1");

        assertThat(problems).map(text -> text.contains("cannot be saved")).containsExactly(true, false, true);
        assertThat(saves.unsaved())
                .map(GameRecord::head)
                .containsExactlyInAnyOrder(left.record().head(), 1);
        saves.noteSaved(open.record());
        assertThat(saves.unsaved()).map(GameRecord::head).containsExactly(4);
        play(second, "a2");
        assertThat(saves.unsaved()).hasSize(2);

        disk.free();
        play(second, "a3");
        assertThat(saves.hasUnsaved()).isFalse();
        assertThat(moves(saves.resume(saves.recent().get(0)).value().snapshot()))
                .isEqualTo("h8 i9 j10 k11");
    }

    @Test
    void gamesAndSettingsShareAWarningButAnOldOneDoesNotCoverANewSpell() throws IOException {
        FaultyDisk disk = new FaultyDisk(home, engine);
        Game game = start(twoPeople().autosave(true));
        Files.createDirectory(home.resolve("settings.lock"));
        engine.settings().put("any", "value");
        Await.until(() -> problems.size() == 1);
        disk.fill();
        play(game, "h8");
        assertThat(problems).hasSize(1);

        disk.free();
        play(game, "i9");
        disk.fill();
        play(game, "j10");
        assertThat(problems).map(text -> text.contains("cannot be saved")).containsExactly(true, false, true);
    }

    @Test
    void aJournalThatIsRemovedIsWrittenAnewWithTheNextMove() throws IOException {
        Game game = start(twoPeople().autosave(true));
        play(game, "h8 i9");
        Files.delete(only("autosave"));
        Files.delete(home.resolve("autosave"));
        play(game, "j10");

        assertThat(JournalBytes.movesIn(Files.readAllBytes(only("autosave")))).isEqualTo("h8 i9 j10");
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | "j10"                   | "h8"                   | line 5 .*h8 is occupied
            false | "j10"                   | "x20"                  | line 5 .*x20 is off the board
            false | "j10","colour":"black"  | "j10","colour":"white" | line 5 .*not White's turn
            false | .*"j10".*\\n            | ''                     | line 5 .*does not follow
            true  | "j10"                   | "h8"                   | line 5 .*h8 is occupied
            true  | "j10"                   | "x20"                  | line 5 .*x20 is off the board
            """)
    void aLineThatCannotHaveBeenPlayedEndsTheGameThere(boolean wasOpened, String old, String changed, String cause)
            throws IOException {
        GameRecord opened = GameRecord.builder(15, "freestyle")
                .actions(wasOpened ? MoveList.parse("h8 i9 j10").value() : List.of())
                .build();
        Game game =
                engine.games().open(opened, twoPeople().autosave(true).build()).value();
        play(game, wasOpened ? "k11 l12" : "h8 i9 j10 k11 l12");
        game.close();
        Path journal = engine.autosaves().unfinished().get(0).file();
        Files.writeString(journal, Files.readString(journal).replaceFirst(old, changed));

        try (Game resumed = resumeLatest()) {
            assertThat(moves(play(resumed, "a1"))).isEqualTo("h8 i9 a1");
        }
        assertThat(moves(resumeLatest().snapshot())).isEqualTo("h8 i9 a1");
        assertThat(problems).singleElement().asString().containsPattern(cause);
    }

    @Test
    void aLibraryIsStoredOnceAndAGameOutlivesItsLoss() throws IOException {
        List<Node> replies = Board.empty(15).vacantPoints().stream()
                .skip(20)
                .map(point -> Node.of(Action.place(point), Colour.WHITE))
                .toList();
        List<Node> firsts = Board.empty(15).vacantPoints().stream()
                .limit(20)
                .map(point -> Node.of(Action.place(point), Colour.BLACK).withChildren(replies))
                .toList();
        GameRecord library = GameRecord.builder(15, "freestyle")
                .root(Node.EMPTY.withChildren(firsts))
                .build();
        Snapshot last = null;
        for (String move : List.of("h8", "h9")) {
            try (Game game = engine.games()
                    .open(library, twoPeople().autosave(true).build())
                    .value()) {
                last = play(game, move);
                game.shelve();
            }
        }
        List<SavedGame> saved = engine.autosaves().recent();
        Node played = last.record().root();

        assertThat(saved).hasSize(2).allMatch(game -> game.file().toFile().length() < 2000);
        assertThat(saved)
                .anyMatch(game -> engine.autosaves().read(game).value().root().hasSameTreeAs(played));
        Files.delete(only("trees"));
        assertThat(engine.autosaves()
                        .resume(saved.get(0))
                        .value()
                        .snapshot()
                        .state()
                        .actionCount())
                .isEqualTo(3);
        assertThat(problems).singleElement().asString().contains("without the variations");
    }

    @Test
    void aGameThatRunsElsewhereIsKeptAmongTheRecentOnes() {
        Game remote = start(twoPeople().name(Seat.FIRST, "Ann"));
        Subscription following = engine.autosaves().follow(remote);
        play(remote, "h8 i9 j10");
        done(remote.answer(
                Seat.SECOND, done(remote.takeBack(Seat.FIRST)).proposal().orElseThrow(), true));
        play(remote, "k11");
        done(remote.resign(Seat.SECOND));
        done(remote.answer(
                Seat.SECOND, done(remote.offerRematch(Seat.FIRST)).proposal().orElseThrow(), true));
        play(remote, "a1");
        following.close();

        assertThat(engine.autosaves().unfinished()).isEmpty();
        assertThat(engine.autosaves().recent())
                .map(saved -> engine.autosaves().resume(saved).value().snapshot())
                .map(game -> game.name(Seat.FIRST) + " " + moves(game) + " " + game.status())
                .containsExactlyInAnyOrder("Ann h8 i9 k11 OVER", "Player 2 a1 PLAYING");
    }

    private Game resumeLatest() {
        return engine.autosaves().resume(engine.autosaves().unfinished().get(0)).value();
    }

    private Path only(String folder) {
        File[] files = home.resolve(folder).toFile().listFiles();
        assertThat(files).hasSize(1);
        return files[0].toPath();
    }
}
