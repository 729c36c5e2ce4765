package gomoku.support;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Optional;

/** Chooses the character set of a file. Files often declare none, or keep their declaration when saved in another. */
public final class Encodings {
    private static final int WIDTH_SAMPLE = 8192;
    private static final int ZEROS_BEYOND_CHANCE = 8;
    private static final char UNDECODABLE = '\uFFFD';

    /** A file with one damaged character in this many is still in its character set. */
    private static final int TOLERATED_DAMAGE = 4;

    private Encodings() {}

    /** The text, with "\n" for every line end and without a byte-order mark. */
    public static String decode(byte[] bytes) {
        return decode(bytes, Optional.empty());
    }

    public static String decode(byte[] bytes, Optional<Charset> declared) {
        Charset charset = marked(bytes).or(() -> unmarkedUtf16(bytes)).orElseGet(() -> narrow(bytes, declared));
        String text = new String(bytes, charset);
        return unixLines(text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    public static String unixLines(String text) {
        return text.indexOf('\r') < 0
                ? text
                : text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Whether a byte-order mark or the bytes themselves leave no choice. */
    public static boolean isEvident(byte[] bytes) {
        return marked(bytes).isPresent() || unmarkedUtf16(bytes).isPresent() || firstNonAscii(bytes) == bytes.length;
    }

    /** The character set that a declaration means, if it is one in which the declaration itself could be read. */
    public static Optional<Charset> named(String name) {
        try {
            Charset charset = Charset.forName(name.strip());
            return new String(new byte[] {'C', 'A'}, charset).equals("CA")
                    ? Optional.of(CodePage.widen(charset))
                    : Optional.empty();
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** The character set of bytes in which ASCII stands for itself. */
    public static Charset narrow(byte[] bytes, Optional<Charset> declared) {
        if (firstNonAscii(bytes) == bytes.length) {
            return StandardCharsets.UTF_8;
        }
        String unicode = new String(bytes, StandardCharsets.UTF_8);
        if ((isSound(unicode) || isUtf8(bytes))
                && (declared.equals(Optional.of(StandardCharsets.UTF_8)) || !isAccident(unicode))) {
            return StandardCharsets.UTF_8;
        }
        // Editors write Latin-1 because it is SGF's default, whatever the text is.
        return declared.filter(charset -> !charset.equals(StandardCharsets.ISO_8859_1))
                .filter(charset -> isSound(new String(bytes, charset)))
                .orElseGet(() -> CodePage.likeliest(bytes));
    }

    /** For a format that cannot declare one: the code page that its users' programs expect for this text, or UTF-8. */
    public static Charset forUndeclared(String text) {
        return CodePage.bestFor(text)
                .filter(charset ->
                        narrow(text.getBytes(charset), Optional.empty()).equals(charset))
                .orElse(StandardCharsets.UTF_8);
    }

    /** Whether the bytes are UTF-8 without a flaw. */
    public static boolean isUtf8(byte[] bytes) {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException flawed) {
            return false;
        }
    }

    static int firstNonAscii(byte[] bytes) {
        int at = 0;
        while (at < bytes.length && bytes[at] >= 0) {
            at++;
        }
        return at;
    }

    private static boolean isSound(String text) {
        long damaged = text.chars().filter(c -> c == UNDECODABLE).count();
        return damaged * TOLERATED_DAMAGE <= text.chars().filter(c -> c >= 0x80).count();
    }

    /** A word or two of GBK can be valid UTF-8, and then reads as stray signs from unrelated alphabets. */
    private static boolean isAccident(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            boolean twoBytesBeyondLatin1 = c > 0xFF && c < 0x800;
            if (c >= 0x80 && c != UNDECODABLE && (!twoBytesBeyondLatin1 || CodePage.isInWord(text, at))) {
                return false;
            }
        }
        return true;
    }

    /** The character set that a byte-order mark at the start names. */
    public static Optional<Charset> marked(byte[] bytes) {
        return switch (HexFormat.of().formatHex(bytes, 0, Math.min(2, bytes.length))) {
            case "fffe" -> Optional.of(StandardCharsets.UTF_16LE);
            case "feff" -> Optional.of(StandardCharsets.UTF_16BE);
            case "efbb" ->
                bytes.length > 2 && bytes[2] == (byte) 0xBF ? Optional.of(StandardCharsets.UTF_8) : Optional.empty();
            default -> Optional.empty();
        };
    }

    /** In UTF-16 every other byte of ASCII is zero, and every other byte of its full-width forms is FF. */
    private static Optional<Charset> unmarkedUtf16(byte[] bytes) {
        int length = Math.min(bytes.length, WIDTH_SAMPLE);
        return byteOrder(bytes, length, (byte) 0xFF, length / 4)
                .or(() -> byteOrder(bytes, length, (byte) 0, Math.min(length / 16, ZEROS_BEYOND_CHANCE)));
    }

    /** The order in which that is the high byte of enough characters, and of far more than in the other order. */
    private static Optional<Charset> byteOrder(byte[] bytes, int length, byte high, int enough) {
        int[] counts = new int[2];
        for (int at = 0; at < length; at++) {
            counts[at % 2] += bytes[at] == high ? 1 : 0;
        }
        int most = Math.max(counts[0], counts[1]);
        if (most < Math.max(2, enough) || Math.min(counts[0], counts[1]) * 2 > most) {
            return Optional.empty();
        }
        return Optional.of(most == counts[1] ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE);
    }
}
