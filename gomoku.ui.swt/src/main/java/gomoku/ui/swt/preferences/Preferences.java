package gomoku.ui.swt.preferences;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.app.Settings;
import gomoku.api.board.Board;
import gomoku.api.clock.Durations;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.support.Listeners;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the window remembers between runs. A value that cannot be read counts as never set. */
public final class Preferences {
    /** The things that the user can have shown or not. */
    public enum Shown {
        COORDINATES("window.coordinates", true),
        MOVE_NUMBERS("window.moveNumbers", false),
        FORBIDDEN_POINTS("window.forbiddenPoints", true),
        THINKING("window.thinking", true);

        private final String key;
        private final boolean atFirst;

        Shown(String key, boolean atFirst) {
            this.key = key;
            this.atFirst = atFirst;
        }
    }

    /** Light or dark, or whichever the system is. */
    public enum ThemeChoice {
        SYSTEM,
        LIGHT,
        DARK
    }

    private static final String THEME = "window.theme";
    private static final String GAME = "window.game.";
    private static final String NONE = "none";

    private final Settings settings;
    private final Listeners<Runnable> listeners = new Listeners<>();

    public Preferences(Settings settings) {
        this.settings = settings;
    }

    /** Calls the listener when something is to be shown or hidden, or another theme is chosen. */
    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    public boolean shows(Shown thing) {
        return settings.get(thing.key)
                .filter(Set.of("true", "false")::contains)
                .map(Boolean::parseBoolean)
                .orElse(thing.atFirst);
    }

    public void flip(Shown thing) {
        settings.put(thing.key, String.valueOf(!shows(thing)));
        listeners.tell(Runnable::run);
    }

    public ThemeChoice theme() {
        String stored = settings.get(THEME).orElse("");
        return Stream.of(ThemeChoice.values())
                .filter(choice -> choice.name().equalsIgnoreCase(stored))
                .findFirst()
                .orElse(ThemeChoice.SYSTEM);
    }

    public void setTheme(ThemeChoice choice) {
        settings.put(THEME, choice.name().toLowerCase(Locale.ROOT));
        listeners.tell(Runnable::run);
    }

    public Optional<Integer> number(String key) {
        return settings.get(key).filter(text -> text.matches("[0-9]{1,6}")).map(Integer::valueOf);
    }

    /** The conditions that the user last chose. Until there are any, a person has Black against that opponent. */
    public GameSettings conditions(String firstOpponent) {
        GameSettings.Builder game = GameSettings.builder().player(Seat.SECOND, firstOpponent);
        settings.get(GAME + "rule").ifPresent(game::rule);
        number(GAME + "size")
                .filter(size -> size >= Board.MIN_SIZE && size <= Board.MAX_SIZE)
                .ifPresent(game::size);
        game.opening(settings.get(GAME + "opening").filter(id -> !id.equals(NONE)));
        parsed("clock", TimeControl::parse).ifPresent(game::timeControl);
        game.thinkingTime(parsed("thinkingTime", Durations::parse).filter(time -> !time.isZero()));
        number(GAME + "takeBacks").ifPresent(limit -> game.takeBackLimit(OptionalInt.of(limit)));
        if (settings.get(GAME + "takeBacks").equals(Optional.of("unlimited"))) {
            game.takeBackLimit(OptionalInt.empty());
        }
        for (Seat seat : Seat.values()) {
            settings.get(GAME + key(seat, "player")).ifPresent(id -> game.player(seat, id));
            settings.get(GAME + key(seat, "name")).ifPresent(name -> game.name(seat, name));
        }
        return game.build();
    }

    /** Stores only what differs, so that an option given for one run does not outlast it. */
    public void rememberChange(GameSettings before, GameSettings after) {
        Map<String, String> old = asText(before);
        asText(after).forEach((key, value) -> {
            if (!value.equals(old.get(key))) {
                settings.put(GAME + key, value);
            }
        });
    }

    public void remember(GameSettings game) {
        asText(game).forEach((key, value) -> settings.put(GAME + key, value));
    }

    private static Map<String, String> asText(GameSettings game) {
        Map<String, String> text = new LinkedHashMap<>();
        text.put("rule", game.ruleId());
        text.put("size", String.valueOf(game.size()));
        text.put("opening", game.openingId().orElse(NONE));
        text.put("clock", game.timeControl().toString());
        text.put("thinkingTime", game.thinkingTime().map(Durations::format).orElse(NONE));
        OptionalInt limit = game.takeBackLimit();
        text.put("takeBacks", limit.isPresent() ? String.valueOf(limit.getAsInt()) : "unlimited");
        for (Seat seat : Seat.values()) {
            text.put(key(seat, "player"), game.player(seat));
            text.put(key(seat, "name"), game.name(seat));
        }
        return text;
    }

    private static String key(Seat seat, String part) {
        return seat.name().toLowerCase(Locale.ROOT) + "." + part;
    }

    private <T> Optional<T> parsed(String key, Function<String, Ruling<T>> parser) {
        return settings.get(GAME + key).map(parser).filter(Ruling::isAccepted).map(Ruling::value);
    }
}
