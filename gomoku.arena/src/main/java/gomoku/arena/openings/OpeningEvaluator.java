package gomoku.arena.openings;

import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.OptionalDouble;

/** Weighs up a position before it is played. */
@FunctionalInterface
public interface OpeningEvaluator {
    /** The chance, from 0 to 1, that the side to move wins; empty when the evaluator cannot say. */
    OptionalDouble winRate(Referee referee, GameState state) throws InterruptedException;
}
