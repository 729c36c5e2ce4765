package gomoku.arena.fairness;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.rules.Seat;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.stats.Estimate;
import gomoku.arena.stats.ScoreSample;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;

/**
 * How the games of one variant went. Forfeited games say nothing about the rules, and are only counted.
 *
 * @param firstSeat the scores of the seat that starts, whichever colour it ends up with
 * @param black the scores of the black stones, whoever ends up with them
 * @param different how many of the games differ from each other
 * @param moves the moves of all games together
 */
public record Balance(
        GameVariant variant, ScoreSample firstSeat, ScoreSample black, int different, int forfeits, long moves) {
    /** What the first seat's interval shows. */
    public enum Favoured {
        FIRST,
        SECOND,
        /** The interval includes an even score. That is no proof of fairness. */
        UNPROVEN
    }

    /** The games are read one at a time, since there may be a million. */
    public static Balance of(GameVariant variant, int count, IntFunction<Ruling<PlayedGame>> games) throws IOException {
        ScoreSample firstSeat = ScoreSample.EMPTY;
        ScoreSample black = ScoreSample.EMPTY;
        Set<UUID> fingerprints = new HashSet<>();
        long moves = 0;
        for (int place = 0; place < count; place++) {
            Ruling<PlayedGame> read = games.apply(place);
            if (read.isRefused()) {
                throw new IOException(read.refusal());
            }
            PlayedGame game = read.value();
            if (!game.isForfeit()) {
                firstSeat = firstSeat.with(game.score(Seat.FIRST));
                black = black.with(game.score(game.seatOf(Colour.BLACK)));
                fingerprints.add(
                        UUID.nameUUIDFromBytes(game.actions().toString().getBytes(StandardCharsets.UTF_8)));
                moves += game.moveCount();
            }
        }
        return new Balance(variant, firstSeat, black, fingerprints.size(), count - firstSeat.size(), moves);
    }

    public int games() {
        return firstSeat.size();
    }

    public OptionalDouble meanMoves() {
        return games() == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) moves / games());
    }

    /** Whether so many games were repeats that the score tells more about the player's habits than about the rules. */
    public boolean isRepetitive() {
        return 2 * different < games();
    }

    public Favoured favoured() {
        Estimate score = firstSeat.estimate().orElse(new Estimate(0.5, 0, 1));
        if (score.low() > 0.5) {
            return Favoured.FIRST;
        }
        return score.high() < 0.5 ? Favoured.SECOND : Favoured.UNPROVEN;
    }
}
