package gomoku.ai.minimax;

import static gomoku.api.text.Text.tr;

import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.play.Level;
import gomoku.ai.minimax.play.MinimaxPlayer;
import gomoku.ai.minimax.play.Searchers;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.options.Option;
import gomoku.api.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Minimax at one level, as an opponent in the menus. */
abstract class LevelAi implements AiProvider {
    /** By level. Each step is the Elo difference of that rung of the ladder in docs/engine.md. */
    private static final List<Integer> RATINGS = List.of(600, 810, 980, 1220, 1450, 1890, 2260, 2820);

    private final Level level;

    LevelAi(Level level) {
        this.level = level;
    }

    @Override
    public String id() {
        return "minimax:" + level.number();
    }

    @Override
    public String name() {
        return tr("{1} (level {0})", level.number(), level.title());
    }

    @Override
    public String summary() {
        return level.summary();
    }

    @Override
    public Optional<String> caveat(RuleSet rules) {
        return Evaluations.existFor(rules)
                ? networkProblem(rules)
                : Optional.of(tr(
                        "Minimax has no pattern tables for {0}, so it searches through the referee and plays more weakly.",
                        rules.name()));
    }

    private Optional<String> networkProblem(RuleSet rules) {
        return level == Level.CHAMPION ? Networks.USUAL.problem(rules) : Optional.empty();
    }

    @Override
    public int strength() {
        return 11 * level.number() + 1;
    }

    @Override
    public OptionalInt rating() {
        return OptionalInt.of(RATINGS.get(level.number() - 1));
    }

    @Override
    public boolean suitsNewcomers() {
        return level == Level.AMATEUR;
    }

    /** The lower levels search too little to gain from any of them. */
    @Override
    public List<Option<?>> declaredOptions() {
        if (level != Level.CHAMPION) {
            return List.of();
        }
        AiOptions most = AiOptions.DEFAULT.withThreads(Integer.MAX_VALUE).withMemory(Long.MAX_VALUE);
        return List.of(
                AiOptions.threadsOption(Searchers.threads(most)),
                AiOptions.hashOption(megabytes(AiOptions.DEFAULT), megabytes(most)),
                AiOptions.ponderOption());
    }

    private static int megabytes(AiOptions options) {
        return (int) (Searchers.memory(options) >> 20);
    }

    @Override
    public AiPlayer create(AiOptions options) {
        return new MinimaxPlayer(level, options);
    }
}
