package gomoku.ai.minimax.network;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.api.rules.RuleSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Holds the network's shortcuts equal to the plain way. The weights are random, so that every lane and row counts. */
class NetworkProperties {
    private static final Kernels SCALAR = new ScalarKernels();
    private static final NetworkShape SHAPE = new NetworkShape(2, 32, 16);
    private static final NetworkFile PLAIN = new NetworkFile(SHAPE, List.of(weights(1, 40)));
    private static final NetworkFile TWO_SIDED = new NetworkFile(SHAPE, List.of(weights(2, 40), weights(3, 40)));
    private static final Map<RuleSet, NeuralNetwork> NETWORKS = new HashMap<>();

    @Provide
    Arbitrary<RuleSet> rules() {
        return Arbitraries.of(Positions.FREESTYLE, Positions.STANDARD, Positions.CARO, Positions.RENJU);
    }

    @Property(tries = 25)
    void movesAndTakeBacksLeaveWhatAFreshStartFinds(
            @ForAll("rules") RuleSet rules, @ForAll @IntRange(min = 5, max = 25) int size, @ForAll long seed) {
        var random = new Random(seed);
        NeuralNetwork network = network(rules);
        PatternBoard board = Evaluations.of(rules).orElseThrow().newBoard(size);
        Evaluator evaluator = network.evaluator(board);
        int[] cells = new int[size * size];
        for (int step = 0; step < 120; step++) {
            int count = board.empties(cells);
            if (count == 0 || random.nextInt(5) == 0) {
                board.rewind(Math.max(0, board.ply() - 1 - random.nextInt(3)));
            } else {
                board.play(random.nextInt(20) == 0 ? Cells.NONE : cells[random.nextInt(count)]);
            }
            if (random.nextInt(3) == 0) {
                assertThat(opinion(evaluator, board)).isEqualTo(opinion(network.evaluator(board), board));
            }
        }
        assertThat(((NetworkEvaluator) evaluator).inputs()).isEqualTo(inputsFromScratch(network, board));
    }

    @Property(tries = 40)
    void aTurnedOrMirroredPositionGetsTheSameScore(
            @ForAll("rules") RuleSet rules, @ForAll @IntRange(min = 12, max = 25) int size, @ForAll long seed) {
        int[] history = Histories.of(Positions.crowded(rules, size, 40, new Random(seed)));
        int[] mirrored = moved(history, cell -> Cells.of(size - 1 - Cells.column(cell), Cells.row(cell)));
        int[] turned = moved(history, cell -> Cells.of(size - 1 - Cells.row(cell), Cells.column(cell)));
        assertThat(score(rules, size, history))
                .isEqualTo(score(rules, size, mirrored))
                .isEqualTo(score(rules, size, turned));
    }

    @Property(tries = 20)
    void coloursDoNotMatterWhereTheRulesTreatThemAlike(@ForAll long seed) {
        int[] history = Histories.of(Positions.crowded(Positions.STANDARD, 15, 40, new Random(seed)));
        int[] swapped = IntStream.concat(IntStream.of(Cells.NONE), IntStream.of(history))
                .toArray();
        assertThat(score(Positions.STANDARD, 15, swapped)).isEqualTo(score(Positions.STANDARD, 15, history));
    }

    @Property(tries = 12)
    void vectorsGiveWhatScalarsDoEvenWhenSumsOverflow(@ForAll("rules") RuleSet rules, @ForAll long seed) {
        var random = new Random(seed);
        var file = new NetworkFile(SHAPE, List.of(weights(seed, random.nextBoolean() ? 40 : 30_000)));
        assertThat(KernelSelector.loadVectorApi()).isTrue();
        Kernels vectors = new VectorKernels();
        Evaluation evaluation = Evaluations.of(rules).orElseThrow();
        PatternBoard board = evaluation.newBoard(15);
        var network = new NeuralNetwork(evaluation.patterns(), file, 1, () -> SCALAR);
        board.load(Histories.of(Positions.crowded(rules, 15, 40, random)));
        assertThat(opinion(new NetworkEvaluator(network, board, () -> vectors, new ScoreCache(1)), board))
                .isEqualTo(opinion(network.evaluator(board), board));
    }

    @Example
    void thePoolsAreLaidOutAlikeOnceJavaHasCompiledTheirConstructor() {
        int[] first = new Pools(15).blocks;
        assertThat(first[0]).isPositive();
        assertThat(IntStream.range(0, 10_000)).allMatch(i -> Arrays.equals(new Pools(15).blocks, first));
    }

    @Property(tries = 200)
    void aShippedNetworkRatesNoMoveNearTheEndOfItsRange(
            @ForAll("rules") RuleSet rules, @ForAll @IntRange(min = 15, max = 25) int size, @ForAll long seed) {
        var random = new Random(seed);
        Evaluator.Factory network =
                Networks.USUAL.strongest(Evaluations.of(rules).orElseThrow(), size);
        PatternBoard board = network.newBoard(size);
        board.load(Histories.of(Positions.crowded(rules, size, random.nextInt(90), random)));
        int most = IntStream.of(opinion(network.evaluator(board), board))
                .map(Math::abs)
                .max()
                .orElseThrow();
        assertThat(most).isLessThan(Short.MAX_VALUE * 3 / 4);
    }

    /** Pools each empty cell's activations and messages, with no regard to how the position came about. */
    private static int[] inputsFromScratch(NeuralNetwork network, PatternBoard board) {
        int[] inputs = new int[network.layout.inputs];
        for (int input = 0; input < inputs.length; input++) {
            int slice = input / Slice.INPUTS;
            int lane = input % Slice.INPUTS;
            int threshold = network.thresholds[slice][lane];
            int cap = (lane < Slice.LINES ? Slice.REGION_CAP : Slice.LINE_CAP) * Layout.ONE;
            for (int sum : groups(network, board, slice, lane).values()) {
                inputs[input] += lane < Slice.REGIONS ? sum : Math.max(0, Math.min(cap, sum - threshold));
            }
        }
        return inputs;
    }

    /** One lane's sum in each region or line, or on the whole board. */
    private static Map<List<Integer>, Integer> groups(NeuralNetwork network, PatternBoard board, int slice, int lane) {
        short[] rows = network.rows[slice];
        int size = board.size();
        int blocks = size / 3 | 1;
        int[] cells = new int[size * size];
        var sums = new HashMap<List<Integer>, Integer>();
        for (int cell : Arrays.copyOf(cells, board.empties(cells))) {
            int x = Cells.column(cell);
            int y = Cells.row(cell);
            int[] starts = IntStream.range(0, 4)
                    .map(direction -> network.features.of(board, cell, direction) * Slice.ROW)
                    .toArray();
            int place = lane < Slice.LINES ? lane % Slice.CELL_LANES : Slice.MESSAGES + lane - Slice.LINES;
            int sum = IntStream.of(starts).map(start -> rows[start + place]).sum();
            if (lane < Slice.REGIONS) {
                sums.merge(List.of(), clipped(sum), Integer::sum);
            }
            for (int i = 0; i < 4 && lane >= Slice.REGIONS; i++) {
                if (lane < Slice.LINES) {
                    var region = List.of(
                            (int) ((x + 0.5) * blocks / size) + i % 2, (int) ((y + 0.5) * blocks / size) + i / 2);
                    sums.merge(region, clipped(sum), Integer::sum);
                } else {
                    int accent = rows[starts[i] + Slice.ACCENTS + lane - Slice.LINES];
                    sums.merge(List.of(i, List.of(y, x, x - y, x + y).get(i)), clipped(sum + accent), Integer::sum);
                }
            }
        }
        return sums;
    }

    private static int clipped(int sum) {
        return Math.max(0, Math.min(Layout.ONE, sum));
    }

    private static int score(RuleSet rules, int size, int[] history) {
        PatternBoard board = Evaluations.of(rules).orElseThrow().newBoard(size);
        board.load(history);
        int score = network(rules).evaluator(board).score();
        assertThat(Math.abs(score)).isLessThan(Evaluation.LIMIT);
        return score;
    }

    private static int[] moved(int[] history, IntUnaryOperator map) {
        return IntStream.of(history)
                .map(cell -> cell == Cells.NONE ? cell : map.applyAsInt(cell))
                .toArray();
    }

    /** The rating of each empty cell, and then the score and its risks. */
    private static int[] opinion(Evaluator evaluator, PatternBoard board) {
        int[] cells = new int[board.size() * board.size()];
        int count = board.empties(cells);
        int[] opinion = new int[count + 3];
        opinion[count] = evaluator.score();
        opinion[count + 1] = evaluator.downside();
        opinion[count + 2] = evaluator.upside();
        evaluator.rate(cells, count, opinion);
        return opinion;
    }

    private static NeuralNetwork network(RuleSet rules) {
        return NETWORKS.computeIfAbsent(
                rules,
                each -> new NeuralNetwork(
                        Evaluations.of(rules).orElseThrow().patterns(),
                        rules.equals(Positions.RENJU) ? TWO_SIDED : PLAIN,
                        1,
                        () -> SCALAR));
    }

    private static short[] weights(long seed, int largest) {
        var random = new SplittableRandom(seed);
        var layout = new Layout(SHAPE);
        short[] weights = new short[layout.count];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (short) (random.nextInt(-largest, largest + 1) * (i < layout.firstHead ? 1 : 2));
        }
        return weights;
    }
}
