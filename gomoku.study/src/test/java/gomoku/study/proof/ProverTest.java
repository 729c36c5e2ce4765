package gomoku.study.proof;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiOptions;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.study.Solver;
import gomoku.records.RecordService;
import gomoku.records.sgf.SgfFormat;
import gomoku.study.WithStudy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProverTest extends WithStudy {
    /** Black wins with open threes, and White has a four to throw in. */
    private static final String THREES = "h8 a1 i8 a2 j9 a3 j10 o15";

    @TempDir
    Path folder;

    @Test
    void aStoppedProofGoesOnFromItsFileUntilEveryDefenceIsRefuted() {
        ProofGoal goal = new ProofGoal(open("freestyle", THREES).position(), Colour.BLACK);
        Path file = folder.resolve("win.lib");
        AtomicInteger steps = new AtomicInteger();
        ProofProgress stopped = prover().prove(
                        job(goal, file), progress -> steps.incrementAndGet(), () -> steps.get() > 2)
                .value();
        assertThat(stopped.state()).isEqualTo(ProofProgress.State.OPEN);

        service.memory().storage().clear();
        steps.set(0);
        ProofProgress done = prover().prove(
                        job(prover().goalOf(file).value(), file),
                        progress -> steps.addAndGet(progress.state() == ProofProgress.State.CHECKING ? 0 : 1),
                        () -> false)
                .value();

        assertThat(done.state()).isEqualTo(ProofProgress.State.PROVED);
        assertThat(done.positions() - steps.get()).isEqualTo(stopped.positions());
        Referee referee = goal.subject().referee(engine.boards()).value();
        Node tree = ProofFile.read(file, records, engine.boards()).value().tree();
        Set<Board> spelt = new HashSet<>();
        Set<Board> cut = new HashSet<>();
        assertWins(referee, GameState.of(goal.subject().position()), tree, spelt, cut);
        assertThat(spelt).containsAll(cut);
    }

    @ParameterizedTest
    @ValueSource(strings = {"noted.sgf", "noted.lib"})
    void whatTheUserAddedToAProofStaysWhenItGoesOn(String name) {
        ProofGoal goal = new ProofGoal(open("freestyle", THREES).position(), Colour.BLACK);
        Path file = folder.resolve(name);
        workBriefly(goal, file);
        GameRecord saved =
                ProofFile.read(file, records, engine.boards()).value().whole();
        List<Node> line = new ArrayList<>(saved.root().mainLine().subList(0, 10));
        Node attack = line.get(9).withComment(line.get(9).comment() + " The key [1].");
        Node start = line.get(8)
                .withMarks(List.of(Mark.label(Point.of("c3"), "A")))
                .withChildren(List.of(attack, Node.of(Action.place(Point.of("n2")), Colour.BLACK)));
        line.set(1, line.get(1).withComment("Mine"));
        for (int i = 7; i >= 0; i--) {
            start = line.get(i).withChildren(List.of(start));
        }
        records.write(List.of(saved.toBuilder().root(start).build()), file).value();

        workBriefly(goal, file);
        workBriefly(goal, file);

        ProofFile.SavedProof proof =
                ProofFile.read(file, records, engine.boards()).value();
        assertThat(proof.whole().root().mainLine().get(1).comment()).isEqualTo("Mine");
        assertThat(proof.tree().comment()).containsOnlyOnce("[proof: ").containsOnlyOnce("[proof black");
        assertThat(proof.tree().marks()).containsExactly(Mark.label(Point.of("c3"), "A"));
        assertThat(proof.tree().children()).hasSize(2);
        assertThat(proof.tree().children().get(0).comment())
                .containsOnlyOnce("The key [1].")
                .containsOnlyOnce("[proof: ");
    }

    private void workBriefly(ProofGoal goal, Path file) {
        AtomicInteger steps = new AtomicInteger();
        prover().prove(
                        job(goal, file),
                        progress -> steps.addAndGet(progress.state() == ProofProgress.State.CHECKING ? 0 : 1),
                        () -> steps.get() > 2)
                .value();
    }

    @Test
    void checkpointsKeepAnEarlierVersionOnlyOfWhatSomeoneElseWrote() throws IOException {
        Path file = folder.resolve("growing.sgf");
        RecordService keeping = new RecordService(engine.boards(), engine.settings(), engine.notices());
        keeping.addFormat(new SgfFormat());
        Checkpoints checkpoints = new Checkpoints(keeping, file);
        checkpoints.save(record("freestyle", "h8"));
        checkpoints.save(record("freestyle", "h8 i9"));
        assertThat(file).content().contains("W[ig]");
        assertThat(keeping.earlierVersions()).isEmpty();

        Files.writeString(file, "my notes");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        checkpoints.save(record("freestyle", "h8 i9 j7"));
        assertThat(keeping.earlierVersions())
                .singleElement()
                .satisfies(version -> assertThat(version.copy()).hasContent("my notes"));
    }

    @Test
    void aLostPositionIsNotProvedAndNoOtherFileIsReplaced() throws IOException {
        ProofGoal goal =
                new ProofGoal(open("freestyle", "h8 a1 i8 a15 j8 o1 k8").position(), Colour.WHITE);
        Path file = folder.resolve("none.sgf");
        assertThat(prover().prove(job(goal, file), progress -> {}, () -> false)
                        .value()
                        .state())
                .isEqualTo(ProofProgress.State.NOT_FOUND);

        ProofGoal other = new ProofGoal(goal.subject(), Colour.BLACK);
        assertThat(prover().prove(job(other, file), progress -> {}, () -> false).refusal())
                .contains("another proof");
        records.write(List.of(record("freestyle", "h8")), file);
        String mine = Files.readString(file);
        assertThat(prover().prove(job(goal, file), progress -> {}, () -> false).refusal())
                .contains("not a proof");
        assertThat(file).hasContent(mine);
    }

    /** Black must have one move everywhere, and any move of White's that the tree lacks must lose to fours. */
    private void assertWins(Referee referee, GameState state, Node node, Set<Board> spelt, Set<Board> cut) {
        if (state.position().toMove() == Colour.BLACK && winsByFours(referee, state)) {
            return;
        }
        (node.children().isEmpty() ? cut : spelt).add(state.board());
        List<Point> unlisted = new ArrayList<>(state.board().vacantPoints());
        for (Node child : node.children()) {
            unlisted.remove(child.action().flatMap(Action::point).orElseThrow());
            assertWins(referee, child.applyTo(state, referee).value(), child, spelt, cut);
        }
        if (state.position().toMove() == Colour.WHITE && !node.children().isEmpty()) {
            assertThat(unlisted)
                    .allMatch(point -> winsByFours(
                            referee, referee.apply(state, Action.place(point)).value()));
        }
    }

    private boolean winsByFours(Referee referee, GameState state) {
        return solver.attack(referee.rules(), state.position(), Solver.Means.FOURS, () -> false)
                .isWin();
    }

    private Prover prover() {
        return new Prover(engine.boards(), engine.catalog(), service, solver, records);
    }

    private static Prover.ProofJob job(ProofGoal goal, Path file) {
        return new Prover.ProofJob(goal, file, Duration.ofMinutes(1), AiOptions.DEFAULT);
    }
}
