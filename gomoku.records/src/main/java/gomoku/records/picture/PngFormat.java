package gomoku.records.picture;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Exports the position at the head as a PNG picture. */
@Component
public final class PngFormat implements RecordFormat {
    static final FileType TYPE = FileType.of(Text.of("PNG picture"), List.of("png"), FileType.Ability.WRITE);
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte BITS_PER_CHANNEL = 8;
    private static final byte RGB = 2;
    private static final int DIFFERENCE_FROM_LEFT = 1;

    private final BoardService boards;

    @Activate
    public PngFormat(@Reference BoardService boards) {
        this.boards = boards;
    }

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public List<String> leftOut(GameRecord game) throws FormatException {
        Stream<String> letters = new Picture(Picture.diagramOf(game, boards))
                .warnings().stream().map(warning -> tr("the letters of a label that no font on this machine has"));
        return Stream.concat(letters, Stream.of(Picture.LEFT_OUT.toString())).toList();
    }

    @Override
    public void write(List<GameRecord> games, OutputStream out) throws FormatException, IOException {
        write(new Picture(Picture.diagramOf(games.get(0), boards)), out);
    }

    static void write(Picture picture, OutputStream out) throws IOException {
        PixelCanvas raster = new PixelCanvas(picture.width(), picture.height());
        picture.draw(raster);

        DataOutputStream png = new DataOutputStream(out);
        png.writeLong(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(raster.width()).putInt(raster.height());
        writeChunk("IHDR", header.put(BITS_PER_CHANNEL).put(RGB).array(), png);
        writeChunk("IDAT", compress(raster), png);
        writeChunk("IEND", new byte[0], png);
    }

    private static byte[] compress(PixelCanvas raster) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream rows = new DeflaterOutputStream(compressed)) {
            for (int y = 0; y < raster.height(); y++) {
                ByteBuffer row = ByteBuffer.allocate(1 + 3 * raster.width()).put((byte) DIFFERENCE_FROM_LEFT);
                for (int x = 0; x < raster.width(); x++) {
                    int left = x == 0 ? 0 : raster.pixel(x - 1, y);
                    for (int shift = 16; shift >= 0; shift -= 8) {
                        row.put((byte) ((raster.pixel(x, y) >> shift) - (left >> shift)));
                    }
                }
                rows.write(row.array());
            }
        }
        return compressed.toByteArray();
    }

    private static void writeChunk(String type, byte[] data, DataOutputStream png) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 check = new CRC32();
        check.update(name);
        check.update(data);
        png.writeInt(data.length);
        png.write(name);
        png.write(data);
        png.writeInt((int) check.getValue());
    }
}
