package gomoku.ui.swt.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Document;
import gomoku.ui.swt.model.GameDocument;
import gomoku.ui.swt.model.Listeners;
import gomoku.ui.swt.model.Mode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The study board: which mode the window is in, and what it holds apart from the game. It never changes the game. */
public final class Study implements AutoCloseable {
    /** A line that is numbered on the board while the cursor is on it. */
    record Numbered(Position from, List<Point> line) {}

    private final Desk desk;
    private final Listeners listeners = new Listeners();
    private final Advice advice;
    private final Reviewing reviewing;
    private final PuzzleSources puzzles;
    private final Rescue rescue;
    private final Subscription subscription;
    private final Subscription plugins;
    private Mode mode = Mode.PLAY;
    private Notebook notebook;
    private Optional<Document.Origin> origin = Optional.empty();
    private Optional<String> name = Optional.empty();
    private Optional<Node> copiedTree = Optional.empty();
    private Optional<Numbered> numbered = Optional.empty();

    /** It outlasts the editor, so that leaving by mistake loses nothing. */
    private @Nullable Draft draft;

    private @Nullable Practice practice;
    private Consumer<Runnable> askBeforeDiscarding = Runnable::run;

    public Study(Desk desk) {
        this.desk = desk;
        GameSettings usual = GameSettings.DEFAULT;
        notebook = notebookOf(GameRecord.builder(usual.size(), usual.ruleId()).build());
        advice = new Advice(this, desk);
        reviewing = new Reviewing(this, desk);
        puzzles = new PuzzleSources(this, desk);
        rescue = new Rescue(this, desk);
        subscription = desk.subscribe(this::changed);
        plugins = desk.catalog().subscribe(() -> desk.ui().execute(advice.analysis()::retry));
    }

    /** Calls the listener after any change on the study board or the desk. */
    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    public Mode mode() {
        return mode;
    }

    public Notebook notebook() {
        return notebook;
    }

    public Advice advice() {
        return advice;
    }

    public Reviewing reviewing() {
        return reviewing;
    }

    public PuzzleSources puzzles() {
        return puzzles;
    }

    public Rescue rescue() {
        return rescue;
    }

    /** Present in the position editor. */
    public Optional<Draft> draft() {
        return Optional.ofNullable(draft).filter(kept -> mode == Mode.EDIT);
    }

    /** Present while puzzles are shown. */
    public Optional<Practice> practice() {
        return Optional.ofNullable(practice);
    }

    /** The position on the study board, whatever the mode. */
    public Situation situation() {
        if (draft != null && mode == Mode.EDIT) {
            Situation drafted = draft.situation();
            Ruling<Referee> referee = drafted.referee(desk.services().boards());
            return referee.isRefused()
                    ? drafted
                    : new Situation(
                            drafted.ruleId(),
                            referee.value().start(drafted.position()).position());
        }
        return practice != null
                ? practice.situation()
                : new Situation(
                        notebook.original().ruleId(), notebook.cursor().state().position());
    }

    /** What the File menu acts on. */
    public Document document() {
        return switch (mode) {
            case PLAY -> new GameDocument(desk);
            case STUDY -> notebookDocument();
            case EDIT, PUZZLE -> new PositionDocument(this);
        };
    }

    public Document notebookDocument() {
        return new NotebookDocument(this);
    }

    /** Sets the way to ask the user whether a step that drops unsaved edits should be taken. */
    public void askBeforeDiscarding(Consumer<Runnable> question) {
        askBeforeDiscarding = question;
    }

    /** Takes a step that drops the notebook. If it has edits that are not saved, the user is asked first. */
    public void discarding(Runnable step) {
        if (notebook.hasUnsavedEdits()) {
            askBeforeDiscarding.accept(() -> {
                // Saved or given up, the edits need no rescue any more.
                notebook.saving().run();
                step.run();
            });
        } else {
            step.run();
        }
    }

    /** Studies a copy of the game on the board, and then runs the sequel. The same game's study is taken up again. */
    public void studyGame(Runnable sequel) {
        Document game = new GameDocument(desk);
        game.whole().ifPresent(record -> {
            if (copiedTree.filter(tree -> isSameGame(tree, record)).isPresent()) {
                resume();
                sequel.run();
                return;
            }
            int head = game.shown().orElse(record).head();
            discarding(() -> {
                Optional<Path> file = game.saveTarget();
                show(record, file.map(target -> new Document.Origin(target, true)));
                name = game.fileName();
                copiedTree = Optional.of(record.root());
                // From now on the file is the study's, and saving the game must not wipe out what is added to it.
                file.ifPresent(target -> desk.source().set(target, false));
                notebook.goTo(Collections.nCopies(head, 0));
                sequel.run();
            });
        });
    }

    private boolean isSameGame(Node copied, GameRecord game) {
        GameRecord studied = notebook.original();
        return studied.ruleId().equals(game.ruleId())
                && studied.size() == game.size()
                && studied.head() == game.head()
                && (copied.equals(game.root()) || copied.hasSameTreeAs(game.root()));
    }

    /** Whether there is a study to come back to. */
    public boolean canResume() {
        Node root = notebook.cursor().root();
        return !root.children().isEmpty() || root.setUp().isPresent() || notebook.hasUnsavedEdits();
    }

    public void resume() {
        enter(Mode.STUDY);
    }

    public void backToGame() {
        enter(Mode.PLAY);
    }

    /** Starts a new study on the empty board, under the same rules. */
    public void startAfresh() {
        Situation now = situation();
        open(GameRecord.builder(now.size(), now.ruleId()).build(), Optional.empty(), () -> {});
    }

    void open(GameRecord record, Optional<Document.Origin> from, Runnable sequel) {
        discarding(() -> {
            show(record, from);
            sequel.run();
        });
    }

    /** Opens the position editor on the position that the window shows. */
    public void edit() {
        Situation from = desk.session()
                .snapshot()
                .filter(game -> mode == Mode.PLAY)
                .flatMap(game -> desk.session()
                        .step()
                        .map(step -> new Situation(
                                game.settings().ruleId(), step.state().position())))
                .orElseGet(this::situation);
        boolean displaced = draft != null && draft.reopenOn(from);
        if (draft == null) {
            draft = new Draft(from, desk.messages()::refuse, this::changed);
        }
        enter(Mode.EDIT);
        if (displaced) {
            desk.messages().inform(tr("Undo brings back the position that you set up before."));
        }
    }

    /** Makes a new study of the position that the editor or the puzzle shows. */
    public void studyPosition(Runnable sequel) {
        open(situation().record(), Optional.empty(), sequel);
    }

    void practise(Text title, List<Puzzle> set) {
        practice = new Practice(desk, title, set, this::changed);
        enter(Mode.PUZZLE);
    }

    /** Starts a game from the position on the study board, with the user holding that colour. */
    public void playOn(Colour mine, String opponentId) {
        GameRecord shown = document().shown().orElseThrow();
        List<Node> bare = shown.line().stream().map(Study::bare).toList();
        GameRecord record = GameRecord.builder(shown.size(), shown.ruleId())
                .opening(shown.openingId())
                .root(Node.chain(bare))
                .build();
        GameSettings settings = desk.starter().forRecord().toBuilder()
                .player(record.seatOf(mine.other()), opponentId)
                .build();
        desk.session()
                .leaving(() -> desk.chores().run(() -> desk.services().games().open(record, settings), game -> {
                    desk.session().play(game);
                    backToGame();
                }));
    }

    private static Node bare(Node node) {
        Node step = node.action()
                .map(action ->
                        node.colour().map(colour -> Node.of(action, colour)).orElseGet(() -> Node.of(action)))
                .orElse(Node.EMPTY);
        return node.setUp().map(step::withSetUp).orElse(step);
    }

    /** Adds moves to the tree from the cursor on, and shows them numbered. */
    void showLine(List<Point> line) {
        Position from = notebook.cursor().state().position();
        List<Node> steps = IntStream.range(0, line.size())
                .mapToObj(ply -> Notebook.step(
                        Action.place(line.get(ply)),
                        ply % 2 == 0 ? from.toMove() : from.toMove().other()))
                .toList();
        numbered = Optional.of(new Numbered(from, line));
        notebook.add(steps);
    }

    Optional<Numbered> numbered() {
        return numbered;
    }

    Optional<String> name() {
        return name;
    }

    Optional<Document.Origin> origin() {
        return origin;
    }

    void setOrigin(Optional<Document.Origin> from) {
        origin = from;
        name = from.map(Document.Origin::file).map(Path::getFileName).map(Path::toString);
        tell();
    }

    Desk desk() {
        return desk;
    }

    private void show(GameRecord record, Optional<Document.Origin> from) {
        reviewing.forget();
        notebook = notebookOf(record);
        copiedTree = Optional.empty();
        numbered = Optional.empty();
        resume();
        setOrigin(from);
    }

    private Notebook notebookOf(GameRecord record) {
        return new Notebook(desk.services().boards(), record, desk.messages()::refuse, this::changed);
    }

    private void enter(Mode next) {
        mode = next;

        practice = next == Mode.PUZZLE ? practice : null;
        desk.messages().clearPassing();
        changed();
    }

    /** Something has changed that the advice may have to follow. */
    void changed() {
        if (advice.isBarred()) {
            reviewing.cancel();
        }
        advice.follow();
        tell();
    }

    void tell() {
        rescue.follow();
        listeners.tell();
    }

    @Override
    public void close() {
        subscription.close();
        plugins.close();
        reviewing.cancel();
        advice.close();
        rescue.close();
    }
}
