package gomoku.ai.minimax.eval;

import static java.nio.charset.StandardCharsets.US_ASCII;

import gomoku.ai.minimax.board.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.StringTokenizer;

/** The tuned numbers for one colour, in {@link #UNIT}s of log-odds. The tuner in gomoku.lab writes their files. */
public final class Weights {
    public static final int UNIT = 1024;

    /** A pattern has a weight in each bucket. That depends on the pressure, and on whether it belongs to the side to move (0) or not (1). */
    public static final int BUCKETS = 4;

    // Where each table starts: two with a row for each part, one for the situations, one with a row for each distance.
    public static final int VALUES = 0;
    public static final int POLICY = VALUES + Features.PARTS * BUCKETS;
    public static final int SITUATIONS = POLICY + Features.PARTS * BUCKETS;
    public static final int DISTANCES = SITUATIONS + Features.SITUATIONS;
    public static final int COUNT = DISTANCES + Features.DISTANCES * BUCKETS;

    private final int[] numbers;

    public Weights(int[] numbers) {
        if (numbers.length != COUNT) {
            throw new IllegalArgumentException("Expected " + COUNT + " weights but found " + numbers.length);
        }
        this.numbers = numbers.clone();
    }

    public static int bucket(int pressure, int owner) {
        return 2 * pressure + owner;
    }

    /** The file that serves a side: play differs for the side that has fouls, and for the side that faces them. */
    public static String fileName(Rules rules, int side) {
        if (rules.side(side).hasFouls()) {
            return "with-fouls.txt";
        }
        return rules.side(side ^ 1).hasFouls() ? "against-fouls.txt" : "plain.txt";
    }

    public static Weights shipped(Rules rules, int side) {
        String name = fileName(rules, side);
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream(name), name)) {
            return parse(new String(in.readAllBytes(), US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the weights in " + name, e);
        }
    }

    /** Reads whole numbers, leaving out the lines that start with {@code #}. */
    public static Weights parse(String text) {
        int[] numbers = new int[COUNT];
        int count = 0;
        for (var lines = new StringTokenizer(text, "\n"); lines.hasMoreTokens(); ) {
            String line = lines.nextToken();
            for (var words = new StringTokenizer(line); !line.startsWith("#") && words.hasMoreTokens(); ) {
                numbers[count++] = Integer.parseInt(words.nextToken());
            }
        }
        if (count != COUNT) {
            throw new IllegalArgumentException("Expected " + COUNT + " weights but found " + count);
        }
        return new Weights(numbers);
    }

    public int get(int index) {
        return numbers[index];
    }

    /** The four buckets of a table's row in one word, sixteen bits each, so that one addition sums them all. */
    long packed(int table, int row) {
        long packed = 0;
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            packed += (long) numbers[table + row * BUCKETS + bucket] << (16 * bucket);
        }
        return packed;
    }

    /** One bucket out of a sum of {@link #packed} rows. The bias stops a negative bucket borrowing from the next. */
    static int unpack(long packed, int bucket) {
        return (char) ((packed + 0x8000_8000_8000_8000L) >>> (16 * bucket)) - 0x8000;
    }
}
