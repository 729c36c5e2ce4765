package gomoku.arena.results;

import gomoku.api.board.Outcome;
import gomoku.api.rules.Seat;
import gomoku.arena.stats.Estimate;
import gomoku.arena.stats.ScoreSample;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One player's results, against one opponent or all.
 *
 * @param wins includes the {@code forfeitWins}, as {@code losses} includes the {@code forfeits}
 * @param timeForfeits those of the forfeits that were on time
 * @param pairs the scores of the complete game pairs that had no forfeit
 */
public record MatchScore(
        int wins,
        int losses,
        int draws,
        int forfeitWins,
        int forfeits,
        int timeForfeits,
        TimeUsed timeUsed,
        ScoreSample pairs) {
    public static final MatchScore NONE = ofPairs(ScoreSample.EMPTY);

    static MatchScore of(PlayedGame game, Seat seat) {
        int won = game.score(seat) == 1 ? 1 : 0;
        int lost = game.score(seat) == 0 ? 1 : 0;
        return new MatchScore(
                won,
                lost,
                1 - won - lost,
                game.isForfeit() ? won : 0,
                game.isForfeit() ? lost : 0,
                game.outcome().reason() == Outcome.Reason.TIME ? lost : 0,
                game.timeUsed(seat),
                ScoreSample.EMPTY);
    }

    static MatchScore ofPairs(ScoreSample pairs) {
        return new MatchScore(0, 0, 0, 0, 0, 0, TimeUsed.NONE, pairs);
    }

    MatchScore plus(MatchScore other) {
        return new MatchScore(
                wins + other.wins,
                losses + other.losses,
                draws + other.draws,
                forfeitWins + other.forfeitWins,
                forfeits + other.forfeits,
                timeForfeits + other.timeForfeits,
                timeUsed.plus(other.timeUsed),
                pairs.plus(other.pairs));
    }

    public int games() {
        return wins + losses + draws;
    }

    public double points() {
        return wins + draws / 2.0;
    }

    /** The share of the points, from 0 to 1. */
    public OptionalDouble score() {
        return games() == 0 ? OptionalDouble.empty() : OptionalDouble.of(points() / games());
    }

    /** The lead over the opponents that were met. */
    public Optional<Estimate> elo() {
        return pairs.estimate().map(Estimate::asElo);
    }
}
