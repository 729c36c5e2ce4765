package gomoku.study.drill;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.study.book.MoveVerdict;
import gomoku.study.book.Repertoire;
import gomoku.study.book.RepertoireMove;
import gomoku.support.Printable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What is said about the present step of a drill: a headline, a sentence or two, and the library's own comment. */
public record DrillWords(String headline, String remark, String comment) {
    private static final int MOST_NAMED = 6;

    public static DrillWords of(Drill drill) {
        Position position = drill.position();
        Repertoire library = drill.scope().library();
        return switch (drill.stage()) {
            case REPLYING ->
                new DrillWords(tr("{0} replies…", position.toMove().title()), praise(drill), lastComment(drill));
            case ASKING ->
                new DrillWords(
                        tr("Your move as {0}", position.toMove().title()),
                        sentences(praise(drill), question(drill)),
                        lastComment(drill));
            case CORRECTING ->
                new DrillWords(
                        drill.guess().map(DrillWords::fault).orElse(tr("Your library's moves")),
                        tr(
                                "Your library has {0}. Play its move to go on; this position will come back.",
                                list(drill.moves())),
                        library.commentAt(position));
            case ENDED -> ending(drill, library.commentAt(position));
        };
    }

    private static DrillWords ending(Drill drill, String comment) {
        if (drill.tally().total() == 0) {
            return new DrillWords(
                    tr("Nothing to drill"),
                    tr(
                            "Your library has no move for {0} in these lines.",
                            drill.scope().mine().title()),
                    comment);
        }
        DrillTally tally = drill.tally();
        String score = drill.missed() > 0
                ? tr("You knew {0} of {1}.", drill.asked() - drill.missed(), drill.asked())
                : drill.asked() > 0 ? trn(drill.asked(), "Your move was right.", "All {0} moves were right.") : "";
        boolean isDone = tally.isComplete() && tally.known() == tally.total();
        return new DrillWords(
                drill.position().outcome().map(Outcome::toString).orElse(tr("End of the line")),
                sentences(score, isDone ? tr("You know all of these lines, and none is due yet.") : ""),
                comment);
    }

    private static String fault(Drill.Guess guess) {
        return guess.known().isPresent()
                ? tr("Your library marks {0} as losing", guess.point())
                : tr("{0} leaves your library", guess.point());
    }

    private static String praise(Drill drill) {
        return drill.guess().map(DrillWords::praise).orElse("");
    }

    private static String praise(Drill.Guess right) {
        String played =
                named(right.point(), right.known().map(RepertoireMove::label).orElse(""));
        List<RepertoireMove> sound = right.others().stream()
                .filter(move -> move.verdict().compareTo(MoveVerdict.DOUBTFUL) < 0)
                .toList();
        if (!sound.isEmpty()
                && right.known()
                        .filter(move -> move.verdict() == MoveVerdict.DOUBTFUL)
                        .isPresent()) {
            return tr("Your library doubts {0}, and prefers {1}.", played, list(sound));
        }
        return right.others().isEmpty()
                ? tr("Yes, {0}.", played)
                : tr("Yes, {0}. There was also {1}.", played, list(right.others()));
    }

    private static String question(Drill drill) {
        return switch (drill.mastery()) {
            case MISSED -> tr("You missed this position last time.");
            case NEW -> tr("This position is new.");
            default -> drill.guess().isPresent() ? "" : tr("What does your library play here?");
        };
    }

    /** That of the user's last move. The one on the present position might give the answer away. */
    private static String lastComment(Drill drill) {
        return drill.guess()
                .flatMap(right -> drill.stage() == Drill.Stage.ASKING
                        ? drill.position().previous()
                        : Optional.of(drill.position()))
                .map(drill.scope().library()::commentAt)
                .orElse("");
    }

    private static String list(List<RepertoireMove> moves) {
        String named = moves.stream()
                .sorted(Comparator.comparing(RepertoireMove::verdict))
                .limit(MOST_NAMED)
                .map(move -> named(move.point(), move.label()))
                .collect(Collectors.joining(tr(", ")));
        return moves.size() > MOST_NAMED ? tr("{0} and {1} more", named, moves.size() - MOST_NAMED) : named;
    }

    private static String named(Point point, String label) {
        return label.isEmpty() ? point.toString() : tr("{0} ({1})", point, Printable.line(label));
    }

    private static String sentences(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : tr("{0} {1}", first, second);
    }
}
