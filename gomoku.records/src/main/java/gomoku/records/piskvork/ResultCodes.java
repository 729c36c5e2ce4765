package gomoku.records.piskvork;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.text.Text;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The endings that these files record. The board overrules them. */
final class ResultCodes {
    private static final long TIMEOUT = 15;
    private static final long ENGINE_ERROR = -2;

    /** GomocupJudge names a file round_i_j_d.psq, where d is the winning colour. */
    private static final Pattern JUDGE_NAME = Pattern.compile("(?i)[0-9]+_[0-9]+_[0-9]+_([12])\\.psq");

    private ResultCodes() {}

    /** Piskvork's code: 0 for a normal end, -1 for an unknown one, and others for the failure of the side to move. */
    static Optional<Outcome> ofCode(long code, Colour toMove) {
        if (code == TIMEOUT) {
            return Optional.of(Outcome.win(
                    toMove.other(), Outcome.Reason.TIME, Text.of("{0} ran out of time", toMove.titleText())));
        }
        return code > 0 || code == ENGINE_ERROR
                ? Optional.of(Outcome.win(
                        toMove.other(), Outcome.Reason.FORFEIT, Text.of("{0}'s engine failed", toMove.titleText())))
                : Optional.empty();
    }

    static Optional<Outcome> ofJudge(League league, String fileName) {
        if (league.drawn()) {
            return Optional.of(Outcome.draw(Outcome.Reason.OTHER, ""));
        }
        Matcher name = JUDGE_NAME.matcher(fileName);
        if (!name.matches()) {
            return Optional.empty();
        }
        Colour winner = name.group(1).equals("1") ? Colour.BLACK : Colour.WHITE;
        return Optional.of(Outcome.win(winner, Outcome.Reason.OTHER, Text.of("so the file's name says")));
    }
}
