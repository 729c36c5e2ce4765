package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.options.Options;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.api.text.Language;
import gomoku.api.ui.Messages;
import gomoku.study.StudyOptions;
import gomoku.study.notebook.Cursor;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.SpokenTree;
import gomoku.study.notebook.Study;
import gomoku.support.ui.ProgressTasks;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The review of the record on the study board. It lives in the tree, so it is saved and undone with the rest. */
public final class NotebookReview {

    /** A review's results, as plain values that hold nothing of the bundle that made them. */
    public record Findings(List<Node> line, int firstStep, List<Double> winRates, List<Fault> faults, String verdict) {
        /** The win rates at a step of the line. */
        public String inWords(int step) {
            if (step < firstStep) {
                return tr("Not reviewed yet");
            }
            long black = Math.round(100 * winRates.get(step));
            return line.get(step)
                    .action()
                    .map(action -> tr("After {0}: Black {1}%, White {2}%", SpokenTree.of(action), black, 100 - black))
                    .orElseGet(() -> tr("At the start: Black {0}%, White {1}%", black, 100 - black));
        }
    }

    /** A remark on the move at that step of the line. */
    public record Fault(Review.Kind kind, int step, int moveNumber, Move played, List<Point> better, String sentence) {}

    private record Read(Node root, int threshold, Language language, Optional<Findings> findings) {}

    private final Study study;
    private final Supplier<Optional<Reviewer>> reviewer;
    private final Options options;
    private final ProgressTasks tasks;
    private final Messages messages;
    private Notebook followed;
    private @Nullable Read read;

    public NotebookReview(
            Study study,
            Supplier<Optional<Reviewer>> reviewer,
            Options options,
            ProgressTasks tasks,
            Messages messages) {
        this.study = study;
        this.reviewer = reviewer;
        this.options = options;
        this.tasks = tasks;
        this.messages = messages;
        followed = study.notebook();
        study.subscribe(this::follow);
    }

    public boolean canStart() {
        return reviewer.get().isPresent() && !isRunning();
    }

    public boolean isRunning() {
        return tasks.isBusy();
    }

    /** Reviews the main line, or goes on with a review that was cancelled. The user can browse and edit meanwhile. */
    public void start(Duration timePerMove) {
        if (!canStart()) {
            return;
        }
        Reviewer installed = reviewer.get().orElseThrow();
        Notebook reviewed = study.notebook();
        GameRecord game = reviewed.record();
        tasks.startKeeping(
                tr("Reviewing the game"),
                task -> installed.reviewUntil(game, timePerMove, task::setProgress, task::isCancelled),
                review -> {
                    if (reviewed.equals(study.notebook())) {
                        keep(review);
                    }
                });
    }

    /** Part of a review does not take the place of a whole one. */
    private void keep(Review review) {
        boolean hasWhole = stored().filter(earlier -> earlier.firstStep() == 0
                        && earlier.line().size() >= review.line().size())
                .isPresent();
        if (review.firstStep() > 0 && hasWhole) {
            messages.inform(tr("The review was cancelled, and the earlier one stays."));
        } else {
            write(review);
            messages.inform(
                    review.firstStep() == 0
                            ? tr("The review is done. {0}", review.verdict())
                            : tr("What was reviewed is kept. Review again to go on."));
        }
    }

    public void cancel() {
        tasks.cancel();
    }

    /** Lets go of a notebook that has been left, which may be a large library. */
    private void follow() {
        if (!followed.equals(study.notebook())) {
            followed = study.notebook();
            cancel();
            read = null;
        }
    }

    private int threshold() {
        return options.get(StudyOptions.THRESHOLD);
    }

    public Duration quickTime() {
        return Duration.ofMillis(options.get(StudyOptions.REVIEW_MILLIS));
    }

    /** Marks the reviewed game by the threshold as it is now, without another search. */
    public void markAnew() {
        stored().ifPresent(this::write);
    }

    public Optional<Findings> findings() {
        Node root = study.notebook().cursor().root();
        if (read == null
                || !read.root().equals(root)
                || read.threshold() != threshold()
                || !read.language().equals(Language.current())) {
            read = new Read(root, threshold(), Language.current(), stored().map(this::findings));
        }
        return read.findings();
    }

    /** The step of the reviewed line that is on the board, if the cursor is on that line. */
    public OptionalInt currentStep() {
        List<Cursor> path = study.notebook().cursor().path();
        return findings()
                .map(Findings::line)
                .filter(line -> path.size() <= line.size()
                        && path.stream()
                                .allMatch(at -> at.node()
                                        .action()
                                        .equals(line.get(at.depth()).action())))
                .map(line -> OptionalInt.of(path.size() - 1))
                .orElse(OptionalInt.empty());
    }

    public void goTo(int step) {
        findings().ifPresent(found -> study.notebook().follow(found.line().subList(1, step + 1)));
    }

    /** Goes to the next move that has a remark, or with a negative number to the one before. */
    public void goToFault(int direction) {
        int here = currentStep().orElse(study.notebook().cursor().depth());
        findings().stream()
                .flatMap(found -> found.faults().stream())
                .map(Fault::step)
                .filter(step -> Integer.signum(step - here) == Integer.signum(direction))
                .min(Comparator.comparingInt(step -> Math.abs(step - here)))
                .ifPresent(this::goTo);
    }

    /** The remark on the move that is on the board, the gravest if there are two. */
    public Optional<Fault> currentFault() {
        OptionalInt step = currentStep();
        return findings().stream()
                .flatMap(found -> found.faults().stream())
                .filter(fault -> step.equals(OptionalInt.of(fault.step())))
                .reduce((first, second) -> second);
    }

    /** Shows the better move in place of the one that was played. Stepping forward follows its line, numbered. */
    public void showBetter(Fault fault) {
        goTo(fault.step() - 1);
        Notebook notebook = study.notebook();
        int fork = notebook.cursor().depth();
        study.showLine(fault.better());
        notebook.goTo(notebook.route().stream().limit(fork + 1).toList());
    }

    private Optional<Review> stored() {
        return reviewer.get()
                .flatMap(installed -> installed.storedIn(study.notebook().record()));
    }

    private void write(Review review) {
        Notebook notebook = study.notebook();
        notebook.replaceTree(review.writeInto(notebook.record(), threshold()).root());
    }

    private Findings findings(Review review) {
        List<Fault> faults = review.remarks(threshold()).stream()
                .map(remark -> new Fault(
                        remark.kind(),
                        remark.step(),
                        remark.moveNumber(),
                        remark.played(),
                        remark.better(),
                        remark.sentence()))
                .toList();
        return new Findings(review.line(), review.firstStep(), review.winRates(), faults, review.verdict());
    }
}
