package gomoku.records.picture;

import static gomoku.api.text.Text.tr;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.text.AttributedString;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One line of text in any script, set in the machine's fonts. {@code size} is the height of the type. */
record Lettering(String text, double size, boolean bold) {
    /** Text is laid out this large and then scaled, so that no hinting bends it. */
    private static final float DESIGN_SIZE = 200;

    private static final double WIDTH_OF_A_STROKED_LETTER = 0.6;

    /** Loaded only when text needs them, since that takes a second. */
    private static final class SystemFonts {
        /** These have Chinese in its mainland forms, and Latin letters to match. */
        private static final List<String> PREFERRED = List.of("Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei");

        static final List<Font> ALL = load();

        private static List<Font> load() {
            // Without this Java 2D would look for a display, and on macOS contend with SWT for the main thread.
            System.getProperties().putIfAbsent("java.awt.headless", "true");
            try {
                List<String> installed = List.of(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ENGLISH));
                return Stream.of(
                                PREFERRED.stream().filter(installed::contains),
                                Stream.of(Font.SANS_SERIF),
                                installed.stream())
                        .flatMap(names -> names)
                        .map(name -> new Font(name, Font.PLAIN, 1))
                        .toList();
            } catch (RuntimeException | LinkageError | InternalError noFonts) {
                return List.of();
            }
        }

        static Optional<Font> with(int character) {
            return ALL.stream().filter(font -> font.canDisplay(character)).findFirst();
        }
    }

    /** A warning, if no font has some of the characters in these texts. */
    static List<String> warnings(Stream<String> texts) {
        String missing = texts.flatMapToInt(String::codePoints)
                .distinct()
                .mapToObj(Character::toString)
                .filter(letter -> !letter.isBlank() && !StrokeFont.canWrite(letter))
                .filter(letter -> SystemFonts.with(letter.codePointAt(0)).isEmpty())
                .limit(12)
                .collect(Collectors.joining(" "));
        return missing.isEmpty()
                ? List.of()
                : List.of(tr("No font on this machine has these characters: {0}", missing));
    }

    double width() {
        return layout().map(layout -> layout.getAdvance() * size / DESIGN_SIZE)
                .orElse(WIDTH_OF_A_STROKED_LETTER * size * text.length());
    }

    /** The letters' shapes from that place on the baseline; none on a machine without fonts. */
    Optional<Shape> outline(Canvas.Spot start) {
        AffineTransform placing = AffineTransform.getTranslateInstance(start.x(), start.y());
        placing.scale(size / DESIGN_SIZE, size / DESIGN_SIZE);
        return layout().map(layout -> layout.getOutline(placing));
    }

    /** In smaller type, if it would be wider. */
    Lettering within(double widest) {
        return new Lettering(text, size * Math.min(1, widest / Math.max(1e-9, width())), bold);
    }

    /** Broken into lines. What does not fit in so many ends in an ellipsis. */
    List<Lettering> wrapped(double widest, int mostLines) {
        List<Lettering> lines = new ArrayList<>();
        String rest = text;
        while (!rest.isEmpty() && lines.size() < mostLines) {
            int end = saying(rest).fitting(widest);
            String line = rest.substring(0, end).strip();
            rest = rest.substring(end).strip();
            boolean cut = !rest.isEmpty() && lines.size() == mostLines - 1;
            lines.add(saying(cut ? line + "…" : line).within(widest));
        }
        return lines;
    }

    /** How many characters fit: as far as a word's end, or else any letter's, and at least one letter. */
    private int fitting(double widest) {
        BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);
        for (BreakIterator breaks : List.of(BreakIterator.getLineInstance(Locale.ROOT), letters)) {
            breaks.setText(text);
            int end = 0;
            for (int next = breaks.next();
                    next != BreakIterator.DONE
                            && saying(text.substring(0, next).strip()).width() <= widest;
                    next = breaks.next()) {
                end = next;
            }
            if (end > 0) {
                return end;
            }
        }
        return letters.following(0);
    }

    private Lettering saying(String other) {
        return new Lettering(other, size, bold);
    }

    private Optional<TextLayout> layout() {
        if (text.isEmpty() || SystemFonts.ALL.isEmpty()) {
            return Optional.empty();
        }
        AttributedString runs = new AttributedString(text);
        Font font = SystemFonts.ALL.get(0);
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            // A space or an accent belongs with the letter before it.
            if (Character.isLetterOrDigit(character) || !font.canDisplay(character)) {
                font = SystemFonts.with(character).orElse(font);
            }
            Font styled = font.deriveFont(bold ? Font.BOLD : Font.PLAIN, DESIGN_SIZE);
            runs.addAttribute(TextAttribute.FONT, styled, at, at + Character.charCount(character));
        }
        return Optional.of(new TextLayout(runs.getIterator(), new FontRenderContext(null, true, true)));
    }
}
