package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.api.text.Language;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What an AI is thinking, in words: how it stands, how hard it has looked, and the moves that it expects or a caveat. */
public record ThoughtLine(String verdict, String effort, String moves) {
    public static ThoughtLine of(Thought thought) {
        List<String> effort = new ArrayList<>();
        if (thought.depth() > 0) {
            effort.add(tr("depth {0}", thought.depth()));
        }
        if (thought.nodes() > 1) {
            effort.add(tr(
                    "{0} nodes",
                    NumberFormat.getCompactNumberInstance(
                                    Locale.forLanguageTag(Language.current().id()), NumberFormat.Style.SHORT)
                            .format(thought.nodes())));
        }
        return new ThoughtLine(
                verdict(thought),
                String.join(" · ", effort),
                thought.caveat()
                        .orElseGet(() ->
                                thought.line().stream().map(Point::toString).collect(Collectors.joining(" "))));
    }

    private static String verdict(Thought thought) {
        if (thought.book().isPresent()) {
            return tr("From {0}", thought.book().get());
        }
        if (thought.winIn().isPresent()) {
            int plies = thought.winIn().getAsInt();
            int moves = (Math.abs(plies) + 1) / 2;
            return plies > 0
                    ? trn(moves, "Wins in {0} move", "Wins in {0} moves")
                    : trn(moves, "Loses in {0} move", "Loses in {0} moves");
        }
        List<String> parts = new ArrayList<>();
        thought.score().ifPresent(score -> parts.add(tr("Score {0}", (score > 0 ? "+" : "") + score)));
        thought.winRate().ifPresent(chance -> parts.add(tr("{0}% to win", Math.round(100 * chance))));
        return String.join(" · ", parts);
    }
}
