package gomoku.lab.selfplay;

/** One position of a self-played game, with what the search made of it. In a file it is one line of numbers. */
public final class TrainingPosition {
    public final int size;

    /** The moves that led to the position, as the engine's cells. */
    public final int[] history;

    /** The move that the search chose. */
    public final int best;

    /** The expected result for the side to move, from 0 to 1. */
    public final double result;

    TrainingPosition(int size, int[] history, int best, double result) {
        this.size = size;
        this.history = history;
        this.best = best;
        this.result = result;
    }

    static TrainingPosition parse(String line) {
        String[] words = line.split(" ", -1);
        if (words.length < 3) {
            throw new IllegalArgumentException("Too few numbers: " + line);
        }
        int[] history = new int[words.length - 3];
        for (int i = 0; i < history.length; i++) {
            history[i] = Integer.parseInt(words[3 + i]);
        }
        return new TrainingPosition(
                Integer.parseInt(words[0]), history, Integer.parseInt(words[2]), Double.parseDouble(words[1]));
    }

    String line() {
        var line = new StringBuilder();
        line.append(size)
                .append(' ')
                .append(Math.round(result * 1000) / 1000.0)
                .append(' ')
                .append(best);
        for (int move : history) {
            line.append(' ').append(move);
        }
        return line.toString();
    }
}
