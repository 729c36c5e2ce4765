package gomoku.arena.results;

import gomoku.api.rules.Seat;
import gomoku.arena.plan.Fixture;
import gomoku.arena.plan.Plan;
import gomoku.arena.stats.ScoreSample;
import gomoku.arena.stats.Sprt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Adds up games as they finish, in any order and on any thread. Of a game it keeps one bit. */
public final class Scoreboard {
    private static final int CAUSES_KEPT_EACH = 3;

    private record PairKey(int round, int lower, int higher) {}

    private final Plan plan;
    private final MatchScore[][] table;
    private final BitSet played = new BitSet();
    private final Map<PairKey, PlayedGame> firstHalves = new HashMap<>();
    private final List<Standings.Forfeit> forfeits = new ArrayList<>();
    private Sprt.Verdict verdict = Sprt.Verdict.UNDECIDED;

    public Scoreboard(Plan plan) {
        this.plan = plan;
        table = new MatchScore[plan.entrants().size()][plan.entrants().size()];
        for (MatchScore[] row : table) {
            Arrays.fill(row, MatchScore.NONE);
        }
    }

    public synchronized boolean has(int number) {
        return played.get(number);
    }

    /** Whether the sequential test has ended the match. */
    public synchronized boolean isDecided() {
        return verdict != Sprt.Verdict.UNDECIDED;
    }

    public synchronized void add(PlayedGame game) {
        Fixture fixture = game.fixture();
        played.set(fixture.number());
        for (Seat seat : Seat.values()) {
            book(fixture, seat, MatchScore.of(game, seat));
        }
        if (game.isForfeit()) {
            keepCause(game);
        }
        PairKey key = new PairKey(
                fixture.round(),
                Math.min(fixture.first(), fixture.second()),
                Math.max(fixture.first(), fixture.second()));
        PlayedGame twin = firstHalves.remove(key);
        if (twin == null) {
            firstHalves.put(key, game);
        } else if (!twin.isForfeit() && !game.isForfeit()) {
            addPair(game, twin);
        }
    }

    public synchronized Standings standings() {
        List<List<MatchScore>> rows = Stream.of(table).map(row -> List.of(row)).toList();
        return new Standings(plan, played.cardinality(), rows, List.copyOf(forfeits), verdict);
    }

    private void addPair(PlayedGame game, PlayedGame twin) {
        for (Seat seat : Seat.values()) {
            double score = (game.score(seat) + twin.score(seat.other())) / 2;
            book(game.fixture(), seat, MatchScore.ofPairs(ScoreSample.EMPTY.with(score)));
        }
        if (!isDecided()) {
            verdict = plan.sprt().map(test -> test.verdict(table[0][1].pairs())).orElse(verdict);
        }
    }

    private void book(Fixture fixture, Seat seat, MatchScore more) {
        MatchScore[] row = table[fixture.entrant(seat)];
        int opponent = fixture.entrant(seat.other());
        row[opponent] = row[opponent].plus(more);
    }

    private void keepCause(PlayedGame game) {
        int loser = game.entrantWith(game.outcome().winner().orElseThrow().other());
        if (forfeits.stream().filter(kept -> kept.entrant() == loser).count() < CAUSES_KEPT_EACH) {
            forfeits.add(new Standings.Forfeit(
                    game.fixture().number(), loser, game.outcome().explanation()));
        }
    }
}
