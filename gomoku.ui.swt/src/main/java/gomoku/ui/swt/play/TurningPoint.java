package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.coach.Coach;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Reply;
import gomoku.support.ui.ProgressTasks;
import gomoku.support.ui.Snapshots;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reviews the game that has just ended, and shows on its board the move that decided it. */
public final class TurningPoint {

    /** The way to the whole review, with the position after so many actions on the board. */
    @FunctionalInterface
    public interface ReviewOpener {
        void open(GameRecord reviewed, int actionCount);
    }

    /**
     * The review of a game.
     *
     * @param actionCount the number of actions up to and including the move in question
     */
    private record Found(
            Snapshot game,
            GameRecord reviewed,
            Review.Remark remark,
            int actionCount,
            Optional<Coach.Warning> ignored) {}

    private final GameSession session;
    private final GameStarter starter;
    private final Supplier<Optional<Reviewer>> reviewer;
    private final Supplier<Optional<Coach>> coach;
    private final ProgressTasks tasks;
    private final Messages messages;
    private final ReviewOpener opener;
    private final Runnable onChange;
    private Optional<Snapshot> asked = Optional.empty();
    private Optional<Found> found = Optional.empty();

    /** Needed since the move may be the last one, which the board shows anyway. */
    private boolean isOpen;

    public TurningPoint(
            GameSession session,
            GameStarter starter,
            Supplier<Optional<Reviewer>> reviewer,
            Supplier<Optional<Coach>> coach,
            ProgressTasks tasks,
            Messages messages,
            ReviewOpener opener,
            Runnable onChange) {
        this.session = session;
        this.starter = starter;
        this.reviewer = reviewer;
        this.coach = coach;
        this.tasks = tasks;
        this.messages = messages;
        this.opener = opener;
        this.onChange = onChange;
        session.subscribe(this::follow);
    }

    /** Lets go of a game that is no longer on the board. */
    private void follow() {
        if (asked.isPresent()
                && session.ownSnapshot()
                        .filter(now -> now.outcome().isPresent()
                                && now.state().equals(asked.get().state()))
                        .isEmpty()) {
            asked = Optional.empty();
            found = Optional.empty();
            tasks.cancel();
        }
    }

    /** The button that leads there, if there is a reviewer and a game with a winner to review. */
    Optional<Reply> reply(Snapshot game) {
        return reviewer.get()
                .filter(installed -> game.outcome().flatMap(Outcome::winner).isPresent()
                        && game.state().position().moveCount() > 2)
                .map(installed -> new Reply(tr("See where it turned"), () -> seek(installed, game)));
    }

    private void seek(Reviewer installed, Snapshot game) {
        if (found.isPresent()) {
            open(found.get());
        } else if (!tasks.isBusy()) {
            asked = Optional.of(game);
            GameRecord played = game.record().withoutVariations();
            tasks.start(
                    tr("Looking for the move that decided the game"),
                    task -> QuickReview.of(installed, played, task::setProgress, task::isCancelled),
                    review -> asked.ifPresent(still -> show(game, played, review)));
        }
    }

    private void show(Snapshot game, GameRecord played, Review review) {
        Optional<Colour> loser = game.outcome().flatMap(Outcome::winner).map(Colour::other);
        found = review.remarks(Reviewer.USUAL_THRESHOLD).stream()
                .filter(remark -> loser.equals(Optional.of(remark.played().colour())))
                .max(Comparator.comparing((Review.Remark remark) -> remark.kind() == Review.Kind.LOSING_MOVE)
                        .thenComparing(Review.Remark::step))
                .map(remark -> {
                    int count = (int) review.line().stream()
                            .limit(remark.step() + 1L)
                            .filter(node -> node.action().isPresent())
                            .count();
                    Position before = session.steps().get(count - 1).state().position();
                    return new Found(
                            game,
                            review.writeInto(played, Reviewer.USUAL_THRESHOLD),
                            remark,
                            count,
                            coach.get()
                                    .flatMap(adviser -> remark.played()
                                            .point()
                                            .flatMap(point -> adviser.warning(played.ruleId(), before, point))));
                });
        found.ifPresentOrElse(this::open, () -> messages.remark(review.verdict()));
    }

    private void open(Found turn) {
        isOpen = true;
        session.lookAt(turn.actionCount());
        onChange.run();
    }

    private void close() {
        isOpen = false;
        session.lookAtLatest();
        onChange.run();
    }

    private Optional<Found> shown() {
        return found.filter(turn -> isOpen && session.cursor() == turn.actionCount());
    }

    Optional<Guidance> guidance() {
        return shown().map(turn -> {
            List<Reply> replies = new ArrayList<>();
            if (Conditions.computerPlays(turn.game().settings()) && isOwn(turn)) {
                replies.add(new Reply(tr("Try again from here"), () -> tryAgain(turn)));
            }
            replies.add(new Reply(tr("Whole review"), () -> openWhole(turn)));
            replies.add(new Reply(trc("to the end of the game", "Back"), this::close));
            return new Guidance(
                    Guidance.Tone.ASKING,
                    tr("It turned at move {0}", turn.remark().moveNumber()),
                    inWords(turn),
                    replies);
        });
    }

    private static boolean isOwn(Found turn) {
        return Snapshots.onlyPerson(turn.game().settings())
                .equals(Optional.of(
                        turn.game().state().seatOf(turn.remark().played().colour())));
    }

    private static String inWords(Found turn) {
        Review.Remark remark = turn.remark();
        if (remark.kind() != Review.Kind.LOSING_MOVE) {
            return remark.sentence();
        }
        String move = remark.played().point().map(Point::toString).orElse(trc("a move in a list", "pass"));
        List<String> sentences = new ArrayList<>(List.of(
                isOwn(turn)
                        ? tr("After your {0}, the game was as good as lost.", move)
                        : tr(
                                "After {0}'s {1}, the game was as good as lost.",
                                remark.played().colour().title(), move)));
        turn.ignored()
                .ifPresent(warning -> sentences.add(tr("It overlooked the {0} under the red line.", warning.shape())));
        remark.better().stream()
                .limit(1)
                .forEach(point -> sentences.add(tr("The green point, {0}, was better.", point)));
        return sentences.stream()
                .reduce((some, next) -> trc("between sentences", "{0} {1}", some, next))
                .orElseThrow();
    }

    private void openWhole(Found turn) {
        reviewer.get()
                .filter(installed -> !tasks.isBusy())
                .ifPresent(installed -> tasks.start(
                        tr("Reviewing the game"),
                        task -> installed.reviewUntil(
                                turn.reviewed(), QuickReview.TIME_PER_MOVE, task::setProgress, task::isCancelled),
                        review -> opener.open(
                                review.writeInto(turn.reviewed(), Reviewer.USUAL_THRESHOLD), turn.actionCount())));
    }

    private void tryAgain(Found turn) {
        GameSettings settings = turn.game().settings();
        Seat computer = Snapshots.opponentsSeat(turn.game());
        starter.open(
                GameStep.cut(turn.game().record(), turn.actionCount() - 1).withoutVariations(),
                next -> next.player(computer, settings.player(computer))
                        .playerOptions(computer, settings.playerOptions(computer)),
                () -> {});
    }

    List<Overlay> overlays() {
        List<Overlay> overlays = new ArrayList<>();
        shown().ifPresent(turn -> {
            turn.ignored().map(Coaching::lineThrough).ifPresent(overlays::add);
            turn.remark()
                    .played()
                    .point()
                    .ifPresent(point -> overlays.add(Overlay.badge(point, "?", Overlay.Tone.BAD)));
            turn.remark().better().stream()
                    .limit(1)
                    .forEach(point -> overlays.add(Overlay.label(point, "✓", Overlay.Tone.GOOD)));
        });
        return overlays;
    }
}
