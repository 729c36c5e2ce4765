package gomoku.api.board;

import gomoku.api.text.Language;
import gomoku.api.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The usual explanations of an outcome. Files and peers give them in English, and they are known again by that. */
final class Endings {
    private static final Map<String, Text> BY_ENGLISH = Stream.of(forBoth(), by(Colour.BLACK), by(Colour.WHITE))
            .flatMap(List::stream)
            .collect(Collectors.toUnmodifiableMap(ending -> ending.in(Language.ENGLISH), ending -> ending));

    private Endings() {}

    static Text recognise(String english) {
        return Objects.requireNonNullElseGet(BY_ENGLISH.get(english), () -> Text.verbatim(english));
    }

    private static List<Text> forBoth() {
        return List.of(
                Text.of("five in a row"),
                Text.of("the board is full"),
                Text.of("both players passed"),
                Text.of("the players agreed"));
    }

    private static List<Text> by(Colour loser) {
        Text who = loser.titleText();
        return List.of(
                Text.of("{0} resigned", who),
                Text.of("{0} ran out of time", who),
                Text.of("{0} forfeited", who),
                Text.of("{0} left the game", who),
                Text.of("{0} did not come back", who),
                Text.of("{0}'s engine failed", who));
    }
}
