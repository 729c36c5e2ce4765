package gomoku.study.notebook;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Position;
import gomoku.api.board.Symmetry;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.ui.Messages;
import gomoku.study.trees.FileMerge;
import gomoku.study.trees.PlayableTree;
import gomoku.study.trees.Rotation;
import gomoku.study.trees.TreeMerge;
import gomoku.support.ui.ProgressTasks;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The edits that go through a whole tree. In a library they take seconds, so they run away from the UI thread. */
public final class TreeEdits {
    private static final int MOST_SENTENCES = 3;

    /** Lines that were copied, as the children of a blank node, and the position that they start from. */
    private record Branch(Node lines, Position from) {}

    private record Pasted(Node node, long added, PlayableTree playable) {}

    private final Study study;
    private final BoardService boards;
    private final ProgressTasks tasks;
    private final Messages messages;
    private Optional<Branch> copied = Optional.empty();

    public TreeEdits(Study study, BoardService boards, ProgressTasks tasks, Messages messages) {
        this.study = study;
        this.boards = boards;
        this.tasks = tasks;
        this.messages = messages;
    }

    public boolean isBusy() {
        return tasks.isBusy();
    }

    /** Turns or mirrors the whole study. */
    public void turn(Symmetry symmetry) {
        GameRecord record = study.notebook().record();
        Rotation rotation = new Rotation(symmetry, record.size());
        run(tr("Turning the study"), task -> Ruling.accepted(rotation.apply(record)), (notebook, turned) -> {
            List<Node> steps = notebook.steps().stream()
                    .map(step -> rotation.apply(step.withChildren(List.of())))
                    .toList();
            notebook.replace(turned, steps);
            if (rotation.hasLeftPointNames()) {
                messages.warn(tr("The study is turned, but the points that its comments name are not."));
            }
        });
    }

    /** Hands over the refusal, or nothing once the facts are in the record. */
    public void setFacts(GameFacts facts, Consumer<Optional<String>> then) {
        GameRecord record = study.notebook().record();
        if (facts.equals(GameFacts.of(record))) {
            then.accept(Optional.empty());
            return;
        }
        run(tr("Checking the moves"), task -> Ruling.accepted(facts.applyTo(record, boards)), (notebook, changed) -> {
            if (changed.isAccepted()) {
                notebook.replace(changed.value(), notebook.steps());
            }
            then.accept(changed.isAccepted() ? Optional.empty() : Optional.of(changed.refusal()));
        });
    }

    /** Merges files and folders into the study. */
    public void merge(Records records, List<Path> paths) {
        merge(records, merge -> paths.forEach(merge::add));
    }

    /** Merges a line from the first move on, or the text of a game file. */
    public void mergeText(Records records, String text) {
        merge(records, merge -> merge.addText(tr("The text"), text));
    }

    private void merge(Records records, Consumer<FileMerge> reading) {
        GameRecord record = study.notebook().record();
        // A blank study has no rule or size worth keeping.
        Optional<GameRecord> base = Optional.of(record).filter(any -> study.canResume());
        run(
                tr("Merging"),
                task -> {
                    ReadOptions options = ReadOptions.DEFAULTS
                            .assuming(record.ruleId(), record.size())
                            .withProgress(task::setProgress)
                            .cancelledWhen(task::isCancelled);
                    FileMerge merge = new FileMerge(base, boards, records, options);
                    reading.accept(merge);
                    return merge.games() > 0 ? Ruling.accepted(merge) : Ruling.refused(firstOf(merge.skipped()));
                },
                (notebook, merge) -> {
                    GameRecord merged = merge.result().orElseThrow();
                    boolean changed = !merged.root().equals(record.root());
                    if (changed) {
                        notebook.replace(merged, notebook.steps());
                    }
                    String games = trn(merge.games(), "Merged {0} record.", "Merged {0} records.");
                    List<String> problems = Stream.concat(merge.skipped().stream(), merge.warnings().stream())
                            .toList();
                    report(games + (base.isEmpty() ? "" : " " + news(changed, merge.added())), firstOf(problems));
                });
    }

    /** Copies the move at the cursor and all that follows it; at the start, every line. */
    public void copyBranch() {
        Cursor cursor = study.notebook().cursor();
        copied = Optional.of(new Branch(
                Node.EMPTY.withChildren(
                        cursor.parent().isPresent()
                                ? List.of(cursor.node())
                                : cursor.node().children()),
                cursor.parent().orElse(cursor).state().position()));
        messages.inform(tr("The branch is copied. Go to the move that it is to follow, and paste it."));
    }

    public boolean canPasteBranch() {
        return copied.isPresent();
    }

    /** Hangs the copied branch below the cursor. If the position is the one that it came from, it is turned to fit. */
    public void pasteBranch() {
        Cursor cursor = study.notebook().cursor();
        Referee referee = study.notebook().referee();
        copied.ifPresent(branch -> run(tr("Pasting"), task -> paste(branch, cursor, referee), (notebook, pasted) -> {
            boolean changed = !pasted.node().equals(cursor.node());
            if (changed) {
                notebook.moveTo(cursor);
                notebook.replaceNode(pasted.node());
            }
            report(news(changed, pasted.added()), leftOut(pasted.playable()));
        }));
    }

    private static Ruling<Pasted> paste(Branch branch, Cursor cursor, Referee referee) {
        Position here = cursor.state().position();
        int size = here.board().size();
        Colour due = branch.from().toMove();
        if (branch.from().board().size() != size) {
            return Ruling.refused(tr("The branch comes from a board of another size."));
        }
        if (here.toMove() != due) {
            return Ruling.refused(tr(
                    "The branch begins with a move of {0}, but {1} is to move here.",
                    due.title(), due.other().title()));
        }
        TreeMerge merge = new TreeMerge(referee.rules(), size);
        Symmetry turn = merge.between(branch.from(), here).stream().findFirst().orElse(Symmetry.IDENTITY);
        PlayableTree playable =
                PlayableTree.of(new Rotation(turn, size).apply(branch.lines()), cursor.state(), referee);
        if (playable.root().children().isEmpty() && playable.refusedLines() > 0) {
            return Ruling.refused(leftOut(playable));
        }
        Node node = merge.merge(cursor.node(), here, playable.root(), List.of(Symmetry.IDENTITY));
        return Ruling.accepted(new Pasted(node, merge.added(), playable));
    }

    /** Work on a tree that the user has changed meanwhile would undo that change, and is dropped. */
    private <T> void run(String what, Function<ProgressTasks.Task, Ruling<T>> work, BiConsumer<Notebook, T> then) {
        Notebook notebook = study.notebook();
        Node tree = notebook.tree();
        tasks.start(what, work, done -> {
            if (notebook.equals(study.notebook()) && tree.equals(notebook.tree())) {
                then.accept(notebook, done);
            } else {
                messages.warn(tr("The study was changed meanwhile, so that was not done. Please do it again."));
            }
        });
    }

    private void report(String news, String problems) {
        if (problems.isEmpty()) {
            messages.inform(news);
        } else {
            messages.warn(news + " " + problems);
        }
    }

    private static String news(boolean changed, long added) {
        if (added > 0) {
            return trn(added, "{0} move is new.", "{0} moves are new.");
        }
        return changed ? tr("No move is new.") : tr("The study had all of it already.");
    }

    private static String leftOut(PlayableTree playable) {
        return playable.firstRefusal()
                .map(first -> trn(
                        playable.refusedLines(),
                        "{0} line cannot be played here. {1}",
                        "{0} lines cannot be played here. The first is {1}",
                        first))
                .orElse("");
    }

    private static String firstOf(List<String> sentences) {
        int more = sentences.size() - MOST_SENTENCES;
        return more <= 0
                ? String.join(" ", sentences)
                : String.join(" ", sentences.subList(0, MOST_SENTENCES)) + " "
                        + trn(more, "There is {0} more such remark.", "There are {0} more such remarks.");
    }
}
