package gomoku.api.ai;

import gomoku.api.board.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** What a search has found so far about one line, from the point of view of the side to move. */
public final class Thought {
    private final List<Point> line;
    private final int rank;
    private final int depth;
    private final long nodes;
    private final OptionalInt score;
    private final OptionalDouble winRate;
    private final OptionalInt winIn;
    private final Optional<String> caveat;
    private final Optional<String> book;

    private Thought(Builder from) {
        line = from.line;
        rank = from.rank;
        depth = from.depth;
        nodes = from.nodes;
        score = from.score;
        winRate = from.winRate;
        winIn = from.winIn;
        caveat = from.caveat;
        book = from.book;
    }

    /** Starts a thought about the expected moves of both sides, the move to play first. */
    public static Builder about(List<Point> line) {
        return new Builder(line);
    }

    /** The expected moves of both sides, the move to play first. */
    public List<Point> line() {
        return line;
    }

    /** 1 for the best line, 2 for the next, and so on. */
    public int rank() {
        return rank;
    }

    /** In plies; 0 when not known. */
    public int depth() {
        return depth;
    }

    /** The positions looked at; 0 when not known. */
    public long nodes() {
        return nodes;
    }

    /** In the player's own units; above zero is good. */
    public OptionalInt score() {
        return score;
    }

    /** From 0 to 1. */
    public OptionalDouble winRate() {
        return winRate;
    }

    /** The plies to the end when that is proved, negative for a loss. */
    public OptionalInt winIn() {
        return winIn;
    }

    /** What a user should know if the search is below the player's usual strength, in the user's language. */
    public Optional<String> caveat() {
        return caveat;
    }

    /** The name of the opening book that gave this line in place of a search, if one did. */
    public Optional<String> book() {
        return book;
    }

    /** Collects what is known. */
    public static final class Builder {
        private final List<Point> line;
        private int rank = 1;
        private int depth;
        private long nodes;
        private OptionalInt score = OptionalInt.empty();
        private OptionalDouble winRate = OptionalDouble.empty();
        private OptionalInt winIn = OptionalInt.empty();
        private Optional<String> caveat = Optional.empty();
        private Optional<String> book = Optional.empty();

        private Builder(List<Point> line) {
            this.line = List.copyOf(line);
        }

        /** Sets {@link Thought#rank()}, which is 1 otherwise. */
        public Builder rank(int value) {
            rank = value;
            return this;
        }

        /** Sets {@link Thought#depth()}. */
        public Builder depth(int plies) {
            depth = plies;
            return this;
        }

        /** Sets {@link Thought#nodes()}. */
        public Builder nodes(long count) {
            nodes = count;
            return this;
        }

        /** Sets {@link Thought#score()}. */
        public Builder score(int value) {
            score = OptionalInt.of(value);
            return this;
        }

        /** Sets {@link Thought#winRate()}. */
        public Builder winRate(double chance) {
            winRate = OptionalDouble.of(chance);
            return this;
        }

        /** Sets {@link Thought#winIn()}. */
        public Builder winIn(int plies) {
            winIn = OptionalInt.of(plies);
            return this;
        }

        /** Sets {@link Thought#caveat()}. */
        public Builder caveat(String sentence) {
            caveat = Optional.of(sentence);
            return this;
        }

        /** Sets {@link Thought#book()}. */
        public Builder book(String name) {
            book = Optional.of(name);
            return this;
        }

        /** The thought as collected so far. */
        public Thought build() {
            return new Thought(this);
        }
    }
}
