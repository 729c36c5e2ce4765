package gomoku.api.format;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a set-up as people type it: "h8i9/g7/w" is Black's stones, White's, and optionally the side to move. */
public final class SetUpText {
    private static final Pattern FORM = Pattern.compile("([^/]*+)/([^/]*+)(?:/\\s*+([a-z]*+))?");
    private static final int LONGEST = 4000;

    private SetUpText() {}

    /** Empty unless the text has that form; refused if it has, but a part of it is wrong. */
    public static Optional<Ruling<SetUp>> parse(String text) {
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        Matcher parts = FORM.matcher(
                Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT));
        return parts.matches() ? Optional.of(read(parts)) : Optional.empty();
    }

    private static Ruling<SetUp> read(Matcher parts) {
        String side = Objects.requireNonNullElse(parts.group(3), "");
        Optional<Colour> toMove = Stream.of(Colour.values())
                .filter(colour ->
                        side.equals(colour.id()) || side.equals(colour.id().substring(0, 1)))
                .findAny();
        if (toMove.isEmpty() && !side.isEmpty()) {
            return Ruling.refused(tr("The side to move must be b or w, not \"{0}\".", side));
        }
        return stones(parts.group(1), Colour.BLACK)
                .flatMap(black ->
                        stones(parts.group(2), Colour.WHITE).map(white -> new SetUp(black, white, List.of(), toMove)));
    }

    private static Ruling<List<Point>> stones(String text, Colour colour) {
        Ruling<List<Action>> actions = MoveList.parse(text);
        if (actions.isRefused()) {
            return Ruling.refused(tr("{0}'s stones: {1}", colour.title(), actions.refusal()));
        }
        Set<Point> points = new LinkedHashSet<>();
        for (Action action : actions.value()) {
            if (action.kind() != Action.Kind.PLACE) {
                return Ruling.refused(tr("{0}'s stones: \"{1}\" is not a point.", colour.title(), action));
            }
            if (!points.add(action.point().orElseThrow())) {
                return Ruling.refused(tr("{0}'s stones: {1} is listed twice.", colour.title(), action));
            }
        }
        return Ruling.accepted(List.copyOf(points));
    }
}
