package gomoku.net.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.net.wire.View;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns views into snapshots, by replaying their actions under this machine's own rules. */
final class Mirror {
    private final BoardService boards;
    private final NetworkOptions options;
    private @Nullable Reflection last;
    private long token;

    Mirror(BoardService boards, NetworkOptions options) {
        this.boards = boards;
        this.options = options;
    }

    /**
     * Refused if the rules here cannot follow the game.
     *
     * @param fullRecord the host's own, which has the times and the lines that were taken back
     */
    Ruling<Reflection> reflect(View view, Optional<Seat> ownSeat, Optional<GameRecord> fullRecord) {
        View.Conditions conditions = view.conditions();
        Ruling<Referee> found = boards.referee(conditions.rule(), conditions.opening(), conditions.size());
        boolean isPlaying = view.status() == Snapshot.Status.PLAYING;
        if (found.isRefused() && isPlaying) {
            return reflect(view.waiting(found.refusalText()), ownSeat, fullRecord);
        }
        Referee referee = found.isAccepted() ? found.value() : boards.plainReferee(conditions.size());
        return replay(view, referee).flatMap(state -> {
            Optional<Decision> decision =
                    referee.decision(state).filter(due -> view.outcome().isEmpty());
            if (isPlaying && decision.isEmpty()) {
                return Ruling.refused(tr("the game goes on although it has ended"));
            }
            if (last == null
                    || last.gameNumber() != view.game()
                    || !last.view().actions().equals(view.actions())) {
                token++;
            }
            last = new Reflection(
                    view,
                    ownSeat,
                    settings(view, ownSeat),
                    state,
                    fullRecord.orElseGet(() -> record(view, state)),
                    decision,
                    decision.isPresent() ? referee.forbidden(state) : Map.of(),
                    referee.opening().flatMap(opening -> opening.openingName(state)),
                    token,
                    System.nanoTime());
            return Ruling.accepted(last);
        });
    }

    private static Ruling<GameState> replay(View view, Referee referee) {
        Ruling<GameState> state = Ruling.accepted(referee.start());
        for (Action action : view.actions()) {
            state = state.flatMap(before -> referee.apply(before, action));
        }
        return state;
    }

    private GameSettings settings(View view, Optional<Seat> ownSeat) {
        View.Conditions conditions = view.conditions();
        GameSettings.Builder settings = options.settings().toBuilder()
                .size(conditions.size())
                .rule(conditions.rule())
                .opening(conditions.opening())
                .timeControl(conditions.clock());
        for (Seat seat : Seat.values()) {
            settings.player(seat, ownSeat.equals(Optional.of(seat)) ? options.player() : GameSettings.REMOTE)
                    .name(seat, view.player(seat).name());
        }
        return settings.build();
    }

    private static GameRecord record(View view, GameState end) {
        Deque<Node> line = new ArrayDeque<>();
        for (GameState state = end;
                state.previous().isPresent();
                state = state.previous().get()) {
            Action action = state.lastAction().orElseThrow();
            line.push(
                    action.isMove()
                            ? Node.of(action, state.previous().get().position().toMove())
                            : Node.of(action));
        }
        line.push(Node.EMPTY);
        View.Conditions conditions = view.conditions();
        return GameRecord.builder(conditions.size(), conditions.rule())
                .opening(conditions.opening())
                .timeControl(conditions.clock())
                .name(Seat.FIRST, view.first().name())
                .name(Seat.SECOND, view.second().name())
                .result(view.outcome())
                .root(Node.chain(List.copyOf(line)))
                .build();
    }
}
