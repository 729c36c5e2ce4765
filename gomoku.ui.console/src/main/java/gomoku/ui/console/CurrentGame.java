package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.format.RecordFile;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.game.SoundEffects;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Seat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game that is being played, as far as the person has been told of it. Only the session's thread calls it. */
final class CurrentGame implements AutoCloseable {
    private record Attached(Game game, Subscription snapshots, Optional<Subscription> sounds) {
        void detach() {
            snapshots.close();
            sounds.ifPresent(Subscription::close);
        }
    }

    private final Console console;
    private final GamePrinter printer;
    private final Optional<SoundEffects> sound;
    private final Executor sessionThread;

    private @Nullable Attached attached;
    private @Nullable Snapshot told;
    private List<String> asked = List.of();
    private List<RecordFile> files = List.of();
    private int unanswered;
    private boolean left;

    CurrentGame(Console console, GamePrinter printer, Optional<SoundEffects> sound, Executor sessionThread) {
        this.console = console;
        this.printer = printer;
        this.sound = sound.filter(effects -> console.isInteractive());
        this.sessionThread = sessionThread;
    }

    /** Plays this game from now on. The one before it goes to the recent games. */
    void attach(Game game, boolean isNew) {
        if (attached != null) {
            attached.detach();
            attached.game().shelve();
        } else if (PlayArguments.hasPerson(game.snapshot().settings())) {
            console.say(tr("Type a move such as h8, or 8,8 for the row and the column. Type help for the commands."));
        }
        files = List.of();
        told = game.snapshot();
        printer.introduce(told, isNew);
        attached = new Attached(
                game,
                game.subscribe(snapshot -> sessionThread.execute(() -> tell(game, snapshot))),
                sound.map(effects -> effects.follow(game)));
    }

    private void tell(Game from, Snapshot snapshot) {
        if (from.equals(game()) && !snapshot.equals(told)) {
            if (printer.tell(snapshot(), snapshot)) {
                askAgain();
            }
            if (snapshot.gameNumber() != snapshot().gameNumber()) {
                files = List.of();
            }
            told = snapshot;
        }
    }

    Game game() {
        return Objects.requireNonNull(attached).game();
    }

    Snapshot snapshot() {
        return Objects.requireNonNull(told);
    }

    /** The files that this game has come from or gone to, the latest first. A rematch has none. */
    List<RecordFile> files() {
        return files;
    }

    void tieTo(RecordFile file) {
        files = Stream.concat(Stream.of(file), files.stream().filter(other -> !other.isAt(file.path())))
                .toList();
    }

    /** The players and conditions for another game. The names came from a file, and belong to that game alone. */
    GameSettings nextSettings() {
        return snapshot().settings().toBuilder()
                .name(Seat.FIRST, "")
                .name(Seat.SECOND, "")
                .build();
    }

    /**
     * Waits for a request to the game, says why if it was refused, and tells whether it was granted. The reply from
     * another machine can be long in coming, so that is only awaited: see {@link #awaitsReply()}.
     */
    boolean request(CompletableFuture<Ruling<Snapshot>> request) {
        if (remote().isEmpty()) {
            return accept(request.join()).isPresent();
        }
        unanswered++;
        var unused = request.thenAcceptAsync(
                reply -> {
                    unanswered--;
                    if (accept(reply).isEmpty()) {
                        askAgain();
                    }
                },
                sessionThread);
        return true;
    }

    boolean awaitsReply() {
        return unanswered > 0;
    }

    Optional<NetworkGame> remote() {
        return game() instanceof NetworkGame remote ? Optional.of(remote) : Optional.empty();
    }

    /** The ruling's value, or else empty once the refusal has been said. */
    <T> Optional<T> accept(Ruling<T> ruling) {
        if (ruling.isRefused()) {
            console.say(ruling.refusal());
            return Optional.empty();
        }
        return Optional.of(ruling.value());
    }

    /** Says what the game waits for, unless that was the last thing said. */
    void ask() {
        Snapshot now = snapshot();
        List<String> question = Prompts.of(now, console.isInteractive());
        if (Prompts.waitsForPerson(now)) {
            printer.showIfChanged(now);
        }
        if (!question.equals(asked)) {
            asked = question;
            question.stream().limit(1).forEach(console::announce);
            question.stream().skip(1).forEach(console::say);
        }
    }

    void askAgain() {
        asked = List.of();
    }

    void showBoard() {
        printer.show(snapshot());
    }

    void leave() {
        left = true;
    }

    boolean isLeft() {
        return left;
    }

    @Override
    public void close() {
        if (attached != null) {
            attached.detach();
            attached.game().close();
        }
    }
}
