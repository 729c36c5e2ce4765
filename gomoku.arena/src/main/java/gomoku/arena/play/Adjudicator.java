package gomoku.arena.play;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.AiOptions;
import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.clock.Durations;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.arena.plan.Entrant;
import gomoku.arena.plan.Fixture;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.Plan;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.results.TimeUsed;
import gomoku.support.guard.CallMonitor;
import gomoku.support.guard.Guard;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Sees one game through, and rules on what the game loop leaves open: failures, late answers and endless games. */
final class Adjudicator {
    /**
     * Ctrl+C reaches an engine's process a moment before it reaches us, and a bundle's players fail as it is removed.
     * Waiting this long before a forfeit lets such a cause show itself.
     */
    private static final Duration FORFEIT_DELAY = Duration.ofMillis(200);

    /** A late player is heard for so many times the grace more, since an engine that then fails names its log. */
    private static final int GRACES_TO_EXPLAIN = 5;

    private static final Duration LONGEST_EXPLANATION = Duration.ofSeconds(10);

    /** A shorter stall changes no game, unless someone then loses on time or fails. */
    private static final Duration HARMLESS_STALL = Duration.ofSeconds(2);

    /** A machine that stalls in every game must not keep the tournament from ending. */
    private static final int MOST_REPLAYS = 5;

    /** Where a game counts as having ended, which quick players may have gone beyond before the ruling reached them. */
    private record Ending(Snapshot last, Outcome outcome) {
        static Ending of(Snapshot over) {
            return new Ending(over, over.outcome().orElseThrow());
        }
    }

    private final Arena arena;
    private final Plan plan;
    private final MatchConditions conditions;

    Adjudicator(Arena arena, Plan plan) {
        this.arena = arena;
        this.plan = plan;
        conditions = plan.conditions();
    }

    /**
     * Plays the game, and again if it was disturbed by a stall of the machine or by a plug-in that hung. A refusal is
     * nobody's fault, as when a plug-in is missing, and means that the tournament cannot go on.
     */
    Ruling<PlayedGame> play(Fixture fixture, List<Point> opening, Consumer<Game> onStart) throws InterruptedException {
        for (int replays = 0; ; replays++) {
            Duration stalledBefore = CallMonitor.stalled();
            long overrunsBefore = CallMonitor.overruns();
            Ruling<PlayedGame> game = playOnce(fixture, opening, onStart);
            if (game.isRefused()) {
                return game;
            }
            Duration stall = CallMonitor.stalled().minus(stalledBefore);
            boolean isDisturbed = isPenalty(game.value().outcome())
                    ? !stall.isZero() || CallMonitor.overruns() > overrunsBefore
                    : stall.compareTo(HARMLESS_STALL) > 0;
            if (!isDisturbed || replays == MOST_REPLAYS) {
                return game;
            }
        }
    }

    private static boolean isPenalty(Outcome outcome) {
        return outcome.reason() == Outcome.Reason.TIME || outcome.reason() == Outcome.Reason.FORFEIT;
    }

    private Ruling<PlayedGame> playOnce(Fixture fixture, List<Point> opening, Consumer<Game> onStart)
            throws InterruptedException {
        List<Action> prepared = opening.stream().map(Action::place).toList();
        Ruling<Game> opened =
                arena.games().open(conditions.newRecord().actions(prepared).build(), settings(fixture));
        if (opened.isRefused()) {
            return walkover(fixture, prepared, opened.refusalText());
        }
        try (Game game = opened.value()) {
            onStart.accept(game);
            Ruling<Ending> ending = playOut(game);
            if (ending.isAccepted() && ending.value().outcome().reason() == Outcome.Reason.TIME) {
                // The loser may have been waiting for a rule set that is yet to be found out.
                CallMonitor.awaitVerdicts();
            }
            return Guard.batch(() -> arena.referee(conditions)
                    .flatMap(referee -> ending.map(end -> result(fixture, prepared.size(), end, referee))));
        }
    }

    private GameSettings settings(Fixture fixture) {
        GameSettings.Builder settings = GameSettings.builder()
                .rule(conditions.ruleId())
                .size(conditions.size())
                .opening(conditions.protocol())
                .timeControl(conditions.clock())
                .thinkingTime(conditions.moveTime())
                .aiOptions(AiOptions.DEFAULT.withThreads(conditions.threads()).withSeed(plan.playerSeed(fixture)));
        for (Seat seat : Seat.values()) {
            Entrant entrant = plan.entrants().get(fixture.entrant(seat));
            settings.player(seat, entrant.id())
                    .name(seat, entrant.name())
                    .playerOptions(seat, entrant.options())
                    .book(seat, entrant.book());
        }
        return settings.build();
    }

    /** A player that was set aside for hanging forfeits its later games, so that the others can go on. */
    private Ruling<PlayedGame> walkover(Fixture fixture, List<Action> prepared, Text refusal) {
        List<Colour> barred = Stream.of(Colour.values())
                .filter(colour -> arena.entry(idOf(fixture, colour), conditions)
                        .flatMap(Catalog.Entry::problem)
                        .isPresent())
                .toList();
        if (barred.size() != 1) {
            return Ruling.refused(refusal);
        }
        Outcome outcome = Outcome.win(barred.get(0).other(), Outcome.Reason.FORFEIT, phrase(refusal));
        return Ruling.accepted(
                new PlayedGame(fixture, prepared, prepared.size(), outcome, TimeUsed.NONE, TimeUsed.NONE));
    }

    private String idOf(Fixture fixture, Colour atStart) {
        return plan.entrants()
                .get(atStart == Colour.BLACK ? fixture.first() : fixture.second())
                .id();
    }

    private Ruling<Ending> playOut(Game game) throws InterruptedException {
        GameMonitor monitor = new GameMonitor(conditions, game.snapshot());
        try (Subscription unused = game.subscribe(monitor::see)) {
            while (true) {
                Snapshot now = monitor.awaitRulingDue();
                if (now.status() == Snapshot.Status.OVER) {
                    return Ruling.accepted(Ending.of(now));
                }
                if (monitor.reachedMoveLimit(now)) {
                    return adjudicate(game, moveLimit());
                }
                if (now.status() == Snapshot.Status.PLAYING) {
                    Outcome late = lateness(now, monitor.awaitFailure(now, timeToExplain()));
                    return adjudicate(game, late).map(over -> new Ending(now, late));
                }
                Thread.sleep(FORFEIT_DELAY.toMillis());
                if (game.snapshot().status() == now.status()) {
                    return adjudicateStall(game, game.snapshot());
                }
            }
        }
    }

    private Ruling<Ending> adjudicateStall(Game game, Snapshot now) throws InterruptedException {
        Text problem = now.problemText().orElse(Text.of("The game was held up."));
        Optional<Seat> failed = now.vacantSeat()
                .filter(seat ->
                        arena.entry(now.settings().player(seat), conditions).isPresent());
        if (failed.isEmpty()) {
            return Ruling.refused(problem);
        }
        Colour winner = now.state().colourOf(failed.get().other());
        return adjudicate(game, Outcome.win(winner, Outcome.Reason.FORFEIT, phrase(problem)));
    }

    private Outcome moveLimit() {
        return Outcome.draw(
                Outcome.Reason.OTHER,
                Text.of(
                        "the limit of {0} moves was reached",
                        conditions.maxMoves().orElseThrow()));
    }

    private Duration timeToExplain() {
        return Collections.min(List.of(conditions.grace().multipliedBy(GRACES_TO_EXPLAIN), LONGEST_EXPLANATION));
    }

    private Outcome lateness(Snapshot now, Optional<Text> failure) {
        Seat late = now.decision().orElseThrow().seat();
        Text lateness = Text.of(
                "{0} overstepped its {1} by more than {2}",
                now.name(late),
                Durations.format(conditions.moveTime().orElseThrow()),
                Durations.format(conditions.grace()));
        return Outcome.win(
                now.state().colourOf(late.other()),
                Outcome.Reason.TIME,
                failure.map(cause -> Text.of("{0}. {1}", lateness, phrase(cause)))
                        .orElse(lateness));
    }

    private static Ruling<Ending> adjudicate(Game game, Outcome outcome) throws InterruptedException {
        try {
            Ruling<Snapshot> ruled = game.adjudicate(outcome).get();
            // The game may have ended by itself in the meantime.
            Snapshot now = game.snapshot();
            return now.status() == Snapshot.Status.OVER ? Ruling.accepted(Ending.of(now)) : ruled.map(Ending::of);
        } catch (ExecutionException e) {
            return Ruling.refused(Text.of("The game could not be ended: {0}", e.getCause()));
        }
    }

    private PlayedGame result(Fixture fixture, int prepared, Ending ending, Referee referee) {
        Snapshot last = ending.last();
        GameState end = last.state();
        Outcome outcome = ending.outcome();
        // Quick players can get further moves in before the ruling on the move limit reaches the game.
        int limit = conditions.maxMoves().orElse(Integer.MAX_VALUE);
        while (end.position().moveCount() > limit && end.actionCount() > prepared) {
            end = end.previous().orElseThrow();
        }
        if (end.position().moveCount() >= limit && end.position().outcome().isEmpty()) {
            outcome = moveLimit();
        }
        List<Node> line = last.record().line();
        TimeUsed[] times = {TimeUsed.NONE, TimeUsed.NONE};
        for (GameState after = end; after.actionCount() > prepared; ) {
            Duration spent = line.get(after.actionCount()).spent().orElse(Duration.ZERO);
            after = after.previous().orElseThrow();
            int seat = referee.decision(after).orElseThrow().seat() == Seat.FIRST ? 0 : 1;
            times[seat] = times[seat].plus(new TimeUsed(1, spent.toMillis()));
        }
        return new PlayedGame(fixture, end.actions(), prepared, outcome, times[0], times[1]);
    }

    /** A sentence as an outcome's explanation, which has no full stop. */
    private static Text phrase(Text sentence) {
        return Text.capture(() -> sentence.toString().replaceFirst("[.。]$", ""));
    }
}
