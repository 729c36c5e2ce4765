package gomoku.support.guard;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRuleSet;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A rule set for code that calls it directly, as an AI does. A hang is then known to be the rule set's. */
public final class GuardedRuleSet implements FoulRuleSet {
    private final RuleSet rules;
    private final Guard guard;

    public GuardedRuleSet(RuleSet rules, Guard guard) {
        this.rules = rules;
        this.guard = guard;
    }

    @Override
    public String id() {
        return guard.relay(rules::id);
    }

    @Override
    public String name() {
        return guard.relay(rules::name);
    }

    @Override
    public String summary() {
        return guard.relay(rules::summary);
    }

    @Override
    public String explanation() {
        return guard.relay(rules::explanation);
    }

    @Override
    public int revision() {
        return guard.relay(rules::revision);
    }

    @Override
    public boolean supportsSize(int size) {
        return guard.relay(() -> rules.supportsSize(size));
    }

    @Override
    public Ruling<Position> play(Position position, Move move) {
        try {
            return guard.relay(() -> rules.play(position, move));
        } catch (RuntimeException | LinkageError | AssertionError failure) {
            if (isFair(position, move)) {
                guard.noteThrown(failure);
            }
            throw failure;
        }
    }

    @Override
    public Map<Point, String> forbidden(Position position) {
        Objects.requireNonNull(position);
        try {
            return guard.relay(() -> rules.forbidden(position));
        } catch (RuntimeException | LinkageError | AssertionError failure) {
            guard.noteThrown(failure);
            throw failure;
        }
    }

    @Override
    public Optional<Outcome> judge(Position setUp) {
        return guard.relay(() -> rules.judge(setUp));
    }

    @Override
    public Optional<LineRules> description() {
        return guard.relay(rules::description);
    }

    @Override
    public Optional<FoulRules> foulRules() {
        return rules instanceof FoulRuleSet described ? guard.relay(described::foulRules) : Optional.empty();
    }

    /** Whether the caller has seen to all that {@link RuleSet#play} asks of it. */
    private static boolean isFair(Position position, Move move) {
        return position.outcome().isEmpty()
                && move.colour() == position.toMove()
                && move.point().stream().allMatch(position.board()::isVacant);
    }
}
