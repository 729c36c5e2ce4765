package gomoku.ui.swt.play;

import gomoku.api.Ruling;
import gomoku.api.app.Settings;
import gomoku.api.board.Board;
import gomoku.api.clock.Durations;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.support.cli.PracticeFlags;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The conditions of a game, as they are remembered between runs. A value that cannot be read counts as never set. */
public final class StoredConditions {
    private static final String GAME = "window.game.";
    private static final String OPTIONS = "options.";
    private static final String NONE = "none";

    private final Settings settings;

    public StoredConditions(Settings settings) {
        this.settings = settings;
    }

    /** The conditions that the user last chose. Until there are any, a person has Black against that opponent. */
    public GameSettings conditions(String firstOpponent) {
        GameSettings.Builder game = GameSettings.builder().player(Seat.SECOND, firstOpponent);
        settings.get(GAME + "rule").ifPresent(game::rule);
        number(GAME + "size")
                .filter(size -> size >= Board.MIN_SIZE && size <= Board.MAX_SIZE)
                .ifPresent(game::size);
        game.opening(settings.get(GAME + "opening").filter(id -> !id.equals(NONE)));
        // A book on a drive that has gone is not worth a warning at every start.
        game.book(parsed("book", PracticeFlags::file));
        parsed("clock", TimeControl::parse).ifPresent(game::timeControl);
        game.thinkingTime(parsed("thinkingTime", Durations::parse).filter(time -> !time.isZero()));
        number(GAME + "takeBacks").ifPresent(limit -> game.takeBackLimit(OptionalInt.of(limit)));
        if (settings.get(GAME + "takeBacks").equals(Optional.of("unlimited"))) {
            game.takeBackLimit(OptionalInt.empty());
        }
        for (Seat seat : Seat.values()) {
            settings.get(GAME + key(seat, "player")).ifPresent(id -> game.player(seat, id));
            settings.get(GAME + key(seat, "name")).ifPresent(name -> game.name(seat, name));
            game.playerOptions(seat, playerOptions(seat, game.build().player(seat)));
        }
        return game.build();
    }

    /** The values that the player's options last had in that seat. */
    public Map<String, String> playerOptions(Seat seat, String playerId) {
        return settings.get(GAME + key(seat, OPTIONS + playerId)).stream()
                .flatMap(String::lines)
                .map(line -> line.split("=", 2))
                .filter(parts -> parts.length == 2)
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1], (earlier, later) -> later));
    }

    /** Stores only what differs, so that an option given for one run does not outlast it. */
    public void rememberChange(GameSettings before, GameSettings after) {
        Map<String, String> old = asText(before);
        asText(after).forEach((key, value) -> {
            if (!value.equals(old.get(key))) {
                store(key, value);
            }
        });
    }

    public void remember(GameSettings game) {
        asText(game).forEach(this::store);
    }

    private void store(String key, String value) {
        if (value.isEmpty()) {
            settings.remove(GAME + key);
        } else {
            settings.put(GAME + key, value);
        }
    }

    private static Map<String, String> asText(GameSettings game) {
        Map<String, String> text = new LinkedHashMap<>();
        text.put("rule", game.ruleId());
        text.put("size", String.valueOf(game.size()));
        text.put("opening", game.openingId().orElse(NONE));
        text.put("book", game.book(Seat.FIRST).map(Path::toString).orElse(""));
        text.put("clock", game.timeControl().toString());
        text.put("thinkingTime", game.thinkingTime().map(Durations::format).orElse(NONE));
        OptionalInt limit = game.takeBackLimit();
        text.put("takeBacks", limit.isPresent() ? String.valueOf(limit.getAsInt()) : "unlimited");
        for (Seat seat : Seat.values()) {
            text.put(key(seat, "player"), game.player(seat));
            text.put(key(seat, "name"), game.name(seat));
            if (!game.isHuman(seat)) {
                text.put(key(seat, OPTIONS + game.player(seat)), asLines(game.playerOptions(seat)));
            }
        }
        return text;
    }

    /** No key has an equals sign in it, and no value a line break. */
    private static String asLines(Map<String, String> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .sorted()
                .collect(Collectors.joining("\n"));
    }

    private static String key(Seat seat, String part) {
        return seat.name().toLowerCase(Locale.ROOT) + "." + part;
    }

    private Optional<Integer> number(String key) {
        return settings.get(key).filter(text -> text.matches("[0-9]{1,6}")).map(Integer::valueOf);
    }

    private <T> Optional<T> parsed(String key, Function<String, Ruling<T>> parser) {
        return settings.get(GAME + key).map(parser).filter(Ruling::isAccepted).map(Ruling::value);
    }
}
