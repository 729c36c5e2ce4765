package gomoku.net.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.net.wire.StateMessage;
import gomoku.support.guard.Guard;
import gomoku.support.guard.GuardedReferee;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns states into snapshots, by replaying their actions under this machine's own rules. */
final class SnapshotFactory {
    private final BoardService boards;
    private final NetworkOptions options;
    private @Nullable RemoteSnapshot last;
    private long token;

    SnapshotFactory(BoardService boards, NetworkOptions options) {
        this.boards = boards;
        this.options = options;
    }

    /**
     * Refused if the rules here cannot follow the game.
     *
     * @param fullRecord the host's own, which has the times and the lines that were taken back
     */
    Ruling<RemoteSnapshot> create(StateMessage message, Optional<Seat> ownSeat, Optional<GameRecord> fullRecord) {
        StateMessage.Conditions conditions = message.conditions();
        Ruling<Referee> found = refereeFor(conditions);
        boolean isPlaying = message.status() == Snapshot.Status.PLAYING;
        if (found.isRefused() && isPlaying) {
            return create(message.waiting(found.refusalText()), ownSeat, fullRecord);
        }
        Referee referee = found.isAccepted() ? found.value() : boards.plainReferee(conditions.size());
        Ruling<GameState> replayed = Guard.batch(() -> replay(message, referee));
        if (replayed.isRefused() && found.isAccepted() && refereeFor(conditions).isRefused()) {
            // The rules here have just been set aside, which says nothing against the other machine's game.
            return create(message, ownSeat, fullRecord);
        }
        return replayed.flatMap(state -> {
            Optional<Decision> decision =
                    referee.decision(state).filter(due -> message.outcome().isEmpty());
            if (isPlaying && decision.isEmpty()) {
                return Ruling.refused(tr("the game goes on although it has ended"));
            }
            if (last == null
                    || last.gameNumber() != message.game()
                    || !last.message().actions().equals(message.actions())) {
                token++;
            }
            last = new RemoteSnapshot(
                    message,
                    ownSeat,
                    settings(message, ownSeat),
                    state,
                    fullRecord.orElseGet(() -> record(message, state)),
                    decision,
                    decision.isPresent() ? referee.forbidden(state) : Map.of(),
                    GuardedReferee.openingName(referee, state),
                    token,
                    System.nanoTime());
            return Ruling.accepted(last);
        });
    }

    private Ruling<Referee> refereeFor(StateMessage.Conditions conditions) {
        return boards.referee(conditions.rule(), conditions.opening(), conditions.size());
    }

    private static Ruling<GameState> replay(StateMessage message, Referee referee) {
        return ReplayedLine.ofActions(referee.start(), message.actions(), referee)
                .end();
    }

    private GameSettings settings(StateMessage message, Optional<Seat> ownSeat) {
        StateMessage.Conditions conditions = message.conditions();
        GameSettings.Builder settings = options.settings().toBuilder()
                .size(conditions.size())
                .rule(conditions.rule())
                .opening(conditions.opening())
                .timeControl(conditions.clock());
        for (Seat seat : Seat.values()) {
            settings.player(seat, ownSeat.equals(Optional.of(seat)) ? options.player() : GameSettings.REMOTE)
                    .name(seat, message.player(seat).name());
        }
        return settings.build();
    }

    private static GameRecord record(StateMessage message, GameState end) {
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
        StateMessage.Conditions conditions = message.conditions();
        return GameRecord.builder(conditions.size(), conditions.rule())
                .opening(conditions.opening())
                .timeControl(conditions.clock())
                .name(Seat.FIRST, message.first().name())
                .name(Seat.SECOND, message.second().name())
                .result(message.outcome())
                .root(Node.chain(List.copyOf(line)))
                .build();
    }
}
