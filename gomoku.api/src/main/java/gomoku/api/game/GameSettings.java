package gomoku.api.game;

import gomoku.api.ai.AiOptions;
import gomoku.api.board.NamedOpening;
import gomoku.api.clock.TimeControl;
import gomoku.api.rules.Seat;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The conditions of a game. It refers to plug-ins by id only. */
public final class GameSettings {
    /** The player id of a seat that a person fills. */
    public static final String HUMAN = "human";

    /** The player id of a seat that is filled on another machine. */
    public static final String REMOTE = "remote";

    /** Freestyle on 15x15 between two people, untimed, with no opening protocol and no autosave. */
    public static final GameSettings DEFAULT = new Builder().build();

    private final Builder values;

    private GameSettings(Builder from) {
        values = from.copy();
    }

    /** Starts from {@link #DEFAULT}. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from these settings. */
    public Builder toBuilder() {
        return values.copy();
    }

    /** The number of lines each way. */
    public int size() {
        return values.size;
    }

    /** The rule set's id. */
    public String ruleId() {
        return values.ruleId;
    }

    /** The opening protocol's id; empty for free play from the first move. */
    public Optional<String> openingId() {
        return values.openingId;
    }

    /** The opening whose three stones stand on the board when a game or a rematch starts. */
    public Optional<NamedOpening> practisedOpening() {
        return values.practisedOpening;
    }

    /** {@link #HUMAN}, or the id of an AI. */
    public String player(Seat seat) {
        return values.players.getOrDefault(seat, HUMAN);
    }

    /** Whether a person at this machine fills the seat. */
    public boolean isHuman(Seat seat) {
        return player(seat).equals(HUMAN);
    }

    /** The name that was given to the seat; empty text lets the game choose one. */
    public String name(Seat seat) {
        return values.names.getOrDefault(seat, "");
    }

    /** The clocks, which are the same for both seats. */
    public TimeControl timeControl() {
        return values.timeControl;
    }

    /** The longest that an AI thinks about a move. Without it: its share of the clock, or one second when untimed. */
    public Optional<Duration> thinkingTime() {
        return values.thinkingTime;
    }

    /** How many take-backs a game against the computer allows; empty for no limit. */
    public OptionalInt takeBackLimit() {
        return values.takeBackLimit;
    }

    /** What the AIs in either seat may use. */
    public AiOptions aiOptions() {
        return values.aiOptions;
    }

    /** The values that were given to the options of the seat's AI, as text by key. */
    public Map<String, String> playerOptions(Seat seat) {
        return values.playerOptions.getOrDefault(seat, Map.of());
    }

    /** The library from which any AI in this seat plays, for as long as that has a move. */
    public Optional<Path> book(Seat seat) {
        return Optional.ofNullable(values.books.get(seat));
    }

    /** What the seat's AI is made with: the {@link #aiOptions()}, with its {@link #playerOptions} over them. */
    public AiOptions aiOptions(Seat seat) {
        return playerOptions(seat).isEmpty() ? aiOptions() : aiOptions().withValues(playerOptions(seat));
    }

    /** Whether the game is journalled, and kept among the recent games. */
    public boolean autosave() {
        return values.autosave;
    }

    /** Whether a person's clock stands still until the first action, as suits a window that has just opened. */
    public boolean clockWaitsForFirstMove() {
        return values.clockWaitsForFirstMove;
    }

    /**
     * What the bundle that runs this game needs in order to take it up again, such as a host's port. It is autosaved,
     * and a game that has it is left to that bundle: see {@link Autosaves#inCustody()}.
     */
    public Optional<String> custody() {
        return values.custody;
    }

    /** Collects settings, starting from those of {@link #DEFAULT}. */
    public static final class Builder {
        private int size = 15;
        private String ruleId = "freestyle";
        private Optional<String> openingId = Optional.empty();
        private Optional<NamedOpening> practisedOpening = Optional.empty();
        private final Map<Seat, Path> books = new EnumMap<>(Seat.class);
        private final Map<Seat, String> players = new EnumMap<>(Seat.class);
        private final Map<Seat, String> names = new EnumMap<>(Seat.class);
        private final Map<Seat, Map<String, String>> playerOptions = new EnumMap<>(Seat.class);
        private TimeControl timeControl = TimeControl.UNTIMED;
        private Optional<Duration> thinkingTime = Optional.empty();
        private OptionalInt takeBackLimit = OptionalInt.of(5);
        private AiOptions aiOptions = AiOptions.DEFAULT;
        private boolean autosave;
        private boolean clockWaitsForFirstMove;
        private Optional<String> custody = Optional.empty();

        private Builder() {}

        /** Sets {@link GameSettings#size()}. */
        public Builder size(int lines) {
            size = lines;
            return this;
        }

        /** Sets {@link GameSettings#ruleId()}. */
        public Builder rule(String id) {
            ruleId = id;
            return this;
        }

        /** Sets {@link GameSettings#openingId()}. */
        public Builder opening(Optional<String> id) {
            openingId = id;
            return this;
        }

        /** Sets {@link GameSettings#practisedOpening()}. */
        public Builder practisedOpening(Optional<NamedOpening> opening) {
            practisedOpening = opening;
            return this;
        }

        /** Sets {@link GameSettings#book}. It stays when another player takes the seat. */
        public Builder book(Seat seat, Optional<Path> file) {
            books.compute(seat, (same, old) -> file.orElse(null));
            return this;
        }

        /** Sets {@link GameSettings#book} for both seats. */
        public Builder book(Optional<Path> file) {
            return book(Seat.FIRST, file).book(Seat.SECOND, file);
        }

        /** Seats a player. The name and the options of another player in that seat are dropped. */
        public Builder player(Seat seat, String id) {
            if (!id.equals(players.getOrDefault(seat, HUMAN))) {
                names.remove(seat);
                playerOptions.remove(seat);
            }
            players.put(seat, id);
            return this;
        }

        /** Sets {@link GameSettings#name}. Seat the player first. */
        public Builder name(Seat seat, String name) {
            names.put(seat, name);
            return this;
        }

        /** Sets {@link GameSettings#playerOptions}. Seat the player first. */
        public Builder playerOptions(Seat seat, Map<String, String> values) {
            playerOptions.put(seat, Map.copyOf(values));
            return this;
        }

        /** Puts the players in each other's seats, with their names, options and books. */
        public Builder exchangeSeats() {
            GameSettings before = build();
            for (Seat seat : Seat.values()) {
                player(seat, before.player(seat.other()))
                        .name(seat, before.name(seat.other()))
                        .playerOptions(seat, before.playerOptions(seat.other()))
                        .book(seat, before.book(seat.other()));
            }
            return this;
        }

        /** Sets {@link GameSettings#timeControl()}. */
        public Builder timeControl(TimeControl control) {
            timeControl = control;
            return this;
        }

        /** Sets {@link GameSettings#thinkingTime()}. */
        public Builder thinkingTime(Optional<Duration> time) {
            thinkingTime = time;
            return this;
        }

        /** Sets {@link GameSettings#takeBackLimit()}, which is 5 otherwise. */
        public Builder takeBackLimit(OptionalInt limit) {
            takeBackLimit = limit;
            return this;
        }

        /** Sets {@link GameSettings#aiOptions()}. */
        public Builder aiOptions(AiOptions options) {
            aiOptions = options;
            return this;
        }

        /** Sets {@link GameSettings#autosave()}. */
        public Builder autosave(boolean on) {
            autosave = on;
            return this;
        }

        /** Sets {@link GameSettings#clockWaitsForFirstMove()}. */
        public Builder clockWaitsForFirstMove(boolean on) {
            clockWaitsForFirstMove = on;
            return this;
        }

        /** Sets {@link GameSettings#custody()}. */
        public Builder custody(Optional<String> note) {
            custody = note;
            return this;
        }

        /** The settings as collected so far. They are checked when a game starts. */
        public GameSettings build() {
            return new GameSettings(this);
        }

        private Builder copy() {
            Builder copy = new Builder()
                    .size(size)
                    .rule(ruleId)
                    .opening(openingId)
                    .practisedOpening(practisedOpening)
                    .timeControl(timeControl)
                    .thinkingTime(thinkingTime)
                    .takeBackLimit(takeBackLimit)
                    .aiOptions(aiOptions)
                    .autosave(autosave)
                    .custody(custody)
                    .clockWaitsForFirstMove(clockWaitsForFirstMove);
            copy.players.putAll(players);
            copy.names.putAll(names);
            copy.books.putAll(books);
            copy.playerOptions.putAll(playerOptions);
            return copy;
        }
    }
}
