package gomoku.ui.swt.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Point;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.ui.swt.dialogs.Question;
import gomoku.ui.swt.look.Shortcuts;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Guidance;
import gomoku.ui.swt.model.Playfield;
import gomoku.ui.swt.model.Playfield.Way;
import gomoku.ui.swt.model.Reply;
import gomoku.ui.swt.model.Scene;
import gomoku.ui.swt.model.Session;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;

/** The game on the board: a click answers its decision, and the keys look back through its moves. */
public final class GameField implements Playfield {
    private final Bench bench;
    private final Desk desk;
    private final Session session;
    private final Shell shell;

    public GameField(Bench bench) {
        this.bench = bench;
        desk = bench.desk();
        shell = bench.shell(Shell.class);
        session = desk.session();
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        return desk.subscribe(listener);
    }

    @Override
    public Scene scene() {
        return Scene.of(session, desk.preferences());
    }

    @Override
    public String status() {
        Guidance guidance = Guidance.of(bench);
        List<Reply> replies = guidance.replies();
        Stream<String> buttons = IntStream.range(0, replies.size())
                .mapToObj(i -> Shortcuts.shown("Ctrl+" + (i + 1)) + " "
                        + replies.get(i).label());
        return Stream.concat(Stream.of(guidance.headline(), guidance.sentence()), buttons)
                .collect(Collectors.joining("\n"));
    }

    /** Places, offers or picks that point, as the decision has it, or says why not. */
    @Override
    public void choose(Point point, boolean withShift) {
        if (session.isLookingBack()) {
            desk.messages().inform(tr("You are looking at an earlier move. Press End to go back to the game."));
            return;
        }
        Optional<Snapshot> turn =
                session.ownSnapshot().filter(game -> game.personToAct().isPresent());
        if (turn.isEmpty()) {
            return;
        }
        Snapshot game = turn.get();
        Ruling<Action> action =
                game.decision().orElseThrow().actionAt(game.state().board(), point);
        Scene scene = scene();
        String foul = scene.forbidden().get(point);
        if (action.isRefused()) {
            desk.messages().refuse(action.refusal());
        } else if (foul == null || isBarred(game, action.value())) {
            session.act(game, action.value());
        } else {
            Question.warn(
                    shell,
                    tr("Play a forbidden point?"),
                    tr(
                            "{0} is a foul for {1} ({2}). Playing it loses the game.",
                            point, scene.position().toMove().title(), foul),
                    new Reply(tr("Play it anyway"), () -> session.act(game, action.value())));
        }
    }

    /** Some rules refuse a forbidden point, and then there is no loss to warn of. */
    private boolean isBarred(Snapshot game, Action action) {
        GameSettings settings = game.settings();
        return desk.services()
                .boards()
                .referee(settings.ruleId(), settings.openingId(), settings.size())
                .flatMap(referee -> referee.apply(game.state(), action))
                .isRefused();
    }

    @Override
    public void act(Action action) {
        session.ownSnapshot().ifPresent(game -> session.act(game, action));
    }

    /** A click aims at the board as it is drawn, but a typist may be ahead of it. */
    @Override
    public void enter(Action action, boolean withShift) {
        session.whenCaughtUp(() -> {
            if (session.ownSnapshot().flatMap(Snapshot::personToAct).isPresent()) {
                Playfield.super.enter(action, withShift);
            } else {
                desk.messages().refuse(tr("{0} was not played: no move of yours was due.", action));
            }
        });
    }

    @Override
    public void go(Way way) {
        switch (way) {
            case BACK, UP -> session.lookAt(session.cursor() - 1);
            case FORWARD, DOWN -> session.lookAt(session.cursor() + 1);
            case START -> session.lookAt(0);
            case END, ESCAPE -> session.lookAtLatest();
            case DELETE -> {}
        }
    }
}
