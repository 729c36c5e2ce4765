package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Referee;
import gomoku.api.study.Review;
import gomoku.study.GameInputs.GameInput;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A review as the command line prints it. */
final class ReviewReport {
    private static final int LONGEST_HEADING = 60;

    private final GameInput input;
    private final Referee referee;
    private final Review review;
    private final int threshold;
    private final List<Review.Remark> remarks;

    ReviewReport(GameInput input, Referee referee, Review review, int threshold) {
        this.referee = referee;
        this.input = input;
        this.review = review;
        this.threshold = threshold;
        remarks = review.remarks(threshold);
    }

    List<String> lines() {
        String name = Printable.line(input.name());
        String heading = name.length() > LONGEST_HEADING ? "…" + name.substring(name.length() - LONGEST_HEADING) : name;
        List<String> lines = new ArrayList<>();
        lines.add(tr(
                "{0}: {1}, {2} moves, {3}",
                heading,
                referee.rules().name(),
                moves().count(),
                input.record()
                        .result()
                        .or(() -> input.record()
                                .replay(referee)
                                .value()
                                .position()
                                .outcome())
                        .map(Outcome::headline)
                        .orElse(tr("unfinished"))));
        for (Review.Remark remark : remarks) {
            lines.add(String.format(
                    Locale.ROOT, "%4d. %-4s %s", remark.moveNumber(), remark.played(), remark.sentence()));
            lines.add(" ".repeat(11)
                    + tr(
                            "Line: {0}",
                            remark.better().stream().map(Point::toString).collect(Collectors.joining(" "))));
        }
        if (remarks.isEmpty()) {
            lines.add(tr("No move lowered the win rate by {0} points or more.", threshold));
        }
        lines.add(review.verdict());
        return lines;
    }

    Map<String, @Nullable Object> fields() {
        List<Double> rates = review.winRates();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("input", input.text());
        input.number().ifPresent(number -> fields.put("game", number));
        fields.put("rule", input.record().ruleId());
        fields.put("size", input.record().size());
        fields.put("threshold", threshold);
        fields.put(
                "moves",
                moves().mapToObj(review.line()::get).map(ReviewReport::name).toList());
        fields.put(
                "winRates",
                IntStream.concat(IntStream.of(0), moves())
                        .mapToObj(step -> Math.round(1000 * rates.get(step)) / 1000.0)
                        .toList());
        fields.put("remarks", remarks.stream().map(ReviewReport::fields).toList());
        fields.put(
                "losingMove",
                remarks.stream()
                        .filter(remark -> remark.kind() == Review.Kind.LOSING_MOVE)
                        .map(Review.Remark::moveNumber)
                        .findFirst()
                        .orElse(null));
        fields.put("verdict", review.verdict());
        fields.put("warnings", input.warnings());
        return fields;
    }

    private static Map<String, Object> fields(Review.Remark remark) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("move", remark.moveNumber());
        fields.put("colour", remark.played().colour().id());
        fields.put("played", remark.played());
        fields.put("kind", remark.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        fields.put("better", remark.better());
        fields.put("comment", remark.sentence());
        return fields;
    }

    private static String name(Node move) {
        return move.action().flatMap(Action::point).map(Point::toString).orElse("pass");
    }

    /** The steps that are stones or passes. */
    private IntStream moves() {
        List<Node> line = review.line();
        return IntStream.range(0, line.size())
                .filter(step -> line.get(step).action().filter(Action::isMove).isPresent());
    }
}
