package gomoku.records.text;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.text.Text;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Results as SGF's RE has them, and as people write them. */
public final class Results {
    private static final Pattern DRAW =
            Pattern.compile("0|drawn?|jigo|[bw]\\+draw|1[/⁄]2 ?- ?1[/⁄]2|0\\.5 ?[-:] ?0\\.5|和.?|平局|満局|引き?分け?");
    private static final Pattern BLACK_WIN = Pattern.compile(
            "(?:b\\+|b$|black$|black (?:win|won)|white (?=resign)|1 ?[-:] ?0$|(?:先手|[黑黒]).{0,3}[胜勝])(.*)");
    private static final Pattern WHITE_WIN = Pattern.compile(
            "(?:w\\+|w$|white$|white (?:win|won)|black (?=resign)|0 ?[-:] ?1$|(?:[后後]手|白).{0,3}[胜勝])(.*)");

    public static final Outcome DRAWN = Outcome.draw(Outcome.Reason.OTHER, "");

    private Results() {}

    public static Optional<Outcome> parse(String value) {
        String plain = Words.plain(value);
        if (DRAW.matcher(plain).matches()) {
            return Optional.of(DRAWN);
        }
        return win(Colour.BLACK, BLACK_WIN.matcher(plain)).or(() -> win(Colour.WHITE, WHITE_WIN.matcher(plain)));
    }

    /** As SGF has it. */
    public static String text(Outcome result) {
        String how = switch (result.reason()) {
            case RESIGNATION -> "R";
            case TIME -> "T";
            case FORFEIT, FOUL -> "F";
            default -> "";
        };
        return result.winner()
                .map(winner -> (winner == Colour.BLACK ? "B+" : "W+") + how)
                .orElse("0");
    }

    /** @param how such as "resign" or "time"; other words give a win without a reason */
    public static Outcome win(Colour winner, String how) {
        Text loser = winner.other().titleText();
        return switch (how) {
            case "r", "resign", "resigns", "resigned" ->
                Outcome.win(winner, Outcome.Reason.RESIGNATION, Text.of("{0} resigned", loser));
            case "t", "time", "timeout" ->
                Outcome.win(winner, Outcome.Reason.TIME, Text.of("{0} ran out of time", loser));
            case "f", "forfeit" -> Outcome.win(winner, Outcome.Reason.FORFEIT, Text.of("{0} forfeited", loser));
            default -> Outcome.win(winner, Outcome.Reason.OTHER, "");
        };
    }

    private static Optional<Outcome> win(Colour winner, Matcher value) {
        return value.matches() ? Optional.of(win(winner, value.group(1))) : Optional.empty();
    }
}
