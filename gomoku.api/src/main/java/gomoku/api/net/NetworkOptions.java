package gomoku.api.net;

import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/** Who plays at this end of a network game, and where a host listens. */
public final class NetworkOptions {
    private final Builder values;

    private NetworkOptions(Builder from) {
        values = from.copy();
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** The rules, size, opening and clock of a hosted game, and at either end the time and options of its AI. */
    public GameSettings settings() {
        return values.settings;
    }

    /** {@link GameSettings#HUMAN}, or the id of an AI. */
    public String player() {
        return values.player;
    }

    /** The name that the others see; empty text lets the game choose one. */
    public String name() {
        return values.name;
    }

    /** The address to listen on; without it, all of the machine's. */
    public Optional<String> bind() {
        return values.bind;
    }

    /** The port to listen on, 0 for any; without it, the usual one if that is free. */
    public OptionalInt port() {
        return values.port;
    }

    /** Without it, a host makes one up. */
    public Optional<String> code() {
        return values.code;
    }

    /** The host's seat in the first game. */
    public Seat hostSeat() {
        return values.hostSeat;
    }

    /** Whether a guest only watches, even if the seat is free. */
    public boolean watches() {
        return values.watches;
    }

    /**
     * How long a player may be away before the other can claim the game. The host's choice holds. Without it: a minute,
     * or what it was in a game that is hosted again.
     */
    public Optional<Duration> grace() {
        return values.grace;
    }

    /** Collects options. By default a person plays, and the host moves first. */
    public static final class Builder {
        private GameSettings settings = GameSettings.DEFAULT;
        private String player = GameSettings.HUMAN;
        private String name = "";
        private Optional<String> bind = Optional.empty();
        private OptionalInt port = OptionalInt.empty();
        private Optional<String> code = Optional.empty();
        private Seat hostSeat = Seat.FIRST;
        private boolean watches;
        private Optional<Duration> grace = Optional.empty();

        private Builder() {}

        /** Sets {@link NetworkOptions#settings()}. */
        public Builder settings(GameSettings conditions) {
            settings = conditions;
            return this;
        }

        /** Sets {@link NetworkOptions#player()}. */
        public Builder player(String id) {
            player = id;
            return this;
        }

        /** Sets {@link NetworkOptions#name()}. */
        public Builder name(String shown) {
            name = shown;
            return this;
        }

        /** Sets {@link NetworkOptions#bind()}. */
        public Builder bind(Optional<String> address) {
            bind = address;
            return this;
        }

        /** Sets {@link NetworkOptions#port()}. */
        public Builder port(OptionalInt number) {
            port = number;
            return this;
        }

        /** Sets {@link NetworkOptions#code()}. */
        public Builder code(Optional<String> secret) {
            code = secret;
            return this;
        }

        /** Sets {@link NetworkOptions#hostSeat()}. */
        public Builder hostSeat(Seat seat) {
            hostSeat = seat;
            return this;
        }

        /** Sets {@link NetworkOptions#watches()}. */
        public Builder watches(boolean only) {
            watches = only;
            return this;
        }

        /** Sets {@link NetworkOptions#grace()}. */
        public Builder grace(Optional<Duration> period) {
            grace = period;
            return this;
        }

        /** The options as collected so far. */
        public NetworkOptions build() {
            return new NetworkOptions(this);
        }

        private Builder copy() {
            return new Builder()
                    .settings(settings)
                    .player(player)
                    .name(name)
                    .bind(bind)
                    .port(port)
                    .code(code)
                    .hostSeat(hostSeat)
                    .watches(watches)
                    .grace(grace);
        }
    }
}
