package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.game.Game;
import gomoku.api.game.SavedGame;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.engine.store.JournalBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AutosaveTest extends EngineFixture {
    @Test
    void aGameComesBackWithItsSeatsOpeningVariationsAndClocks() {
        Game game = start(against("hasty")
                .name(Seat.FIRST, "李\n\"雷\"")
                .rule("renju")
                .opening(Optional.of("pie"))
                .timeControl(clock("60s+2s"))
                .autosave(true));
        time.advance("7s");
        play(game, "h8 f10 i8 k12");
        await(game, now -> now.personToAct().isPresent());
        done(game.takeBack(Seat.FIRST));
        play(game, "k13");
        Snapshot before = await(game, now -> now.personToAct().isPresent());
        time.advance("3s");
        game.close();
        engine.close();

        engine = engineAt(home);
        SavedGame saved = engine.autosaves().unfinished().get(0);
        Snapshot after = engine.autosaves().resume(saved).value().snapshot();
        assertThat(saved.summary()).isEqualTo("李 \"雷\" v The hasty, Renju 15x15, 5 moves, unfinished");
        assertThat(after.state()).isEqualTo(before.state());
        assertThat(after.record().root().hasSameTreeAs(before.record().root())).isTrue();
        assertThat(after.name(Seat.FIRST)).isEqualTo("李\n\"雷\"");
        assertThat(after.settings().player(Seat.SECOND)).isEqualTo("hasty");
        assertThat(after.takeBacksLeft()).hasValue(4);
        assertThat(clocks(after)).isEqualTo("54s 64s");
    }

    @Test
    void aJournalCutAtAnyByteLosesAtMostTheActionInFlight() throws IOException {
        Game game = start(
                twoPeople().name(Seat.FIRST, "小明").timeControl(clock("5m")).autosave(true));
        TreeMap<Long, String> movesByLength = new TreeMap<>();
        for (String step : List.of("h8", "i9", "j10", "back", "k11")) {
            time.advance("1s");
            Snapshot now = step.equals("back")
                    ? done(game.answer(
                            Seat.SECOND,
                            done(game.takeBack(Seat.FIRST)).proposal().orElseThrow(),
                            true))
                    : play(game, step);
            movesByLength.put(Files.size(journalIn("autosave")), moves(now));
        }
        game.close();
        Path journal = engine.autosaves().unfinished().get(0).file();
        byte[] whole = Files.readAllBytes(journal);

        for (int length = 0; length <= whole.length; length++) {
            Map.Entry<Long, String> complete = movesByLength.floorEntry((long) length);
            String expected = complete == null ? "" : complete.getValue();
            assertThat(JournalBytes.movesIn(Arrays.copyOf(whole, length))).isEqualTo(expected);
            if (!isWorthPlayingOn(whole, length)) {
                continue;
            }
            // Overwriting would make some file systems wait for the disk each time.
            Files.delete(journal);
            Files.write(journal, Arrays.copyOf(whole, length));
            List<SavedGame> offered = engine.autosaves().unfinished();
            if (complete == null && offered.isEmpty()) {
                continue;
            }
            try (Game resumed = engine.autosaves().resume(offered.get(0)).value()) {
                assertThat(moves(resumed.snapshot())).isEqualTo(expected);
                play(resumed, "a1");
            }
            try (Game again = engine.autosaves().resume(offered.get(0)).value()) {
                assertThat(moves(again.snapshot())).endsWith("a1");
            }
            assertThat(engine.autosaves().unfinished()).hasSize(1);
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void everythingThatAFileSaysSurvivesTheJournal() {
        Node annotated = Node.of(Action.place(Point.of("h8")), Colour.WHITE)
                .withComment("好棋\r\n\\")
                .withMarks(List.of(Mark.label(new Point(30, -2), "A"), Mark.of(Point.of("a1"), Mark.Shape.CROSS)))
                .withProperties(Map.of("XY", List.of("1", "")));
        Node deep = Node.chain(Collections.nCopies(50_000, Node.EMPTY));
        Node root = Node.EMPTY
                .withSetUp(new SetUp(List.of(Point.of("c3")), List.of(), List.of(), Optional.of(Colour.WHITE)))
                .withChildren(List.of(annotated, deep));
        Game game = engine.games()
                .open(
                        GameRecord.builder(15, "freestyle").root(root).build(),
                        twoPeople().autosave(true).build())
                .value();
        Snapshot before = play(game, "h9");
        game.close();

        Snapshot after = resumeLatest().snapshot();
        assertThat(after.record().root().hasSameTreeAs(before.record().root())).isTrue();
    }

    @Test
    void aBoardThatWasOnlyLookedAtLeavesNothing() {
        start(against("hasty").autosave(true)).close();
        GameRecord finished = GameRecord.builder(15, "freestyle")
                .actions(MoveList.parse(BLACK_WINS).value())
                .build();
        engine.games()
                .open(finished, twoPeople().autosave(true).build())
                .value()
                .close();

        assertThat(engine.autosaves().unfinished()).isEmpty();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void finishedAndShelvedGamesAreKeptButNotOffered() {
        Game finished = start(twoPeople().autosave(true));
        play(finished, BLACK_WINS);
        finished.close();
        Game shelved = start(twoPeople().autosave(true));
        play(shelved, "h8");
        shelved.shelve();

        assertThat(engine.autosaves().unfinished()).isEmpty();
        assertThat(engine.autosaves().recent())
                .map(saved ->
                        engine.autosaves().resume(saved).value().snapshot().status())
                .containsExactlyInAnyOrder(Status.OVER, Status.PLAYING);
    }

    @Test
    void aRematchHasItsOwnJournalAndKeepsTheScore() {
        Game game = start(against("hasty").autosave(true));
        play(game, "h8");
        done(game.resign(Seat.FIRST));
        done(game.offerRematch(Seat.FIRST));
        awaitMoves(game, "a1");
        game.close();

        assertThat(engine.autosaves().recent()).hasSize(1);
        assertThat(resumeLatest().snapshot().score(Seat.FIRST)).isEqualTo(1);
    }

    @Test
    void aHostedGameThatIsReopenedFromTheRecentOnesIsOfferedBackLikeAnyOther() {
        Game hosted = start(twoPeople().custody(Optional.of("a host's")).autosave(true));
        play(hosted, "h8");
        hosted.shelve();

        try (Game reopened =
                engine.autosaves().resume(engine.autosaves().recent().get(0)).value()) {
            assertThat(play(reopened, "h9").settings().custody()).isEmpty();
        }

        assertThat(engine.autosaves().inCustody()).isEmpty();
        assertThat(moves(resumeLatest().snapshot())).isEqualTo("h8 h9");
    }

    @Test
    void anOfferFromBeforeARestartIsNotMistakenForALaterOne() {
        Game game = start(twoPeople().autosave(true));
        play(game, "h8");
        long serial = done(game.takeBack(Seat.FIRST)).proposal().orElseThrow().serial();
        game.close();

        assertThat(done(resumeLatest().offerDraw(Seat.FIRST))
                        .proposal()
                        .orElseThrow()
                        .serial())
                .isNotEqualTo(serial);
    }

    @Test
    void aGameThatIsOpenIsOfferedToNobodyElse() {
        Game game = start(twoPeople().autosave(true));
        play(game, "h8");
        try (Standalone other = engineAt(home)) {
            assertThat(other.autosaves().unfinished()).isEmpty();
            game.close();
            SavedGame saved = engine.autosaves().unfinished().get(0);

            assertThat(other.autosaves().resume(saved).isAccepted()).isTrue();
            assertThat(engine.autosaves().resume(saved).refusal()).contains("already open");
        }
    }

    @Test
    void aGameWhosePluginsAreGoneComesBackWaitingForThem() {
        Game game = start(against("puppet").rule("renju").autosave(true));
        play(game, "h8");
        puppet.nextCall().answer("h9");
        awaitMoves(game, "h8 h9");
        game.close();
        engine.remove(puppet);
        engine.remove(renju);

        Game resumed = resumeLatest();
        assertThat(resumed.snapshot().status()).isEqualTo(Status.SUSPENDED);
        engine.add(renju);
        assertThat(moves(await(resumed, Status.SEAT_VACANT))).isEqualTo("h8 h9");
    }

    @Test
    void aHomeThatCannotBeWrittenIsReportedOnceAndCaughtUpWithLater() throws IOException {
        Path inTheWay = Files.createFile(home.resolve("autosave"));
        Game game = start(twoPeople().autosave(true));
        play(game, "h8 i9 j10");
        assertThat(problems).singleElement().asString().contains("cannot be saved", "is not a folder");

        Files.delete(inTheWay);
        play(game, "k11");
        game.close();
        assertThat(moves(resumeLatest().snapshot())).isEqualTo("h8 i9 j10 k11");
    }

    @Test
    void aJournalFromANewerVersionIsRefusedAndLeftAlone() throws IOException {
        Path newer = Files.createDirectories(home.resolve("autosave")).resolve("next.journal");
        Files.writeString(newer, "{\"journal\":2}\n");

        assertThat(engine.autosaves().unfinished()).isEmpty();
        assertThat(engine.autosaves().unfinished()).isEmpty();
        assertThat(problems).singleElement().asString().contains("next.journal", "newer Gomoku");
        assertThat(newer).hasContent("{\"journal\":2}\n");
    }

    @Test
    void aDamagedLineEndsTheGameThereAndTheWholeFileIsKept() throws IOException {
        Game game = start(twoPeople().autosave(true));
        play(game, "h8 i9 j10");
        game.close();
        Path journal = engine.autosaves().unfinished().get(0).file();
        String damaged = Files.readString(journal).replace("\"i9\"", "\"i9");
        Files.writeString(journal, damaged);

        assertThat(moves(play(resumeLatest(), "a1"))).isEqualTo("h8 a1");
        assertThat(problems).singleElement().asString().contains("line 4");
        assertThat(Path.of(journal + ".damaged")).hasContent(damaged);
    }

    /** Every cut is read, but only those around a line end and a few others go through the disk and a live game. */
    private static boolean isWorthPlayingOn(byte[] journal, int length) {
        return length % 50 == 0
                || IntStream.range(Math.max(0, length - 2), Math.min(journal.length, length + 1))
                        .anyMatch(at -> journal[at] == '\n');
    }

    private Game resumeLatest() {
        return engine.autosaves().resume(engine.autosaves().unfinished().get(0)).value();
    }

    private Path journalIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(home.resolve(folder))) {
            return files.findAny().orElseThrow();
        }
    }
}
