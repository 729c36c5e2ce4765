package gomoku.lab.study;

import gomoku.ai.minimax.MinimaxAi;
import gomoku.api.analysis.FirstMoves;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.RuleSet;
import gomoku.engine.Standalone;
import gomoku.lab.records.Library;
import gomoku.lab.runtime.Samples;
import gomoku.rules.renju.Renju;
import gomoku.study.RuledPosition;
import gomoku.study.analysis.AnalysisLimits;
import gomoku.study.analysis.AnalysisService;
import gomoku.study.analysis.LiveAnalysis;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.TreeLayout;
import gomoku.testkit.Scratch;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/** Times the study board without its widgets: the first result of the analysis, and a million-node library. */
public final class StudyFigures {
    private static final int POSITIONS = 100;
    private static final int LIBRARY_NODES = 1_000_000;
    private static final int STEPS = 1_000;
    private static final int FRAME_MILLIS = 16;

    /** How long each position stays on the board after its first result, so that there is a search to stop. */
    private static final int DWELL_MILLIS = 50;

    private StudyFigures() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Renju renju = new Renju();
        try (Scratch scratch = new Scratch();
                Standalone engine = new Standalone(scratch.folder()).add(renju, new MinimaxAi())) {
            System.out.println(firstResults(engine, renju));
            browse(engine.boards());
        }
    }

    private static Samples firstResults(Standalone engine, RuleSet rules) throws InterruptedException {
        List<Position> positions = Stream.generate(new OwnGames(rules, 500, 3)::next)
                .flatMap(game -> game.moments().stream().map(OwnGames.Moment::position))
                .limit(POSITIONS)
                .toList();
        Samples samples = new Samples("First result of the analysis", "ms", 200);
        BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
        try (AnalysisService service = new AnalysisService(engine.aiRunner());
                LiveAnalysis analysis =
                        new LiveAnalysis(service, engine.boards(), tasks::add, () -> tasks.add(() -> {}))) {
            for (Position position : positions) {
                long start = System.nanoTime();
                analysis.follow(new LiveAnalysis.Request(
                        "minimax", new RuledPosition(rules.id(), position), AnalysisLimits.USUAL, FirstMoves.ALL));
                while (analysis.lines().isEmpty() && analysis.problem().isEmpty()) {
                    tasks.take().run();
                }
                if (analysis.lines().isEmpty()) {
                    throw new IllegalStateException(analysis.problem());
                }
                samples.addTime(start, System.nanoTime());
                Thread.sleep(DWELL_MILLIS);
            }
        }
        return samples;
    }

    private static void browse(BoardService boards) {
        Notebook notebook = new Notebook(boards, Library.of(LIBRARY_NODES, boards), refusal -> {}, () -> {});
        Random random = new Random(1);
        List<Runnable> steps = List.of(
                notebook::back,
                notebook::forward,
                notebook::toEnd,
                () -> notebook.goTo(List.of(0)),
                () -> notebook.switchVariation(1));
        List<Runnable> edits = List.of(
                notebook::promote,
                notebook::undo,
                () -> notebook.comment("Note " + random.nextInt()),
                () -> notebook.play(new Point(random.nextInt(3), random.nextInt(3)), false));
        Samples stepping = new Samples("Step and lay out, 1,000,000 nodes", "ms", FRAME_MILLIS);
        Samples editing = new Samples("Edit and lay out, 1,000,000 nodes", "ms", FRAME_MILLIS);
        for (int round = 0; round < STEPS; round++) {
            time(steps.get(random.nextInt(steps.size())), notebook, stepping);
            time(edits.get(random.nextInt(edits.size())), notebook, editing);
        }
        System.out.println(stepping);
        System.out.println(editing);
    }

    private static void time(Runnable action, Notebook notebook, Samples samples) {
        long start = System.nanoTime();
        action.run();
        var unused = new TreeLayout(notebook).current();
        samples.addTime(start, System.nanoTime());
    }
}
