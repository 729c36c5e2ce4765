package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FormatException;
import gomoku.support.Printable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Changes one file of a .zip or .gz archive in memory. The other files keep their names, times, order and content. */
final class ArchiveEditor {
    @FunctionalInterface
    interface Edit {
        byte[] apply(String fileName, byte[] content) throws FormatException;
    }

    private ArchiveEditor() {}

    /** Content that is no archive is edited as it is. {@code entry} is as {@link FoundGame#archiveEntry} has it. */
    static byte[] edit(String name, byte[] archive, String entry, Edit edit) throws FormatException {
        if (!Archives.isArchive(archive)) {
            return edit.apply(name, archive);
        }
        List<byte[]> edited = new ArrayList<>();
        Optional<String> damage = Archives.unpack(name, archive, fraction -> {}, (path, content) -> {
            if (Printable.words(path).equals(entry)) {
                edited.add(edit.apply(GameFinder.fileNameOf(path), content));
            }
        });
        try {
            if (damage.isEmpty() && edited.size() == 1) {
                return Archives.isZip(archive) ? rezip(archive, entry, edited.get(0)) : gzip(edited.get(0));
            }
        } catch (IOException | IllegalArgumentException unusual) {
            // As for damage.
        }
        throw new FormatException(
                tr("The archive cannot be written again without loss. Save the game under another name."));
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    private static byte[] rezip(byte[] archive, String path, byte[] content) throws IOException {
        try {
            return rezip(archive, StandardCharsets.UTF_8, path, content);
        } catch (IllegalArgumentException namesInACodePage) {
            return rezip(archive, StandardCharsets.ISO_8859_1, path, content);
        }
    }

    private static byte[] rezip(byte[] archive, Charset names, String path, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int replaced = 0;
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(archive), names);
                ZipOutputStream out = new ZipOutputStream(bytes, names)) {
            for (ZipEntry old = in.getNextEntry(); old != null; old = in.getNextEntry()) {
                ZipEntry entry = new ZipEntry(old.getName());
                if (Printable.words(Archives.path(old)).equals(path)) {
                    replaced++;
                    out.putNextEntry(entry);
                    out.write(content);
                } else {
                    entry.setTime(old.getTime());
                    out.putNextEntry(entry);
                    in.transferTo(out);
                }
            }
        }
        if (replaced != 1) {
            throw new IllegalArgumentException(path);
        }
        return bytes.toByteArray();
    }
}
