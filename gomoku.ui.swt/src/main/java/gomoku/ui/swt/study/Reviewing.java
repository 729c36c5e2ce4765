package gomoku.ui.swt.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.api.text.Language;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Errands;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The review of the record on the study board. It lives in the tree, so it is saved and undone with the rest. */
public final class Reviewing {
    private static final String THRESHOLD = "study.threshold";
    private static final int MOST_THRESHOLD = 100;

    /** A review's results, as plain values that hold nothing of the bundle that made them. */
    public record Findings(List<Node> line, List<Double> winRates, List<Fault> faults) {}

    /** A remark on the move at that step of the line. */
    public record Fault(Review.Kind kind, int step, int moveNumber, Move played, List<Point> better, String sentence) {}

    private record Read(Node root, int threshold, Language language, Optional<Findings> findings) {}

    private final Study study;
    private final Desk desk;
    private final Errands errands;
    private @Nullable Read read;

    Reviewing(Study study, Desk desk) {
        this.study = study;
        this.desk = desk;
        errands = new Errands(desk.ui(), desk.messages(), desk.chores(), study::tell);
    }

    /** BM is SGF's sign for a bad move, which a review sets too. */
    public static boolean isBadMove(Node node) {
        return node.properties().containsKey("BM");
    }

    public boolean canStart() {
        return desk.services().reviewer().isPresent() && !study.advice().isBarred();
    }

    public boolean isRunning() {
        return errands.isBusy();
    }

    /** Reviews the main line. The user can browse and edit meanwhile. */
    public void start() {
        if (!canStart() || isRunning()) {
            return;
        }
        Reviewer reviewer = desk.services().reviewer().orElseThrow();
        GameRecord game = study.notebook().record();
        errands.start(
                tr("Reviewing the game"),
                errand -> reviewer.review(game, Reviewer.USUAL_TIME, errand::setProgress, errand::isCancelled),
                review -> {
                    write(review);
                    desk.messages().inform(summary(review.remarks(threshold())));
                });
        study.tell();
    }

    public void cancel() {
        errands.cancel();
    }

    /** Lets go of what was read from a tree that has been left, which may be a large library. */
    void forget() {
        cancel();
        read = null;
    }

    /** The fall of the win rate, in percentage points, that makes a mistake. */
    public int threshold() {
        return desk.preferences()
                .number(THRESHOLD)
                .filter(points -> points >= 1 && points <= MOST_THRESHOLD)
                .orElse(Reviewer.USUAL_THRESHOLD);
    }

    /** Marks the reviewed game anew, without another search. */
    public void setThreshold(int points) {
        desk.services().settings().put(THRESHOLD, String.valueOf(points));
        stored().ifPresent(this::write);
        study.tell();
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
        return desk.services()
                .reviewer()
                .flatMap(reviewer -> reviewer.storedIn(study.notebook().record()));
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
        return new Findings(review.line(), review.winRates(), faults);
    }

    private static String summary(List<Review.Remark> remarks) {
        return remarks.stream()
                .filter(remark -> remark.kind() == Review.Kind.LOSING_MOVE)
                .findFirst()
                .map(losing -> tr("The review is done. The game was lost at move {0}.", losing.moveNumber()))
                .orElse(
                        remarks.isEmpty()
                                ? tr("The review is done, and found no mistake.")
                                : tr("The review is done."));
    }
}
