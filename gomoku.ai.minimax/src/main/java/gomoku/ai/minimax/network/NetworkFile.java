package gomoku.ai.minimax.network;

import static gomoku.api.text.Text.tr;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A network's weights as they are stored: four magic bytes, a version, the number of sides, each side's weights in 16
 * bits, and a CRC-32 of all that, big-endian. One side serves both colours where the rules treat them alike.
 */
public record NetworkFile(List<short[]> sides) {
    private static final int MAGIC = 'G' << 24 | 'M' << 16 | 'K' << 8 | 'N';
    private static final int VERSION = 1;
    private static final int HEAD = 3 * Integer.BYTES;
    private static final int LONGEST = length(2);

    /** Reads the weights, or says what is wrong with them. */
    public static NetworkFile read(InputStream in) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(in.readNBytes(LONGEST + 1));
        if (bytes.limit() < HEAD || bytes.getInt() != MAGIC) {
            throw new IOException(tr("it is not a file of network weights."));
        }
        int version = bytes.getInt();
        if (version != VERSION) {
            throw new IOException(tr("it has version {0}, and this program reads version {1}.", version, VERSION));
        }
        int count = bytes.getInt();
        if (count < 1 || count > 2 || bytes.limit() != length(count)) {
            throw new IOException(tr("it has the wrong length."));
        }
        if (bytes.getInt(bytes.limit() - Integer.BYTES) != checksum(bytes)) {
            throw new IOException(tr("its checksum does not match."));
        }
        var sides = new ArrayList<short[]>();
        for (int side = 0; side < count; side++) {
            sides.add(new short[Layout.COUNT]);
            bytes.asShortBuffer().get(side * Layout.COUNT, sides.get(side));
        }
        return new NetworkFile(sides);
    }

    public static NetworkFile read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    public byte[] bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(length(sides.size()));
        bytes.putInt(MAGIC).putInt(VERSION).putInt(sides.size());
        for (short[] side : sides) {
            for (short weight : side) {
                bytes.putShort(weight);
            }
        }
        return bytes.putInt(checksum(bytes)).array();
    }

    public short[] side(int side) {
        return sides.get(side % sides.size());
    }

    private static int length(int sides) {
        return HEAD + sides * Layout.COUNT * Short.BYTES + Integer.BYTES;
    }

    private static int checksum(ByteBuffer bytes) {
        var crc = new CRC32();
        crc.update(bytes.slice(0, bytes.limit() - Integer.BYTES));
        return (int) crc.getValue();
    }
}
