package gomoku.support;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * A Windows code page that players' files come in. A record may hold no more text than two
 * names, too little for statistics, so this goes by the standards' own division into everyday and rare characters.
 */
record CodePage(String name, Set<String> subsets, List<Range> everyday) {
    private static final CodePage CHINESE = new CodePage(
            "GB18030", Set.of("GB2312", "GBK"), List.of(new Range(0xA1A1, 0xA3FE), new Range(0xB0A1, 0xD7F9)));

    /** Among equals, the earlier is chosen. */
    private static final List<CodePage> ALL = List.of(
            CHINESE,
            new CodePage(
                    "windows-31j", Set.of("Shift_JIS"), List.of(new Range(0x8140, 0x8396), new Range(0x889F, 0x9872))),
            new CodePage(
                    "x-windows-950", Set.of("Big5"), List.of(new Range(0xA140, 0xA1FE), new Range(0xA440, 0xC67E))),
            new CodePage("windows-1252", Set.of(), List.of()),
            new CodePage("windows-1251", Set.of(), List.of()));

    /** Two-byte codes. Where a range begins at a second byte of A1, lower second bytes are not part of it. */
    record Range(int first, int last) {
        boolean contains(int code) {
            boolean highSecondByteOnly = (first & 0xFF) == 0xA1;
            return code >= first && code <= last && (!highSecondByteOnly || (code & 0xFF) >= 0xA1);
        }
    }

    private static final int SAMPLE_BYTES = 32_768;

    // What one byte adds to a code page's score.
    private static final int EVERYDAY_CHARACTER = 4;
    private static final int LETTER_IN_WORD = 3;
    private static final int RARE_CHARACTER = 1;
    private static final int UNDECODABLE = -8;

    /** Files that declare a national standard use Windows' additions to it. */
    static Charset widen(Charset declared) {
        return ALL.stream()
                .filter(page -> page.subsets.contains(declared.name()))
                .map(CodePage::charset)
                .findFirst()
                .orElse(declared);
    }

    static Charset likeliest(byte[] bytes) {
        int from = Math.max(0, Encodings.firstNonAscii(bytes) - 1);
        byte[] sample = Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + SAMPLE_BYTES));
        return best(ALL.stream(), page -> page.score(new String(sample, page.charset())))
                .orElseThrow();
    }

    /** The code page in which all of this text can be written, and is most at home. */
    static Optional<Charset> bestFor(String text) {
        String sample = text.codePoints()
                .dropWhile(c -> c < 0x80 && text.length() > SAMPLE_BYTES)
                .limit(SAMPLE_BYTES)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        return best(ALL.stream().filter(page -> page.canWrite(text)), page -> page.score(sample));
    }

    /** Whether this is a letter next to one of the same alphabet, and no capital after a small letter. */
    static boolean isInWord(String text, int at) {
        char c = text.charAt(at);
        char before = at > 0 ? text.charAt(at - 1) : ' ';
        char after = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        return (areAkin(c, before) || areAkin(c, after))
                && !(Character.isUpperCase(c) && Character.isLowerCase(before));
    }

    private static boolean areAkin(char letter, char neighbour) {
        Character.UnicodeScript script = Character.UnicodeScript.of(letter);
        // Accented letters stand among plain ones; a run of them is another alphabet misread.
        boolean accentsOnly = script == Character.UnicodeScript.LATIN && neighbour >= 0x80;
        return Character.isLetter(letter)
                && Character.isLetter(neighbour)
                && script == Character.UnicodeScript.of(neighbour)
                && !accentsOnly;
    }

    private static Optional<Charset> best(Stream<CodePage> pages, ToIntFunction<CodePage> score) {
        return pages.max(Comparator.comparingInt(score).thenComparingInt(page -> -ALL.indexOf(page)))
                .map(CodePage::charset);
    }

    private Charset charset() {
        return Charset.forName(name);
    }

    private boolean canWrite(String text) {
        // GB18030 can write anything, but programs know only its GBK part.
        Charset known = equals(CHINESE) ? Charset.forName("GBK") : charset();
        return new String(text.getBytes(known), charset()).equals(text);
    }

    private int score(String text) {
        Charset charset = charset();
        int score = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\uFFFD') {
                score += UNDECODABLE;
            } else if (c >= 0x80) {
                score += everyday.isEmpty()
                        ? letterScore(text, at)
                        : codeScore(String.valueOf(c).getBytes(charset));
            }
        }
        return score;
    }

    private static int letterScore(String text, int at) {
        if (isInWord(text, at)) {
            return LETTER_IN_WORD;
        }
        return "‘’“”–—…«»°".indexOf(text.charAt(at)) >= 0 ? LETTER_IN_WORD : 0;
    }

    private int codeScore(byte[] bytes) {
        if (bytes.length != 2) {
            return 0;
        }
        int code = Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
        return 2 * (everyday.stream().anyMatch(range -> range.contains(code)) ? EVERYDAY_CHARACTER : RARE_CHARACTER);
    }
}
