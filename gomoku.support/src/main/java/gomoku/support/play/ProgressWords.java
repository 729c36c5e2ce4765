package gomoku.support.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.coach.Progress;
import gomoku.api.game.GameSettings;
import gomoku.support.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The user's progress in the words that the window and the terminal share. */
public final class ProgressWords {
    private ProgressWords() {}

    public static String rating(Progress progress) {
        return progress.rating().map(rating -> tr("Your rating: {0}", rating)).orElse(tr("No rating yet"));
    }

    /** Whom to play next, or else how to get a rating. */
    public static String advice(Progress progress, GameSettings next) {
        return progress.evenMatch(next.ruleId(), next.size())
                .map(level -> tr("{0} should give you an even game.", level.name()))
                .orElse(
                        tr(
                                "Finish a game against a level without a hint, a coach's warning or a take-back, and you get one."));
    }

    /** The headings over {@link #cells}. */
    public static List<String> headings() {
        return List.of(tr("Opponent"), tr("Won"), tr("Lost"), tr("Drawn"), tr("With help"));
    }

    public static List<String> cells(Progress.Tally tally) {
        return Stream.of(
                        tally.opponent(),
                        tally.count(Progress.Result.WON),
                        tally.count(Progress.Result.LOST),
                        tally.count(Progress.Result.DRAWN),
                        tally.helped())
                .map(String::valueOf)
                .toList();
    }

    /** The rating, the advice and a table of the opponents. */
    public static List<String> report(Progress progress, GameSettings next) {
        List<String> lines = new ArrayList<>(List.of(rating(progress), advice(progress, next)));
        if (!progress.games().isEmpty()) {
            lines.add("");
            lines.addAll(TextTable.lines(
                    Stream.concat(
                                    Stream.of(headings()),
                                    progress.tallies().stream().map(ProgressWords::cells))
                            .toList(),
                    1));
        }
        return lines;
    }
}
