package gomoku.records;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.text.Text;
import gomoku.records.tree.Limits;
import gomoku.support.Encodings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Unpacks .zip and .gz archives in memory, one file at a time. Nothing is written to the disk. */
final class Archives {
    static final FileType ZIP = FileType.of(Text.of("ZIP archive"), List.of("zip"), FileType.Ability.READ);
    static final FileType GZIP = FileType.of(Text.of("GZIP archive"), List.of("gz"), FileType.Ability.READ);

    @FunctionalInterface
    interface FileHandler {
        void handle(String path, byte[] content) throws FormatException;
    }

    @FunctionalInterface
    interface ProgressListener {
        void report(double fraction) throws FormatException;
    }

    @FunctionalInterface
    private interface EntryVisitor {
        void visit(String path, InputStream content) throws IOException, FormatException;
    }

    private record Signature(String extension, int offset, String hex) {
        boolean isIn(byte[] bytes) {
            byte[] magic = HexFormat.of().parseHex(hex);
            int end = offset + magic.length;
            return bytes.length >= end && Arrays.equals(bytes, offset, end, magic, 0, magic.length);
        }
    }

    private static final Signature ZIP_START = new Signature("zip", 0, "504b0304");
    private static final Signature GZIP_START = new Signature("gz", 0, "1f8b08");
    private static final List<Signature> OTHERS = List.of(
            new Signature("rar", 0, "526172211a07"),
            new Signature("7z", 0, "377abcaf271c"),
            new Signature("xz", 0, "fd377a585a00"),
            new Signature("tar", 257, "757374617200"),
            new Signature("tar", 257, "7573746172202000"));

    private static final int BUFFER = 1 << 16;
    private static final int DIRECTORY_END_LENGTH = 22;

    private final String name;
    private final byte[] archive;
    private final ProgressListener progress;

    /** The unpacked size of each file that could be unpacked. Archives state it too, but that may be a lie. */
    private final List<Integer> sizes = new ArrayList<>();

    private long total;

    private Archives(String name, byte[] archive, ProgressListener progress) {
        this.name = name;
        this.archive = archive;
        this.progress = progress;
    }

    static boolean isArchive(byte[] bytes) {
        return ZIP_START.isIn(bytes) || GZIP_START.isIn(bytes);
    }

    static boolean isZip(byte[] bytes) {
        return ZIP_START.isIn(bytes);
    }

    /** Text inside an archive that is not unpacked here must not be half read. */
    static void refuseOthers(byte[] bytes) throws FormatException {
        Optional<Signature> kind = Stream.concat(OTHERS.stream(), Stream.of(ZIP_START, GZIP_START))
                .filter(signature -> signature.isIn(bytes))
                .findFirst();
        if (kind.isPresent()) {
            throw new FormatException(tr(
                    "It is a .{0} archive, which has to be unpacked first.",
                    kind.get().extension()));
        }
    }

    /** Hands over the files in order, once all are known to be within the limits. Returns a warning for damage. */
    static Optional<String> unpack(String name, byte[] archive, ProgressListener progress, FileHandler handler)
            throws FormatException {
        Archives files = new Archives(name, archive, progress);
        Optional<String> damage = files.visit(Integer.MAX_VALUE, files::measure);
        AtomicInteger done = new AtomicInteger();
        files.visit(files.sizes.size(), (path, in) -> {
            progress.report((double) done.get() / files.sizes.size());
            byte[] content = new byte[files.sizes.get(done.getAndIncrement())];
            in.readNBytes(content, 0, content.length);
            if (!isClutter(path)) {
                handler.handle(path, content);
            }
        });
        return damage;
    }

    private void measure(String path, InputStream content) throws IOException, FormatException {
        Limits.checkFiles(sizes.size() + 1);
        long before = total;
        byte[] buffer = new byte[BUFFER];
        for (int count = 0; count >= 0; count = content.read(buffer)) {
            total += count;
            Limits.checkUnpacked(total);
            progress.report(0);
        }
        sizes.add((int) (total - before));
    }

    private Optional<String> visit(int files, EntryVisitor visitor) throws FormatException {
        try {
            if (ZIP_START.isIn(archive)) {
                visitZip(files, visitor);
            } else if (files > 0) {
                try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(archive), BUFFER)) {
                    visitor.visit(name.replaceFirst("(?i)\\.gz$", ""), in);
                }
            }
            return Optional.empty();
        } catch (IOException | IllegalArgumentException damaged) {
            return Optional.of(
                    trn(
                            sizes.size(),
                            "The archive is damaged, has a password or is packed in an unusual way, and unpacking stops after {0} file.",
                            "The archive is damaged, has a password or is packed in an unusual way, and unpacking stops after {0} files."));
        }
    }

    private void visitZip(int files, EntryVisitor visitor) throws IOException, FormatException {
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive), StandardCharsets.ISO_8859_1)) {
            for (int i = 0; i < files; i++) {
                ZipEntry entry = zip.getNextEntry();
                if (entry == null) {
                    requireDirectory();
                    break;
                }
                Limits.checkUnpacked(entry.getSize());
                visitor.visit(path(entry), zip);
            }
        }
    }

    /** A .zip that is cut inside a file's heading would otherwise seem to end there. */
    private void requireDirectory() throws IOException {
        int from = Math.max(0, archive.length - BUFFER - DIRECTORY_END_LENGTH);
        if (!new String(archive, from, archive.length - from, StandardCharsets.ISO_8859_1).contains("PK\5\6")) {
            throw new IOException("no directory");
        }
    }

    /** Windows writes the names in its own code page, and those come here byte for byte. */
    static String path(ZipEntry entry) {
        String raw = entry.getName();
        return raw.chars().allMatch(c -> c <= 0xFF) ? Encodings.decode(raw.getBytes(StandardCharsets.ISO_8859_1)) : raw;
    }

    /** Folders, and the hidden files that macOS adds. */
    private static boolean isClutter(String path) {
        return path.endsWith("/") || path.startsWith("__MACOSX/") || path.endsWith(".DS_Store");
    }
}
