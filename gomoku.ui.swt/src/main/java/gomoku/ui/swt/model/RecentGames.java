package gomoku.ui.swt.model;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.Autosaves;
import gomoku.api.game.SavedGame;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The autosaved games: the offer to go on with an unfinished one, and the list of them all. */
public final class RecentGames {
    private final Autosaves autosaves;
    private final Session session;
    private final Messages messages;
    private final Chores chores;
    private final Runnable onChange;
    private List<SavedGame> unfinished = List.of();
    private long offeredAt;

    RecentGames(Autosaves autosaves, Session session, Messages messages, Chores chores, Runnable onChange) {
        this.autosaves = autosaves;
        this.session = session;
        this.messages = messages;
        this.chores = chores;
        this.onChange = onChange;
    }

    /** Looks for unfinished games, of which the newest becomes the {@link #offer()}. */
    public void offerUnfinished() {
        offeredAt = session.uses();
        chores.run(() -> Ruling.accepted(autosaves.unfinished()), games -> {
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
        onChange.run();
        shelve(others, !accept);
    }

    void shelve(List<SavedGame> games, boolean sayWhere) {
        chores.run(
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
        chores.run(
                () -> Ruling.accepted(Stream.concat(autosaves.unfinished().stream(), autosaves.recent().stream())
                        .sorted(Comparator.comparing(SavedGame::lastPlayed).reversed())
                        .toList()),
                then);
    }

    public void resume(SavedGame game) {
        session.leaving(() -> chores.run(() -> autosaves.resume(game), session::play));
    }
}
