package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.coach.Coach;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Reply;
import gomoku.support.ui.Snapshots;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Holds back a move that the coach warns against, until the user plays it again or thinks better of it. */
public final class Coaching {
    private record Held(Snapshot game, Action action, Coach.Warning warning) {}

    private final GameSession session;
    private final Supplier<Optional<Coach>> coach;
    private final Runnable onChange;
    private Optional<Held> held = Optional.empty();

    public Coaching(GameSession session, Supplier<Optional<Coach>> coach, Runnable onChange) {
        this.session = session;
        this.coach = coach;
        this.onChange = onChange;
    }

    /** Plays the action, unless the coach has something new to say about it. */
    void act(Snapshot game, Action action) {
        boolean insists =
                standing().filter(before -> before.action().equals(action)).isPresent();
        held = session.game()
                .filter(live -> !insists)
                .flatMap(live -> Snapshots.warning(coach.get(), live, game, action))
                .map(warning -> new Held(game, action, warning));
        if (held.isPresent()) {
            session.game().ifPresent(Game::noteHint);
            onChange.run();
        } else {
            session.act(game, action);
        }
    }

    Optional<Guidance> guidance() {
        return standing()
                .map(move -> new Guidance(
                        Guidance.Tone.PROBLEM,
                        tr("Watch out: {0}!", move.warning().shape()),
                        tr("{0} Have another look.", move.warning().sentence()),
                        List.of(new Reply(
                                tr("Play {0} anyway", move.action()), () -> act(move.game(), move.action())))));
    }

    List<Overlay> overlays() {
        return standing().stream()
                .flatMap(move -> Stream.concat(
                        Stream.of(lineThrough(move.warning())),
                        move
                                .action()
                                .point()
                                .map(point -> Overlay.ghost(
                                        point, move.game().state().position().toMove(), "?"))
                                .stream()))
                .toList();
    }

    static Overlay lineThrough(Coach.Warning warning) {
        List<Point> stones = warning.stones();
        return Overlay.line(stones.get(0), stones.get(stones.size() - 1), Overlay.Tone.BAD);
    }

    private Optional<Held> standing() {
        return held.filter(move -> !session.isLookingBack()
                && coach.get().filter(Coach::isOn).isPresent()
                && session.ownSnapshot()
                        .filter(now -> now.personToAct().isPresent()
                                && now.proposal().isEmpty()
                                && now.token() == move.game().token()
                                && now.state().equals(move.game().state()))
                        .isPresent());
    }
}
