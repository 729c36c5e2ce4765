package gomoku.records.sgf;

import gomoku.api.format.FormatException;
import gomoku.api.format.ReadOptions;
import gomoku.support.Encodings;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Puts one game into an SGF file, and leaves every byte around it as it is. */
public final class SgfCollection {
    /** From a game's "(" to just after its ")". */
    private record Span(int from, int to, boolean isSound) {}

    private SgfCollection() {}

    /**
     * The file with the game in place of the one at that index, or else after the last. Empty unless everything else
     * then reads as it did before.
     */
    public static Optional<byte[]> put(byte[] file, ReadOptions options, OptionalInt index, String game)
            throws FormatException {
        String text = decode(file);
        List<Span> games = spans(text, options);
        Charset carrier = Encodings.marked(file)
                .filter(marked -> !marked.equals(StandardCharsets.UTF_8))
                .orElse(StandardCharsets.ISO_8859_1);
        String raw = new String(file, carrier);
        Span inText = index.isPresent() ? games.get(index.getAsInt()) : new Span(text.length(), text.length(), true);
        Optional<Span> inRaw =
                index.isPresent() ? inRaw(inText, text, raw) : Optional.of(new Span(raw.length(), raw.length(), true));
        if (inRaw.isEmpty()) {
            return Optional.empty();
        }
        String placed = index.isPresent() ? game.strip() : (text.endsWith("\n") ? "" : "\n") + game;
        // The file's own character set comes first, since few programs let it differ from game to game.
        for (Charset charset : List.of(Encodings.narrow(file, Optional.empty()), StandardCharsets.UTF_8)) {
            boolean isWide = !carrier.equals(StandardCharsets.ISO_8859_1);
            String declared = isWide ? placed : placed.replaceFirst("CA\\[UTF-8]", "CA[" + charset.name() + "]");
            String lines = raw.contains("\r\n") ? declared.replace("\n", "\r\n") : declared;
            String insert = isWide ? lines : new String(lines.getBytes(charset), carrier);
            byte[] result = replace(raw, inRaw.get(), insert).getBytes(carrier);
            String reread = decode(result);
            if (reread.equals(replace(text, inText, declared))
                    && spans(reread, options).size() == games.size() + (index.isPresent() ? 0 : 1)) {
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    private static String decode(byte[] file) {
        return Encodings.isEvident(file) ? Encodings.decode(file) : SgfText.decode(file);
    }

    private static String replace(String text, Span span, String with) {
        return text.substring(0, span.from()) + with + text.substring(span.to());
    }

    /** The games that {@link CollectionReader} hands over. */
    private static List<Span> spans(String text, ReadOptions options) throws FormatException {
        SgfScanner tokens = new SgfScanner(text);
        List<Span> spans = new ArrayList<>();
        for (boolean more = tokens.seekGame(); more; ) {
            int from = tokens.offset();
            GameReader reader = new GameReader(tokens, options, () -> {});
            if (reader.skim().isAccepted()) {
                spans.add(new Span(from, tokens.offset(), !reader.brokeOff()));
            }
            more = reader.brokeOff() ? tokens.seekRoot() : tokens.seekGame();
        }
        return spans;
    }

    /** No character set uses a parenthesis's byte inside another character, so both have the same ones in order. */
    private static Optional<Span> inRaw(Span span, String text, String raw) {
        int[] inText = parentheses(text);
        int[] inRaw = parentheses(raw);
        int first = Arrays.binarySearch(inText, span.from());
        int last = Arrays.binarySearch(inText, span.to() - 1);
        return span.isSound() && inText.length == inRaw.length && first >= 0 && last >= 0
                ? Optional.of(new Span(inRaw[first], inRaw[last] + 1, true))
                : Optional.empty();
    }

    private static int[] parentheses(String text) {
        return IntStream.range(0, text.length())
                .filter(at -> text.charAt(at) == '(' || text.charAt(at) == ')')
                .toArray();
    }
}
