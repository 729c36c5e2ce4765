package gomoku.library.results;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.Thought;
import gomoku.api.analysis.ResultDatabase;
import gomoku.api.analysis.StoredResult;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.PositionHasher;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;

/**
 * Reads the position database of Rapfi and Yixin, record by record. It is little-endian, and may be an LZ4 frame: a
 * count, and then for each record a key (rule, width, height, stones) and a value (label, score, depth and bound, text).
 */
final class YixinDbReader implements ResultDatabase.Imported {
    private static final long MOST_RECORDS = 100_000_000;
    private static final List<String> RULES = List.of("freestyle", "standard", "renju");
    private static final int KEY_HEAD = 3;
    private static final int VALUE_HEAD = 5;
    private static final int EXACT = 3;

    /** A win's score is this less its plies, while they are known. */
    private static final int WON = 30_000;

    private static final int MOST_PLIES = 500;

    /** A score of this much stands for odds of e to 1, unless the writer was set otherwise. */
    private static final double SCORE_SCALE = 200;

    private final DataInputStream in;
    private final long total;
    private long read;
    private long results;
    private long otherBoards;
    private long unvalued;
    private long texts;

    YixinDbReader(InputStream file) throws IOException {
        BufferedInputStream buffered = new BufferedInputStream(file);
        buffered.mark(Integer.BYTES);
        byte[] signature = buffered.readNBytes(Integer.BYTES);
        buffered.reset();
        in = new DataInputStream(
                FramedLZ4CompressorInputStream.matches(signature, signature.length)
                        ? new BufferedInputStream(new FramedLZ4CompressorInputStream(buffered, true))
                        : buffered);
        total = Integer.toUnsignedLong(Integer.reverseBytes(in.readInt()));
        if (total > MOST_RECORDS) {
            throw unsound(tr("It is of another kind, or has more than {0} positions.", MOST_RECORDS));
        }
    }

    boolean hasNext() throws IOException {
        if (read == total && in.read() >= 0) {
            throw unsound(tr("It goes on after its last record."));
        }
        return read < total;
    }

    double progress() {
        return (double) read / total;
    }

    /** Empty for a record without a result that can be used. */
    Optional<StoredResult> next() throws IOException {
        read++;
        byte[] key = field();
        if (key.length == 0) {
            return Optional.empty();
        }
        byte[] value = field();
        if (key.length < KEY_HEAD || key.length % 2 == 0 || key[0] < 0 || key[0] >= RULES.size()) {
            throw damaged();
        }
        int size = key[1];
        if (size == 0 && key[2] == 0) {
            // It names the encoding of the texts.
            return Optional.empty();
        }
        if (size != key[2] || size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
            otherBoards++;
            return Optional.empty();
        }
        long position = hash(key, size);
        texts += value.length > VALUE_HEAD && value[VALUE_HEAD] != 0 ? 1 : 0;
        Optional<Thought> thought =
                thought(ByteBuffer.wrap(Arrays.copyOf(value, VALUE_HEAD)).order(ByteOrder.LITTLE_ENDIAN));
        results += thought.isPresent() ? 1 : 0;
        unvalued += thought.isPresent() ? 0 : 1;
        return thought.map(found -> new StoredResult(position, StoredResult.IMPORTED, found));
    }

    private byte[] field() throws IOException {
        byte[] field = new byte[Short.toUnsignedInt(Short.reverseBytes(in.readShort()))];
        in.readFully(field);
        return field;
    }

    /** The first half of the stones are Black's. A pass stands among them as -1, -1, which keeps the turn right. */
    private long hash(byte[] key, int size) throws IOException {
        int stones = (key.length - KEY_HEAD) / 2;
        Board empty = Board.empty(size);
        PositionHasher hasher = new PositionHasher(RULES.get(key[0]), empty);
        Set<Point> taken = new HashSet<>();
        for (int i = 0; i < stones; i++) {
            Point point = new Point(key[KEY_HEAD + 2 * i], key[KEY_HEAD + 2 * i + 1]);
            if (empty.contains(point) && taken.add(point)) {
                hasher.toggle(point, i < (stones + 1) / 2 ? Colour.BLACK : Colour.WHITE);
            } else if (!point.equals(new Point(-1, -1))) {
                throw damaged();
            }
        }
        return hasher.hash(stones % 2 == 0 ? Colour.BLACK : Colour.WHITE);
    }

    /** The label is for the side that has just moved, and the score for the side to move. */
    private static Optional<Thought> thought(ByteBuffer value) {
        int label = Character.toLowerCase(value.get());
        int score = value.getShort();
        int depthAndBound = value.getShort();
        Thought.Builder thought = Thought.about(List.of()).depth(Math.max(0, depthAndBound >> 2));
        if (label == 'l' || label == 'w') {
            int sign = label == 'l' ? 1 : -1;
            int plies = WON - sign * score;
            thought.winIn(sign * (plies > 0 && plies < MOST_PLIES ? plies : StoredResult.UNKNOWN_LENGTH));
        } else if (label == 'd') {
            thought.winRate(0.5);
        } else if (label != 0 && (depthAndBound & EXACT) == EXACT) {
            thought.score(score).winRate(1 / (1 + Math.exp(-score / SCORE_SCALE)));
        } else {
            return Optional.empty();
        }
        return Optional.of(thought.build());
    }

    static ImportRefusedException unsound(String cause) {
        return new ImportRefusedException(tr("It is not a sound Rapfi or Yixin database.") + " " + cause);
    }

    private ImportRefusedException damaged() {
        return unsound(tr("Its record {0} is no position.", read));
    }

    @Override
    public long results() {
        return results;
    }

    @Override
    public long skipped() {
        return otherBoards + unvalued;
    }

    @Override
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (unvalued > 0) {
            warnings.add(tr("Positions left out for having neither a verdict nor an exact score: {0}.", unvalued));
        }
        if (otherBoards > 0) {
            warnings.add(
                    tr("Positions left out for a board that is not square, or not 5 to 25 lines: {0}.", otherBoards));
        }
        if (texts > 0) {
            warnings.add(tr("Positions whose comment or board labels were left out: {0}.", texts));
        }
        return warnings;
    }
}
