package gomoku.ui.swt.study;

import gomoku.ai.minimax.MinimaxAi;
import gomoku.ai.minimax.SolverService;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.record.GameRecord;
import gomoku.api.study.Solver;
import gomoku.records.RecordService;
import gomoku.rules.gomoku.Standard;
import gomoku.study.review.ReviewService;
import gomoku.ui.swt.model.WithDesk;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A study board on the real engine, solver and reviewer, with no display. */
abstract class WithStudy extends WithDesk {
    final Solver solver = new SolverService();
    Study study;

    @BeforeEach
    void openStudy() {
        engine.add(new MinimaxAi(), new Standard());
        desk.services().addSolver(solver);
        desk.services().addReviewer(new ReviewService(engine.boards(), engine.catalog(), engine.aiRunner(), solver));
        desk.services().addRecords(RecordService.standalone(engine.boards()));
        study = new Study(desk);
    }

    @AfterEach
    void closeStudy() {
        study.close();
    }

    static GameRecord record(String rule, String moves) {
        return GameRecord.builder(15, rule)
                .actions(MoveList.parse(moves).value())
                .build();
    }

    static List<Point> points(String moves) {
        return MoveList.parse(moves).value().stream()
                .map(action -> action.point().orElseThrow())
                .toList();
    }

    Notebook open(String rule, String moves) {
        return open(record(rule, moves));
    }

    Notebook open(GameRecord record) {
        study.notebookDocument().open(record, Optional.empty(), () -> {});
        return study.notebook();
    }

    void tryMoves(String moves) {
        points(moves).forEach(point -> study.notebook().play(point, false));
    }

    /** The moves that lead to the position on the study board. */
    String line() {
        return study.situation().position().moves().stream().map(Move::toString).collect(Collectors.joining(" "));
    }
}
