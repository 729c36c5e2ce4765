package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Settings;
import gomoku.api.board.Position;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Game;
import gomoku.api.game.SavedGame;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.ui.Messages;
import gomoku.support.ui.BackgroundTasks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The autosaved games: the offer to go on with an unfinished one, and the list of them all. */
public final class RecentGames {
    private static final String TITLE = "window.recent.title.";

    private final Settings settings;
    private final Autosaves autosaves;
    private final GameSession session;
    private final Messages messages;
    private final BackgroundTasks tasks;
    private final Runnable onChange;
    private List<SavedGame> unfinished = List.of();
    private long offeredAt;

    public RecentGames(
            Autosaves autosaves,
            Settings settings,
            GameSession session,
            Messages messages,
            BackgroundTasks tasks,
            Runnable onChange) {
        this.settings = settings;
        this.autosaves = autosaves;
        this.session = session;
        this.messages = messages;
        this.tasks = tasks;
        this.onChange = onChange;
    }

    /** It reads the disk, so it is for the start, before the window shows. */
    public boolean hasUnfinished() {
        return !autosaves.unfinished().isEmpty();
    }

    /** Looks for unfinished games, of which the newest becomes the {@link #offer()}. */
    public void offerUnfinished() {
        offeredAt = session.uses();
        tasks.run(() -> Ruling.accepted(autosaves.unfinished()), games -> {
            unfinished = games;
            onChange.run();
        });
    }

    /** The game on offer, until the user answers or starts to play another. */
    public Optional<SavedGame> offer() {
        return unfinished.stream().findFirst().filter(game -> session.uses() == offeredAt);
    }

    /** After either answer, the unfinished games that are not resumed are found among the recent games. */
    public void answerOffer(boolean accept) {
        List<SavedGame> others = unfinished.stream().skip(accept ? 1 : 0).toList();
        offer().filter(game -> accept).ifPresent(this::resume);
        unfinished = List.of();
        if (!accept
                && session.game()
                        .filter(game -> game.snapshot().status() == Snapshot.Status.PAUSED)
                        .isPresent()) {
            // The new game has been waiting for this answer.
            session.send(Game::resume);
        }
        onChange.run();
        shelve(others, !accept);
    }

    void shelve(List<SavedGame> games, boolean sayWhere) {
        tasks.run(
                () -> {
                    games.forEach(autosaves::shelve);
                    return Ruling.accepted(games);
                },
                shelved -> {
                    if (sayWhere) {
                        messages.inform(tr("The game is kept under File > Recent games."));
                    }
                });
    }

    /** Hands over the unfinished and the finished games, newest first. */
    public void list(Consumer<List<SavedGame>> then) {
        tasks.run(
                () -> Ruling.accepted(Stream.concat(autosaves.unfinished().stream(), autosaves.recent().stream())
                        .sorted(Comparator.comparing(SavedGame::lastPlayed).reversed())
                        .toList()),
                then);
    }

    public void resume(SavedGame game) {
        session.leaving(() -> tasks.run(() -> autosaves.resume(game), session::play));
    }

    /** The name that the user gave the game, if any. */
    public Optional<String> title(SavedGame game) {
        return settings.get(TITLE + game.file().getFileName());
    }

    public void rename(SavedGame game, Optional<String> title) {
        String key = TITLE + game.file().getFileName();
        title.ifPresentOrElse(text -> settings.put(key, text), () -> settings.remove(key));
    }

    public void delete(SavedGame game, Consumer<Ruling<SavedGame>> then) {
        tasks.ask(() -> autosaves.delete(game), answer -> {
            if (answer.isAccepted()) {
                rename(game, Optional.empty());
                unfinished = unfinished.stream()
                        .filter(other -> !other.file().equals(game.file()))
                        .toList();
                onChange.run();
            }
            then.accept(answer);
        });
    }

    /** Hands over the position at which the game stands. */
    public void readPosition(SavedGame game, BoardService boards, Consumer<Ruling<Position>> then) {
        tasks.ask(
                () -> autosaves
                        .read(game)
                        .flatMap(record -> boards.referee(record.ruleId(), record.openingId(), record.size())
                                .flatMap(record::replay))
                        .map(GameState::position),
                then);
    }
}
