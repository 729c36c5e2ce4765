package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Outcome;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Reply;
import gomoku.support.play.Ladder;
import gomoku.support.ui.Snapshots;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The guidance at the end of a game at this screen: the result, and the ways on from it. */
record EndGuide(GameSession session, GameStarter starter, Catalog catalog, Advisers advisers) {
    Guidance guidance(Snapshot game) {
        List<Reply> replies = new ArrayList<>();
        game.speakingSeat()
                .ifPresent(seat ->
                        replies.add(new Reply(tr("Rematch"), () -> session.send(live -> live.offerRematch(seat)))));
        replies.add(otherLevel(game).orElse(new Reply(tr("New game"), starter::startAgain)));
        advisers.turningPoint().reply(game).ifPresent(replies::add);
        return Guidance.ending(game, replies).withFootnote(advisers.progress().effectOf(game.record()));
    }

    /** One step up the ladder after a win against the computer, and one down after a loss. */
    private Optional<Reply> otherLevel(Snapshot game) {
        GameSettings settings = game.settings();
        Optional<Seat> winner = game.outcome().flatMap(Outcome::winner).map(game.state()::seatOf);
        return Snapshots.onlyPerson(settings)
                .filter(person -> winner.isPresent())
                .flatMap(person -> {
                    Ladder ladder = Ladder.of(catalog, settings.ruleId(), settings.size());
                    boolean hasWon = winner.equals(Optional.of(person));
                    return Conditions.player(catalog, settings, person.other())
                            .flatMap(hasWon ? ladder::above : ladder::below)
                            .map(level -> new Reply(
                                    hasWon ? tr("Next level") : tr("Easier level"),
                                    () -> starter.challenge(level.id())));
                });
    }
}
