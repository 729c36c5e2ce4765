package gomoku.arena.plan;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.GameSettings;
import gomoku.arena.stats.Sprt;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Everything that decides which games a tournament has. How many run at once is no part of it.
 *
 * @param gauntlet whether only the first entrant meets the others; otherwise all play all
 * @param games the number of games of each pairing
 */
public record Plan(
        List<Entrant> entrants,
        boolean gauntlet,
        int games,
        MatchConditions conditions,
        OpeningSuite openings,
        long seed,
        Optional<Sprt> sprt) {
    public static final int MOST_ENTRANTS = 32;
    public static final int MOST_GAMES = 1_000_000;

    private static final long SEED_STRIDE = 1_000_003;

    public Plan {
        entrants = List.copyOf(entrants);
        if (entrants.size() < 2 || entrants.size() > MOST_ENTRANTS) {
            throw new IllegalArgumentException(
                    tr("A tournament needs from 2 to {0} players, not {1}.", MOST_ENTRANTS, entrants.size()));
        }
        if (entrants.stream().anyMatch(entrant -> entrant.id().equals(GameSettings.HUMAN))) {
            throw new IllegalArgumentException(tr("Only computer players can take part in a match."));
        }
        if (games < 1 || games > MOST_GAMES) {
            throw new IllegalArgumentException(tr("Each pairing plays from 1 to {0} games.", MOST_GAMES));
        }
        if (sprt.isPresent() && entrants.size() != 2) {
            throw new IllegalArgumentException(tr("The sequential test compares exactly two players."));
        }
        if (openings.source() == OpeningSuite.Source.BALANCED
                && conditions.protocol().isPresent()) {
            throw new IllegalArgumentException(
                    tr("Under an opening protocol the players make the opening, so balanced openings cannot be used."));
        }
    }

    /** A seed for a user who gave none, short enough to type again. */
    public static long freshSeed() {
        return new SplittableRandom().nextInt(1_000_000_000);
    }

    public String name(int entrant) {
        return entrants.get(entrant).name();
    }

    /** A title such as "minimax v patterns" or "Round robin of 4". */
    public String title() {
        if (entrants.size() == 2) {
            return tr("{0} v {1}", name(0), name(1));
        }
        return gauntlet
                ? tr("{0} v {1} others", name(0), entrants.size() - 1)
                : tr("Round robin of {0}", entrants.size());
    }

    /** The seed for a round's opening. Runs with neighbouring seeds share no openings. */
    public long openingSeed(int round) {
        return new SplittableRandom(seed * SEED_STRIDE + round).nextLong();
    }

    public long playerSeed(Fixture fixture) {
        return new SplittableRandom(openingSeed(fixture.round()) + fixture.number()).nextLong();
    }
}
