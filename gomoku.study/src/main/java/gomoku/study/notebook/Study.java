package gomoku.study.notebook;

import gomoku.api.Subscription;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.RecordFile;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.study.trees.TreeWalk;
import gomoku.support.Listeners;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The notebook that is open, and its file. No other takes its place until unsaved edits are saved or given up. */
public final class Study {
    private static final int LIBRARY_NODES = 500;

    private record NumberedLine(Position from, List<Point> line) {}

    private final BoardService boards;
    private final Consumer<String> onRefusal;
    private final Consumer<Runnable> askBeforeDiscarding;
    private final Listeners<Runnable> listeners = new Listeners<>();
    private Notebook notebook;
    private Optional<RecordFile> file = Optional.empty();

    /** The tree that the file holds, where that is known. */
    private Optional<Node> fileTree = Optional.empty();

    /** The game that the notebook began as a copy of. */
    private Optional<GameRecord> copied = Optional.empty();

    private Optional<NumberedLine> numbered = Optional.empty();
    private boolean lettering;

    /** {@code askBeforeDiscarding} gets a step that drops unsaved edits, and takes it if the user agrees. */
    public Study(BoardService boards, Consumer<String> onRefusal, Consumer<Runnable> askBeforeDiscarding) {
        this.boards = boards;
        this.onRefusal = onRefusal;
        this.askBeforeDiscarding = askBeforeDiscarding;
        GameSettings usual = GameSettings.DEFAULT;
        notebook = new Notebook(
                boards, GameRecord.builder(usual.size(), usual.ruleId()).build(), onRefusal, this::changed);
    }

    /** Calls the listener after each step and edit, and when the notebook or its file is another. */
    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    public Notebook notebook() {
        return notebook;
    }

    public Optional<RecordFile> file() {
        return file;
    }

    public Optional<Node> fileTree() {
        return fileTree;
    }

    /** What a file is to hold. The result is a fact about the game, and stays even if another line is now the main one. */
    public GameRecord recordToSave() {
        GameRecord edited = notebook.record();
        return edited.toBuilder()
                .result(edited.result().or(() -> notebook.game().result().map(Study::offTheBoard)))
                .build();
    }

    /** A reader takes an ending on the board from the main line, which no longer shows it. */
    private static Outcome offTheBoard(Outcome result) {
        Outcome.Reason reason = switch (result.reason()) {
            case LINE, FOUL, FULL_BOARD, PASSES, RULE -> Outcome.Reason.OTHER;
            default -> result.reason();
        };
        return result.winner()
                .map(winner -> Outcome.win(winner, reason, result.explanationText()))
                .orElseGet(() -> Outcome.draw(reason, result.explanationText()));
    }

    /** Studies the record, and then runs the sequel. */
    public void open(GameRecord record, Optional<RecordFile> from, Runnable sequel) {
        discarding(() -> {
            notebook = new Notebook(boards, record, onRefusal, this::changed);
            if (isLibrary(record)) {
                notebook.toFirstFork();
            }
            file = from;
            fileTree = from.map(any -> record.root());
            copied = Optional.empty();
            numbered = Optional.empty();
            lettering = false;
            changed();
            sequel.run();
        });
    }

    /** Studies a record whose edits are in no file. {@code saved} is the tree that its file holds. */
    public void openUnsaved(GameRecord record, Optional<RecordFile> from, Optional<Node> saved, Runnable sequel) {
        open(record, from, () -> {
            fileTree = saved;
            notebook.markUnsaved();
            sequel.run();
        });
    }

    /** A large tree that is nobody's game. The end of its main line is of no more interest than any other node. */
    private static boolean isLibrary(GameRecord record) {
        TreeWalk walk = new TreeWalk(record.root(), List.of());
        return record.result().isEmpty()
                && (record.name(Seat.FIRST) + record.name(Seat.SECOND)).isEmpty()
                && IntStream.range(0, record.head() + LIBRARY_NODES).allMatch(any -> walk.next());
    }

    /** Studies a copy of a game from the node at that depth. The same game's study is taken up where it was left. */
    public void openGame(GameRecord game, int depth, Optional<RecordFile> from, Runnable sequel) {
        if (copied.filter(studied -> isSameGame(studied, game)).isPresent()) {
            sequel.run();
            return;
        }
        open(game, from, () -> {
            copied = Optional.of(game);
            // It may have been played on.
            fileTree = Optional.empty();
            notebook.goTo(Collections.nCopies(depth, 0));
            sequel.run();
        });
    }

    private static boolean isSameGame(GameRecord studied, GameRecord game) {
        return studied.ruleId().equals(game.ruleId())
                && studied.size() == game.size()
                && studied.head() == game.head()
                && isSameTree(studied.root().mainLine(), game.root().mainLine());
    }

    /** A game builds its main line anew and shares its variations, which may be far too many to compare one by one. */
    private static boolean isSameTree(List<Node> one, List<Node> other) {
        return one.size() == other.size()
                && IntStream.range(0, one.size())
                        .allMatch(depth -> variations(one.get(depth)).equals(variations(other.get(depth)))
                                && one.get(depth)
                                        .withChildren(List.of())
                                        .hasSameTreeAs(other.get(depth).withChildren(List.of())));
    }

    private static List<Node> variations(Node node) {
        return node.children().stream().skip(1).toList();
    }

    /** Whether there is a study to come back to. */
    public boolean canResume() {
        Node root = notebook.tree();
        return !root.children().isEmpty() || root.setUp().isPresent() || notebook.hasUnsavedEdits();
    }

    /** Whether it holds more than another copy of a game would bring back. */
    public boolean hasOwnWork() {
        return canResume() && !copied.map(GameRecord::root).equals(Optional.of(notebook.tree()));
    }

    /** Takes a step that drops the notebook. If it has edits that are not saved, the user is asked first. */
    public void discarding(Runnable step) {
        if (notebook.hasUnsavedEdits()) {
            askBeforeDiscarding.accept(() -> {
                // Saved or given up, the edits need no recovery any more.
                notebook.saving().run();
                step.run();
            });
        } else {
            step.run();
        }
    }

    /** Returns the step to take once the tree as it is now has been saved to a file. */
    public Consumer<RecordFile> whenSaved() {
        Notebook saved = notebook;
        Node tree = saved.tree();
        Runnable saving = saved.saving();
        return written -> {
            saving.run();
            if (saved.equals(notebook)) {
                file = Optional.of(written);
                fileTree = Optional.of(tree);
            }
            changed();
        };
    }

    /** Whether a click on the board places a letter, and not a stone. */
    public boolean isLettering() {
        return lettering;
    }

    public void setLettering(boolean on) {
        lettering = on;
        changed();
    }

    /** Adds moves to the tree from the cursor on, and shows them numbered. */
    public void showLine(List<Point> line) {
        Position from = notebook.cursor().state().position();
        List<Node> steps = IntStream.range(0, line.size())
                .mapToObj(ply -> Notebook.step(
                        Action.place(line.get(ply)),
                        ply % 2 == 0 ? from.toMove() : from.toMove().other()))
                .toList();
        numbered = Optional.of(new NumberedLine(from, line));
        notebook.add(steps);
    }

    /** While the cursor is on the line that was shown last, how many moves come before it. */
    public OptionalInt numberedFrom() {
        return numbered.filter(line -> isOn(line, notebook.cursor().state().position())).stream()
                .mapToInt(line -> line.from().moveCount())
                .findFirst();
    }

    private static boolean isOn(NumberedLine numbered, Position position) {
        List<Move> moves = position.moves();
        int before = numbered.from().moveCount();
        int along = moves.size() - before;
        return along > 0
                && along <= numbered.line().size()
                && moves.subList(0, before).equals(numbered.from().moves())
                && IntStream.range(0, along)
                        .allMatch(ply -> moves.get(before + ply)
                                .point()
                                .equals(Optional.of(numbered.line().get(ply))));
    }

    private void changed() {
        listeners.tell(Runnable::run);
    }
}
