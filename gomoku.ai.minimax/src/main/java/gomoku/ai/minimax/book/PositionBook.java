package gomoku.ai.minimax.book;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionHasher;
import gomoku.api.board.PositionKey;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Entries by {@link PositionKey}, which covers the rule and the size. It holds no moves: a book move is any that leads
 * to a known position, so transpositions and symmetry need no care, and one entry serves every protocol.
 *
 * <p>Its bytes are {@code GMKB}, the version of the keys, the entries in the order of their keys, and a CRC-32 of all
 * that, big-endian. An entry is its key (8 bytes), nodes (4), score (2), percent (1) and ranked moves (1).
 */
public final class PositionBook {
    public static final PositionBook EMPTY = of(Map.of());

    private static final int MAGIC = 'G' << 24 | 'M' << 16 | 'K' << 8 | 'B';
    private static final int HEAD = 2 * Integer.BYTES;
    private static final int ENTRY = 16;

    /** A move, and the entry of the position after it. */
    public record KnownMove(Point point, BookEntry entry) {}

    private final ByteBuffer bytes;
    private final long[] keys;

    private PositionBook(ByteBuffer bytes) {
        this.bytes = bytes;
        keys = new long[(bytes.limit() - HEAD) / ENTRY];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = bytes.getLong(HEAD + i * ENTRY);
        }
    }

    public static PositionBook of(Map<Long, BookEntry> entries) {
        ByteBuffer bytes = ByteBuffer.allocate(HEAD + entries.size() * ENTRY + Integer.BYTES);
        bytes.putInt(MAGIC).putInt(PositionKey.VERSION);
        entries.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(each -> bytes.putLong(each.getKey())
                        .putInt(each.getValue().nodes())
                        .putShort((short) each.getValue().score())
                        .put((byte) each.getValue().percent())
                        .put((byte) each.getValue().rankedMoves()));
        return new PositionBook(bytes.putInt(checksum(bytes)));
    }

    /** Reads what {@link #bytes} gave, or says what is wrong with it. */
    public static PositionBook read(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file.clone());
        if (file.length < HEAD + Integer.BYTES || bytes.getInt() != MAGIC || bytes.getInt() != PositionKey.VERSION) {
            throw new IOException("It is not an opening book of this version.");
        }
        if (bytes.getInt(file.length - Integer.BYTES) != checksum(bytes)) {
            throw new IOException("Its checksum does not match.");
        }
        return new PositionBook(bytes);
    }

    public byte[] bytes() {
        byte[] file = new byte[bytes.limit()];
        bytes.get(0, file);
        return file;
    }

    public Map<Long, BookEntry> entries() {
        Map<Long, BookEntry> entries = new HashMap<>();
        for (int i = 0; i < keys.length; i++) {
            entries.put(keys[i], entry(i));
        }
        return entries;
    }

    public Optional<BookEntry> find(String ruleId, Position position) {
        int index = Arrays.binarySearch(keys, PositionKey.of(ruleId, position).hash());
        return index < 0 ? Optional.empty() : Optional.of(entry(index));
    }

    /** All moves that lead to a known position, mirror images too. The best for the side to move comes first. */
    public List<KnownMove> moves(String ruleId, Position position) {
        Colour mover = position.toMove();
        var hasher = new PositionHasher(ruleId, position.board());
        List<KnownMove> moves = new ArrayList<>();
        for (Point point : position.board().vacantPoints()) {
            hasher.toggle(point, mover);
            int index = Arrays.binarySearch(keys, hasher.hash(mover.other()));
            hasher.toggle(point, mover);
            if (index >= 0) {
                moves.add(new KnownMove(point, entry(index)));
            }
        }
        int sign = mover == Colour.BLACK ? -1 : 1;
        moves.sort(Comparator.comparingInt(move -> sign * move.entry().score()));
        return moves;
    }

    private BookEntry entry(int index) {
        ByteBuffer entry = bytes.slice(HEAD + index * ENTRY + Long.BYTES, ENTRY - Long.BYTES);
        int nodes = entry.getInt();
        return new BookEntry(entry.getShort(), entry.get(), nodes, entry.get());
    }

    private static int checksum(ByteBuffer bytes) {
        var crc = new CRC32();
        crc.update(bytes.slice(0, bytes.limit() - Integer.BYTES));
        return (int) crc.getValue();
    }
}
