package gomoku.ai.minimax.network;

import static gomoku.api.text.Text.tr;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A network's weights as they are stored, big-endian: four magic bytes; the version, the number of sides and the three
 * components of the shape in 32 bits; each side's weights in 16; and a CRC-32 of all that. The {@link FirstVersion} lacks the shape. One
 * side serves both colours where the rules treat them alike.
 */
public record NetworkFile(NetworkShape shape, List<short[]> sides) {
    private static final int MAGIC = 'G' << 24 | 'M' << 16 | 'K' << 8 | 'N';
    private static final int VERSION = 2;
    private static final int HEAD = 6 * Integer.BYTES;
    private static final int LONGEST = HEAD + bodyLength(new Layout(NetworkShape.LARGEST).count, 2);

    /** Reads the weights, or says what is wrong with them. */
    public static NetworkFile read(InputStream in) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(in.readNBytes(LONGEST + 1));
        if (bytes.limit() < HEAD || bytes.getInt() != MAGIC) {
            throw new IOException(tr("it is not a file of network weights."));
        }
        int version = bytes.getInt();
        if (version < 1 || version > VERSION) {
            throw new IOException(
                    tr("it has version {0}, and this program reads versions 1 to {1}.", version, VERSION));
        }
        int count = bytes.getInt();
        NetworkShape shape =
                version == 1 ? FirstVersion.SHAPE : new NetworkShape(bytes.getInt(), bytes.getInt(), bytes.getInt());
        if (!shape.isUsable()) {
            throw new IOException(tr("this program cannot run layers of its sizes."));
        }
        int weights = version == 1 ? FirstVersion.COUNT : new Layout(shape).count;
        if (count < 1 || count > 2 || bytes.remaining() != bodyLength(weights, count)) {
            throw new IOException(tr("it has the wrong length."));
        }
        if (bytes.getInt(bytes.limit() - Integer.BYTES) != checksum(bytes)) {
            throw new IOException(tr("its checksum does not match."));
        }
        ShortBuffer stored = bytes.asShortBuffer();
        var sides = new ArrayList<short[]>();
        for (int side = 0; side < count; side++) {
            sides.add(version == 1 ? FirstVersion.read(stored) : next(stored, weights));
        }
        return new NetworkFile(shape, sides);
    }

    public static NetworkFile read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    public byte[] bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(HEAD + bodyLength(side(0).length, sides.size()));
        bytes.putInt(MAGIC).putInt(VERSION).putInt(sides.size());
        bytes.putInt(shape.slices()).putInt(shape.hidden()).putInt(shape.secondHidden());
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

    private static short[] next(ShortBuffer stored, int count) {
        short[] weights = new short[count];
        stored.get(weights);
        return weights;
    }

    private static int bodyLength(int weights, int sides) {
        return sides * weights * Short.BYTES + Integer.BYTES;
    }

    private static int checksum(ByteBuffer bytes) {
        var crc = new CRC32();
        crc.update(bytes.slice(0, bytes.limit() - Integer.BYTES));
        return (int) crc.getValue();
    }
}
