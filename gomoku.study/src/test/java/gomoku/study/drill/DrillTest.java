package gomoku.study.drill;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.study.book.Repertoire;
import gomoku.study.book.RepertoireMove;
import gomoku.study.notebook.WithTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrillTest extends WithTrees {
    private static final String KAGETSU = ";B[h8];W[h9];B[i9]";

    @TempDir
    Path home;

    private Instant now = Instant.parse("2030-01-01T20:00:00Z");
    private final RandomGenerator chance = new SplittableRandom(1);

    @Test
    void aMoveOutsideTheLibraryIsToldWithWhatItHasAndCountsOnce() {
        Drill drill = drill(KAGETSU + ";W[g7]C[Take care]LB[j10:A][a1:c](;B[j10];W[a2];B[a3])(;B[a1])");
        assertThat(DrillWords.of(drill).comment()).isEmpty();
        drill.play(Point.of("b2"));
        assertThat(DrillWords.of(drill).toString())
                .contains("b2 leaves your library", "j10 (A)", "Take care")
                .doesNotContain("a1");
        drill.play(Point.of("a1"));
        assertThat(DrillWords.of(drill).headline()).isEqualTo("Your library marks a1 as losing");
        assertThat(drill.play(Point.of("h8"))).contains("h8 is already occupied.");
        finish(drill, "");
        assertThat(DrillWords.of(drill).remark()).isEqualTo("You knew 1 of 2.");
        assertThat(drill.tally().counts()).isEqualTo(Map.of(Mastery.MISSED, 1, Mastery.KNOWN, 1));
    }

    @Test
    void aRightMoveIsNamedWithItsLabelAndADoubtfulOneIsNotPraised() {
        String library = KAGETSU + ";W[g7]LB[j10:C+][a1:F][a2:E](;B[j10];W[o1])(;B[a1];W[o1])(;B[a2])";
        Drill sound = drill(library);
        sound.play(Point.of("j10"));
        assertThat(DrillWords.of(sound).remark()).startsWith("Yes, j10 (C+). There was also");
        Drill doubtful = drill(library);
        doubtful.play(Point.of("a1"));
        assertThat(DrillWords.of(doubtful).remark()).isEqualTo("Your library doubts a1 (F), and prefers j10 (C+).");
    }

    /** The keys are literal, because users have them stored. */
    @Test
    void storedAnswersAreReadAfterAnEditorAndDamagedLinesAreNamed() throws IOException {
        Files.writeString(
                home.resolve("drills.txt"),
                "\uFEFF2026-12-31T12:38:18.856Z\t164c6e12d428aee7 missed \r\n\r\n2026-12-31T12:39:00Z 164c\r\nright");
        DrillLog log = log();
        assertThat(log.read().value().orElseThrow()).contains("2 lines", "drills.txt", "line 3");
        assertThat(log.mastery(Repertoire.keyOf(position("h8")))).isEqualTo(Mastery.MISSED);
    }

    @Test
    void aMirrorImageAndATranspositionStayInTheLibrary() {
        Drill mirrored = drill(";B[h8];W[h9];B[h10];W[h11];B[i9];W[j8];B[k7]");
        mirrored.play(Point.of("g9"));
        mirrored.reply();
        assertThat(mirrored.moves()).extracting(RepertoireMove::point).containsExactly(Point.of("e7"));

        Drill transposed = drill(KAGETSU + ";W[a1];B[b1](;W[a3];B[b3])(;W[a5];B[b5];W[a3];B[b3];W[a7];B[b7])");
        assertThat(transposed.scope().library().moveInto(position("h8 h9 i9 a1 b1 a3 b3 a5 b5")))
                .isPresent();
        assertThat(transposed.scope().library().moveInto(position("h8 h9 i9 a1 b1 a3 b3 a5 b7")))
                .isEmpty();
    }

    @Test
    void everyLineComesUpBeforeAKnownOneIsRepeated() {
        Drill drill = drill(fan(12));
        for (int line = 0; line < 12; line++) {
            finish(drill, "");
            drill.nextLine();
        }
        assertThat(drill.tally()).isEqualTo(new DrillTally(Map.of(Mastery.KNOWN, 12), true));
    }

    @Test
    void aMissedLineComesBackMoreOftenAndThenAtGrowingIntervals() {
        Drill drill = drill(fan(12));
        int missedLines = 0;
        for (int line = 0; line < 60; line++) {
            finish(drill, "a5");
            missedLines += drill.missed();
            drill.nextLine();
        }
        assertThat(missedLines).isGreaterThan(30);
        assertThat(drill.tally().known()).isEqualTo(11);

        finish(drill, "");
        assertThat(dueAfter(Duration.ofMinutes(11))).isEqualTo(1);
        assertThat(dueAfter(Duration.ofDays(1))).isEqualTo(12);
        assertThat(dueAfter(Duration.ofDays(1))).isZero();
        assertThat(dueAfter(Duration.ofDays(2))).isEqualTo(12);
    }

    @Test
    void aMissOutlastsARestartADamagedLogAndATurnedAndReorderedLibrary() throws IOException {
        Drill before = drill(KAGETSU + ";W[a1];B[b1];W[a3];B[b3]");
        finish(before, "a3");
        Files.write(home.resolve("drills.txt"), new byte[] {'\n', '2', '0', (byte) 0xFF}, StandardOpenOption.APPEND);

        Drill after = drill(";B[h8];W[h9];B[g9](;W[e5];B[e6])(;W[o3](;B[c3])(;B[n1];W[o1];B[n3]))");
        // Its own choice of n1 is made for the user, who might always choose c3.
        assertThat(after.position()).isEqualTo(position("h8 h9 g9 o3 n1 o1"));
        assertThat(DrillWords.of(after).remark()).contains("missed");
        finish(after, "");
        assertThat(drill(KAGETSU + ";W[a1];B[b1];W[a3];B[b3]").tally().count(Mastery.RELEARNT))
                .isEqualTo(1);
    }

    @Test
    void inALibraryTooLargeToMapADeepMissIsFoundAgain() {
        StringBuilder tree = new StringBuilder(KAGETSU);
        List<Point> rim = Board.empty(15).vacantPoints().stream()
                .filter(point -> point.row() % 2 == 0 && point.row() < 6 && point.column() % 2 == 0)
                .toList();
        for (Point fourth : rim) {
            tree.append("(;W[" + fourth + "];B[a15]");
            for (int column = 0; column < 15; column++) {
                for (int row = 9; row < 13; row++) {
                    tree.append("(;W[" + new Point(column, row) + "];B[c15];W[e15];B[g15];W[i15];B[k15])");
                }
            }
            tree.append(")");
        }
        GameRecord library = sgf(tree.toString());
        Drill first = drill(library);
        assertThat(first.tally().isComplete()).isFalse();
        finish(first, "i15");
        Position missed = first.position().previous().orElseThrow();

        Drill second = drill(library);
        finish(second, "");
        assertThat(second.position().previous()).contains(missed);
    }

    @Test
    void theSessionRemembersTheFileAndTheChoicesAndTakesInEdits() throws IOException {
        Path file = Files.writeString(
                home.resolve("mine.sgf"), sgfText(";B[h8];W[h9](;B[i9];W[a1])(;B[h10];W[a2];B[b2];W[a3])"));
        DrillSession session = session(file);
        assertThat(session.running().orElseThrow().choice().mine()).isEqualTo(Colour.WHITE);
        assertThat(session.running().orElseThrow().source().starts())
                .extracting(DrillSource.Start::id)
                .containsExactly("", "D1", "D4");
        DrillChoice choice = new DrillChoice(Colour.WHITE, "D1", 4);
        session.select(choice);
        await("the choice", () -> !session.isPreparing());

        DrillSession next = session(session.lastFile().orElseThrow());
        assertThat(next.running().orElseThrow().choice()).isEqualTo(choice);
        assertThat(next.running().orElseThrow().drill().tally().total()).isEqualTo(1);
        next.update(sgf(";B[h8];W[h9](;B[i9];W[a1])(;B[h10];W[a4])"), Optional.empty(), () -> {});
        await("the edit", () -> !next.isPreparing());
        assertThat(next.running().orElseThrow().drill().moves())
                .extracting(RepertoireMove::point)
                .containsExactly(Point.of("a4"));
    }

    private DrillSession session(Path file) {
        DrillSession session = new DrillSession(engine.boards(), engine.settings(), ui, messages, tasks, () -> {});
        session.open(file, records, ReadOptions.DEFAULTS, () -> {});
        await("the drill", () -> session.running().isPresent());
        return session;
    }

    /** Lets time pass, and answers whatever is then due. */
    private int dueAfter(Duration time) {
        now = now.plus(time);
        Drill drill = drill(fan(12));
        int due = drill.tally().count(Mastery.DUE);
        for (int line = 0; line < due; line++) {
            finish(drill, "");
            drill.nextLine();
        }
        assertThat(drill.tally().count(Mastery.DUE)).isZero();
        return due;
    }

    private static String fan(int lines) {
        return IntStream.rangeClosed(1, lines)
                .mapToObj(row -> "(;W[a" + row + "];B[b" + row + "])")
                .collect(Collectors.joining("", KAGETSU, ""));
    }

    /** Plays the line out, with a miss after that move of the other side. */
    private static void finish(Drill drill, String missAfter) {
        while (drill.stage() != Drill.Stage.ENDED) {
            if (drill.position().lastMove().orElseThrow().toString().equals(missAfter)) {
                drill.reveal();
            }
            drill.play(drill.moves().get(0).point());
            drill.reply();
        }
    }

    private Drill drill(String tree) {
        return drill(sgf(tree));
    }

    private Drill drill(GameRecord record) {
        Repertoire library = new Repertoire(record);
        DrillScope scope =
                new DrillScope(library, library.after(List.of(0, 0, 0)), Colour.BLACK, DrillScope.TO_THE_END);
        DrillLog log = log();
        log.read();
        Drill drill = new Drill(scope, engine.boards().referee("renju", 15).value(), log, chance, () -> false);
        drill.reply();
        return drill;
    }

    private DrillLog log() {
        return new DrillLog(
                home, () -> now, write -> assertThat(write.get().refusal()).isEmpty());
    }

    private Position position(String moves) {
        return record("renju", moves)
                .replay(engine.boards().referee("renju", 15).value())
                .value()
                .position();
    }
}
