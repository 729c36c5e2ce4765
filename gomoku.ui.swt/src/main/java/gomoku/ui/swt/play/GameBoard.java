package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.board.Point;
import gomoku.api.format.RecordFile;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Scene;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.Snapshots;
import gomoku.ui.swt.kit.Shortcuts;
import gomoku.ui.swt.kit.dialogs.Question;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;

/** The game on the board: a click answers its decision, and the keys look back through its moves. */
public final class GameBoard implements BoardModel {
    private final Workbench workbench;
    private final GameSession session;
    private final GameGuide guide;
    private final GameDocument document;
    private final Coaching coaching;
    private final Catalog catalog;
    private final BoardService boards;

    public GameBoard(
            Workbench workbench,
            GameSession session,
            GameGuide guide,
            GameDocument document,
            Coaching coaching,
            Catalog catalog,
            BoardService boards) {
        this.coaching = coaching;
        this.workbench = workbench;
        this.session = session;
        this.guide = guide;
        this.document = document;
        this.catalog = catalog;
        this.boards = boards;
    }

    @Override
    public Optional<Scene> scene() {
        return session.scene();
    }

    @Override
    public Optional<GameRecord> record() {
        return document.shown();
    }

    @Override
    public Optional<RecordFile> file() {
        return document.file();
    }

    @Override
    public String title() {
        return (document.isUnsaved() ? tr("Not saved") + " – " : "")
                + file().map(file -> file.name() + " – ").orElse("")
                + guide.guidance().headline();
    }

    @Override
    public String tip() {
        return session.snapshot()
                .flatMap(game -> Conditions.rule(catalog, game.settings()))
                .map(Catalog.Entry::summary)
                .orElse("");
    }

    @Override
    public List<Map.Entry<String, String>> keys() {
        return List.of(
                Map.entry("Ctrl+1, Ctrl+2, …", tr("Press the buttons under the players' names")),
                Map.entry(tr("Arrows"), tr("Look back through the moves")),
                Map.entry("Home, End", tr("Show the start, or return to the game")));
    }

    @Override
    public String status() {
        Guidance guidance = guide.guidance();
        List<Reply> replies = guidance.replies();
        Stream<String> buttons = IntStream.range(0, replies.size())
                .mapToObj(i -> Shortcuts.shown("Ctrl+" + (i + 1)) + " "
                        + replies.get(i).label());
        return Stream.concat(Stream.of(guidance.headline(), guidance.sentence(), guidance.footnote()), buttons)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    /** Places, offers or picks that point, as the decision has it, or says why not. */
    @Override
    public void choose(Point point, boolean withShift) {
        if (session.isLookingBack()) {
            workbench.messages().inform(tr("You are looking at an earlier move. Press End to go back to the game."));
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
        if (action.isRefused()) {
            workbench.messages().refuse(action.refusal());
            return;
        }
        Optional<String> foul = Snapshots.losingFoul(game, action.value(), boards);
        if (foul.isEmpty()) {
            coaching.act(game, action.value());
        } else {
            Question.warn(
                    workbench.shell(Shell.class),
                    tr("Play a forbidden point?"),
                    tr(
                            "{0} is a foul for {1} ({2}). Playing it loses the game.",
                            point, game.state().position().toMove().title(), foul.get()),
                    new Reply(tr("Play it anyway"), () -> session.act(game, action.value())));
        }
    }

    /** A click aims at the board as it is drawn, but a typist may be ahead of it. */
    @Override
    public void play(Action action, boolean withShift) {
        session.whenCaughtUp(() -> {
            Optional<Snapshot> turn =
                    session.ownSnapshot().filter(game -> game.personToAct().isPresent());
            if (turn.isPresent()) {
                action.point()
                        .ifPresentOrElse(point -> choose(point, withShift), () -> session.act(turn.get(), action));
            } else {
                workbench.messages().refuse(tr("{0} was not played: no move of yours was due.", action));
            }
        });
    }

    @Override
    public void navigate(Navigation step) {
        switch (step) {
            case BACK, UP -> session.lookAt(session.cursor() - 1);
            case FORWARD, DOWN -> session.lookAt(session.cursor() + 1);
            case START -> session.lookAt(0);
            case END, ESCAPE -> session.lookAtLatest();
            case DELETE -> {}
        }
    }

    @Override
    public void goTo(int actionCount) {
        session.lookAt(actionCount);
    }
}
