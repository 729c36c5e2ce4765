package gomoku.records.text;

import static gomoku.api.text.Text.tr;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rule sets that other programs and people mean by their words and numbers. */
public final class RuleNames {
    private record Alias(Pattern words, List<String> ids) {
        Alias(String words, String... ids) {
            this(Pattern.compile(words), List.of(ids));
        }
    }

    /** What a file from a renju program suggests. Such programs are also used for play without fouls. */
    public static final List<String> OF_RENJU_PROGRAMS = List.of("renju", "freestyle");

    private static final Map<String, String> GOMOCUP_NUMBERS =
            Map.of("0", "freestyle", "1", "standard", "2", "renju", "4", "renju", "8", "caro", "9", "caro-exact");

    private static final String RENJU_OPENINGS =
            "yamaguchi|soos.rv|taraguchi|sakata|tarannikov|jonsson|yamas.rv|lianhuan|^swap-5|^rejection$|^experimental$";

    private static final List<Alias> ALIASES = List.of(
            new Alias("\\bcaro[- _]?exact", "caro-exact"),
            // Gomocup's Caro league has been played both ways.
            new Alias("\\bcaro(?![a-z])", "caro", "caro-exact"),
            // Among other words, omok is only the Korean name of the game, under whatever rule.
            new Alias("^omok(?: rules?)?$|오목 ?룰|일반 ?룰", "omok"),
            new Alias("free[- ]?style|fastgame|无禁|無禁", "freestyle"),
            new Alias("renju|\\brif\\b|^classic$|有禁|连珠|連珠|рэндзю|" + RENJU_OPENINGS, "renju"),
            new Alias("standard|exactly (?:five|5)|^gomoku ?- ?(?:pro|swap|experimental)", "standard"));

    /** By their names in RenjuNet's database, without spaces and hyphens. */
    private static final Map<String, String> OPENING_IDS = Map.of(
            "classic",
            "rif",
            "rif",
            "rif",
            "yamaguchi",
            "yamaguchi",
            "soosyrv8",
            "soosyrv-8",
            "soosõrv8",
            "soosyrv-8",
            "taraguchi10",
            "taraguchi-10",
            "gomokupro",
            "pro",
            "gomokuswap",
            "swap",
            "gomokuswap2",
            "swap2");

    private static final Pattern ANY_OPENING = Pattern.compile(RENJU_OPENINGS + "|experimental");

    private RuleNames() {}

    /** The ids that a rule's or a league's name suggests, the likeliest first. */
    public static List<String> suggestedBy(String name) {
        String plain = Words.plain(name);
        String numbered = GOMOCUP_NUMBERS.get(plain);
        if (numbered != null) {
            return List.of(numbered);
        }
        return ALIASES.stream()
                .filter(alias -> alias.words().matcher(plain).find())
                .map(Alias::ids)
                .findFirst()
                .orElse(List.of());
    }

    /** The id of the opening protocol that a rule's name means, if it is one of ours. */
    public static Optional<String> openingOf(String name) {
        return Optional.ofNullable(
                OPENING_IDS.get(Words.plain(name).replace(" ", "").replace("-", "")));
    }

    /** A remark, if the name is that of an opening rule that is not among ours. */
    public static Optional<String> remarkOnOpening(String name) {
        return ANY_OPENING.matcher(Words.plain(name)).find() && openingOf(name).isEmpty()
                ? Optional.of(tr(
                        "The opening rule {0} is not one that Gomoku has; the moves are kept as played.",
                        Words.quote(name)))
                : Optional.empty();
    }
}
