package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.api.board.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best moves on a board of one size, by deepening a search until its limits are reached.
 *
 * <p>Extra threads (lazy SMP) search the same position, every other one a depth ahead, and all go on from the deepest
 * iteration that any has finished. They live for one search, so an idle engine holds no thread. One engine serves one
 * caller at a time.
 */
public final class SearchEngine implements Searcher {
    /** Once a result is proved, this many more depths look for a quicker win or a longer defence. */
    private static final int DEPTHS_AFTER_PROOF = 4;

    /** A move that has no alternative is searched only to have a score to show. */
    private static final int DEPTH_WITHOUT_CHOICE = 4;

    private static final long SOLVER_MEMORY = 16 << 20;
    private static final long TABLE_BYTES_PER_NODE = 32;
    private static final long NANOS_PER_NODE = 1000;
    private static final long FIRST_TABLE_BYTES = 4 << 20;
    private static final int TABLE_GROWTH = 4;
    private static final int GROWTH_MILLIS = 40;
    private static final int GROWTH_MILLIS_PER_MEGABYTE = 4;

    private final List<Worker> workers = new ArrayList<>();
    private final Team team;
    private final long memory;
    private @Nullable TranspositionTable table;

    /**
     * An engine whose hash table will not outgrow the given number of bytes. The search asks the evaluators, while the
     * threat solver, which needs speed more than accuracy, orders its moves by the classical evaluation.
     */
    public SearchEngine(Evaluation evaluation, Evaluator.Factory evaluators, int size, int threads, long memory) {
        this(evaluation, evaluators, Selectivity.of(evaluators), size, threads, memory);
    }

    /** An engine with other search parameters than the shipped ones, as a tuner needs. */
    public SearchEngine(
            Evaluation evaluation,
            Evaluator.Factory evaluators,
            Selectivity selectivity,
            int size,
            int threads,
            long memory) {
        this.memory = memory;
        team = new Team(evaluators, selectivity, threads);
        long solverMemory = Math.min(SOLVER_MEMORY, memory / (8L * threads));
        for (int i = 0; i < threads; i++) {
            workers.add(new Worker(size, evaluation, evaluators, selectivity, team, solverMemory));
        }
    }

    @Override
    public List<PvLine> search(Position position, SearchRequest request) {
        return search(Histories.of(position), request);
    }

    /**
     * Returns the best lines, best first: at least one, however soon the search is stopped.
     *
     * @param history the moves that lead to the position, which must be neither full nor decided
     */
    public List<PvLine> search(int[] history, SearchRequest request) {
        TranspositionTable shared = tableFor(request);
        shared.startSearch();
        team.startSearch();
        Worker main = workers.get(0);
        main.start(history, request, shared, request::isSpent);
        int last =
                main.hasChoice() || !request.stopEarly ? request.depth : Math.min(request.depth, DEPTH_WITHOUT_CHOICE);
        var finished = new AtomicBoolean();
        var helpers = new ArrayList<Thread>();
        try {
            for (int i = 1; i < workers.size(); i++) {
                workers.get(i).start(history, request, shared, nodes -> finished.get());
                helpers.add(startHelper(i, last));
            }
            deepen(main, last, shared, request);
        } finally {
            finished.set(true);
            helpers.forEach(SearchEngine::await);
        }
        return request.lines == 1 ? List.of(deepestLine()) : main.best(nodes());
    }

    /** The main thread's line, unless a helper has a win or has got deeper, and no proof bears on that. */
    private PvLine deepestLine() {
        Worker main = workers.get(0);
        PvLine best = main.best(nodes()).get(0);
        for (Worker helper : workers.subList(1, workers.size())) {
            PvLine line = helper.best(nodes()).get(0);
            if ((line.depth() > best.depth() || Score.isWin(line.score()))
                    && !Score.isProved(best.score())
                    && !main.hasRefuted(line.move())) {
                best = line;
            }
        }
        return best;
    }

    private void deepen(Worker main, int last, TranspositionTable shared, SearchRequest request) {
        int unprovedDepth = 0;
        for (int depth = 0; depth < last; ) {
            depth = main.deepen(depth + 1);
            if (depth == 0) {
                return;
            }
            List<PvLine> lines = main.best(nodes());
            request.listener.accept(lines);
            PvLine best = lines.get(0);
            boolean proved = Score.isProved(best.score())
                    && Score.isProved(lines.get(lines.size() - 1).score());
            unprovedDepth = proved ? unprovedDepth : depth;
            boolean settled = depth - unprovedDepth > DEPTHS_AFTER_PROOF
                    && (request.stopEarly || depth >= Math.abs(Score.plies(best.score())));
            if (settled || !request.time.allowsDeeper(best.move(), best.score())) {
                return;
            }
            makeRoom(shared, request);
        }
    }

    private Thread startHelper(int index, int last) {
        Worker helper = workers.get(index);
        int stride = 1 + index % 2;
        var thread = new Thread(
                () -> {
                    int depth = 0;
                    do {
                        depth = helper.deepen(Math.min(last, depth + stride));
                    } while (depth > 0 && depth < last);
                },
                "minimax-helper-" + index);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** A helper ends within microseconds, and its board must not be reused before, so an interrupt has to wait. */
    private static void await(Thread helper) {
        boolean interrupted = false;
        while (helper.isAlive()) {
            try {
                helper.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * The table starts small. Allocating 64 MB takes a full garbage collection and some 50 ms more, in which no search
     * can stop, and most searches never fill it.
     */
    private TranspositionTable tableFor(SearchRequest request) {
        long wanted = Math.min(FIRST_TABLE_BYTES, usefulBytes(request));
        if (table == null || table.bytes() < TranspositionTable.fit(wanted)) {
            table = new TranspositionTable(wanted);
        }
        return table;
    }

    /** Grows a crowded table, unless the pause might come too near the end of the time. */
    private void makeRoom(TranspositionTable shared, SearchRequest request) {
        long bytes = TranspositionTable.fit(Math.min(TABLE_GROWTH * shared.bytes(), usefulBytes(request)));
        if (bytes > shared.bytes()
                && shared.isCrowded()
                && !request.isStopped()
                && request.time.millisLeft() > GROWTH_MILLIS + (bytes >> 20) * GROWTH_MILLIS_PER_MEGABYTE) {
            shared.grow(bytes, request::isStopped);
        }
    }

    private long usefulBytes(SearchRequest request) {
        long nodes = Math.min(request.nodes, request.time.limit() / NANOS_PER_NODE);
        return Math.min(memory, Math.min(nodes, memory) * workers.size() * TABLE_BYTES_PER_NODE);
    }

    private long nodes() {
        long nodes = 0;
        for (Worker worker : workers) {
            nodes += worker.nodes();
        }
        return nodes;
    }
}
