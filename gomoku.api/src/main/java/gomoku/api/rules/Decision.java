package gomoku.api.rules;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one seat must do now: choose a point, one of some labelled choices, or either. */
public final class Decision {
    /** An answer that is not a point, with the words for its button, such as "Swap: take Black". */
    public record Choice(Action action, String label) {}

    private final Seat seat;
    private final String prompt;
    private final Action.@Nullable Kind pointKind;
    private final @Nullable Set<Point> area;
    private final String outsideReason;
    private final Map<Point, String> refusals;
    private final List<Choice> choices;
    private final boolean ordinary;

    private Decision(Builder from) {
        seat = from.seat;
        prompt = from.prompt;
        pointKind = from.pointKind;
        area = from.area;
        outsideReason = from.outsideReason;
        refusals = Map.copyOf(from.refusals);
        choices = List.copyOf(from.choices);
        ordinary = from.ordinary;
    }

    /** Starts a decision whose prompt tells a newcomer, in one sentence, what to do. */
    public static Builder of(Seat seat, String prompt) {
        return new Builder(seat, prompt);
    }

    /** Who decides. */
    public Seat seat() {
        return seat;
    }

    /** A sentence that tells a newcomer what to do. */
    public String prompt() {
        return prompt;
    }

    /** Whether this is a plain move for the seat's own colour, which no opening protocol directs. */
    public boolean isOrdinary() {
        return ordinary;
    }

    /** What choosing a point does: place, offer or pick. Empty when only the {@link #choices()} answer. */
    public Optional<Action.Kind> pointKind() {
        return Optional.ofNullable(pointKind);
    }

    /** The only points that may be chosen; empty when the whole board may be. */
    public Optional<Set<Point>> area() {
        return Optional.ofNullable(area);
    }

    /** The answers that are not points, in the order of their buttons. */
    public List<Choice> choices() {
        return choices;
    }

    /** The action that choosing this point stands for, or why it cannot be chosen. */
    public Ruling<Action> actionAt(Board board, Point point) {
        if (pointKind == null) {
            return Ruling.refused(tr("This is not the time to choose a point. {0}", prompt));
        }
        if (!board.contains(point)) {
            return Ruling.refused(tr("{0} is off the {1}x{1} board.", point, board.size()));
        }
        if (!board.isVacant(point)) {
            return Ruling.refused(tr("{0} is already occupied.", point));
        }
        String refusal = refusals.get(point);
        if (refusal != null) {
            return Ruling.refused(refusal);
        }
        return area == null || area.contains(point)
                ? Ruling.accepted(Action.at(pointKind, point))
                : Ruling.refused(outsideReason);
    }

    /** Every point that {@link #actionAt} accepts. Fouls are among them. */
    public List<Point> allowedPoints(Board board) {
        return pointKind == null
                ? List.of()
                : board.vacantPoints().stream()
                        .filter(point -> (area == null || area.contains(point)) && !refusals.containsKey(point))
                        .toList();
    }

    @Override
    public String toString() {
        return seat + ": " + prompt;
    }

    /** Collects the options of a decision. */
    public static final class Builder {
        private final Seat seat;
        private final String prompt;
        private Action.@Nullable Kind pointKind;
        private @Nullable Set<Point> area;
        private String outsideReason = "";
        private final Map<Point, String> refusals = new HashMap<>();
        private final List<Choice> choices = new ArrayList<>();
        private boolean ordinary;

        private Builder(Seat seat, String prompt) {
            this.seat = seat;
            this.prompt = prompt;
        }

        /** Lets the seat choose a vacant point, to place, offer or pick. */
        public Builder point(Action.Kind kind) {
            pointKind = kind;
            return this;
        }

        /** Allows only these points. The reason is the sentence for someone who chooses another. */
        public Builder within(Collection<Point> points, String reasonOutside) {
            area = Set.copyOf(points);
            outsideReason = reasonOutside;
            return this;
        }

        /** Bars one point. The reason is the sentence for someone who chooses it. */
        public Builder except(Point point, String reason) {
            refusals.put(point, reason);
            return this;
        }

        /** Adds an answer that is not a point. */
        public Builder choice(Action action, String label) {
            choices.add(new Choice(action, label));
            return this;
        }

        /** Makes this a plain move anywhere on the board. */
        public Builder ordinary() {
            ordinary = true;
            return point(Action.Kind.PLACE);
        }

        /** The decision, which must allow a point or a choice. */
        public Decision build() {
            if (pointKind == null && choices.isEmpty()) {
                throw new IllegalStateException("A decision needs at least one option: " + prompt);
            }
            return new Decision(this);
        }
    }
}
