package gomoku.records.sgf;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.text.Text;
import gomoku.records.text.Words;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of RE. */
final class Results {
    private static final Pattern DRAW =
            Pattern.compile("0|draw|jigo|[bw]\\+draw|1/2-1/2|0\\.5[-:]0\\.5|和.?|平局|満局|引き?分け?");
    private static final Pattern BLACK_WIN = Pattern.compile("(?:b\\+|black (?:win|won)|1[-:]0$|[黑黒].{0,3}[胜勝])(.*)");
    private static final Pattern WHITE_WIN = Pattern.compile("(?:w\\+|white (?:win|won)|0[-:]1$|白.{0,3}[胜勝])(.*)");

    private Results() {}

    static Optional<Outcome> parse(String value) {
        String plain = Words.plain(value);
        if (DRAW.matcher(plain).matches()) {
            return Optional.of(Outcome.draw(Outcome.Reason.OTHER, ""));
        }
        return win(Colour.BLACK, BLACK_WIN.matcher(plain)).or(() -> win(Colour.WHITE, WHITE_WIN.matcher(plain)));
    }

    static String text(Outcome result) {
        String how = switch (result.reason()) {
            case RESIGNATION -> "R";
            case TIME -> "T";
            case FORFEIT, FOUL -> "F";
            default -> "";
        };
        return result.winner()
                .map(winner -> NodeCodec.letter(winner) + "+" + how)
                .orElse("0");
    }

    private static Optional<Outcome> win(Colour winner, Matcher value) {
        if (!value.matches()) {
            return Optional.empty();
        }
        Text loser = winner.other().titleText();
        return Optional.of(
                switch (value.group(1)) {
                    case "r", "resign" ->
                        Outcome.win(winner, Outcome.Reason.RESIGNATION, Text.of("{0} resigned", loser));
                    case "t", "time" -> Outcome.win(winner, Outcome.Reason.TIME, Text.of("{0} ran out of time", loser));
                    case "f", "forfeit" -> Outcome.win(winner, Outcome.Reason.FORFEIT, Text.of("{0} forfeited", loser));
                    default -> Outcome.win(winner, Outcome.Reason.OTHER, "");
                });
    }
}
