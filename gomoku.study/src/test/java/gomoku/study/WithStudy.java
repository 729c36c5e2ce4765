package gomoku.study;

import gomoku.ai.basic.BlockerAi;
import gomoku.ai.minimax.MinimaxAi;
import gomoku.ai.minimax.SolverService;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.study.Solver;
import gomoku.engine.Standalone;
import gomoku.records.RecordService;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.renju.Renju;
import gomoku.study.analysis.AnalysisService;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.Study;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.MessageStack;
import gomoku.support.ui.ProgressTasks;
import gomoku.testkit.ManualUiThread;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A study on the real engine, solver and file formats, with no window. */
public abstract class WithStudy {
    protected final ManualUiThread ui = new ManualUiThread();
    protected final MessageStack messages = new MessageStack(ui);
    protected final BackgroundTasks tasks = new BackgroundTasks(ui, messages);
    protected final Solver solver = new SolverService();
    protected Consumer<Runnable> askBeforeDiscarding = Runnable::run;
    protected Standalone engine;
    protected AnalysisService service;
    protected Records records;
    protected Study study;

    @BeforeEach
    protected void openStudy(@TempDir Path home) {
        engine = new Standalone(home)
                .add(new Freestyle(), new Standard(), new Renju(), new BlockerAi(), new MinimaxAi());
        service = AnalysisService.standalone(engine.aiRunner(), solver);
        records = RecordService.standalone(engine.boards());
        study = newStudy();
    }

    @AfterEach
    protected void closeStudy() {
        tasks.close();
        service.close();
        engine.close();
    }

    protected Study newStudy() {
        return new Study(engine.boards(), messages::refuse, step -> askBeforeDiscarding.accept(step));
    }

    protected ProgressTasks progressTasks() {
        return new ProgressTasks(ui, messages, tasks, () -> {});
    }

    protected static GameRecord record(String rule, String moves) {
        return GameRecord.builder(15, rule)
                .actions(MoveList.parse(moves).value())
                .build();
    }

    protected static List<Point> points(String moves) {
        return MoveList.parse(moves).value().stream()
                .map(action -> action.point().orElseThrow())
                .toList();
    }

    protected Notebook open(String rule, String moves) {
        return open(record(rule, moves));
    }

    protected void tryMoves(String moves) {
        points(moves).forEach(point -> study.notebook().play(point, false));
    }

    protected Notebook open(GameRecord record) {
        study.open(record, Optional.empty(), () -> {});
        return study.notebook();
    }

    /** The moves that lead to the cursor. */
    protected String line() {
        return movesOf(study.notebook().position());
    }

    protected static String movesOf(RuledPosition shown) {
        return shown.position().moves().stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    protected void await(String what, Callable<Boolean> condition) {
        ui.await(what, condition);
    }

    protected String message() {
        return messages.current().map(MessageStack.Entry::text).orElse("");
    }
}
