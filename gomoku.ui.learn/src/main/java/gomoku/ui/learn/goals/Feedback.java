package gomoku.ui.learn.goals;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.text.Text;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Overlay.Tone;
import java.util.ArrayList;
import java.util.List;

/**
 * What becomes of an answer.
 *
 * @param position what the board shows now: after a wrong answer, the position before it
 * @param remark for the learner; the exercise has its own words for success
 * @param overlays that show why
 */
public record Feedback(Result result, Position position, Text remark, List<Overlay> overlays) {
    public enum Result {
        SOLVED,
        /** Right so far. The position includes the other side's reply. */
        GO_ON,
        WRONG
    }

    static Feedback solved(Position position) {
        return new Feedback(Result.SOLVED, position, Text.verbatim(""), List.of());
    }

    static Feedback goOn(Position replied, Text remark) {
        return new Feedback(Result.GO_ON, replied, remark, List.of());
    }

    static Feedback wrong(Position before, Text why) {
        return new Feedback(Result.WRONG, before, why, List.of());
    }

    /** Shows the stone that was tried, which does not stay. */
    static Feedback wrong(Position before, Point tried, Text why) {
        return wrong(before, why)
                .with(List.of(Overlay.ghost(tried, before.toMove(), ""), Overlay.badge(tried, "?", Tone.BAD)));
    }

    /** Draws a line through each row. */
    Feedback showing(List<StoneRow> rows, Tone tone) {
        return with(rows.stream()
                .map(row -> Overlay.line(
                        row.stones().get(0), row.stones().get(row.stones().size() - 1), tone))
                .toList());
    }

    /** Shows moves as numbered stones. */
    Feedback showingMoves(List<Point> line, Colour first) {
        List<Overlay> ghosts = new ArrayList<>();
        for (int move = 0; move < line.size(); move++) {
            ghosts.add(Overlay.ghost(line.get(move), move % 2 == 0 ? first : first.other(), String.valueOf(move + 1)));
        }
        return with(ghosts);
    }

    private Feedback with(List<Overlay> more) {
        List<Overlay> all = new ArrayList<>(overlays);
        all.addAll(more);
        return new Feedback(result, position, remark, List.copyOf(all));
    }
}
