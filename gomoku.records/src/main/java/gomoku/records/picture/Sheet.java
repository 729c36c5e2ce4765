package gomoku.records.picture;

import static gomoku.api.text.Text.tr;

import gomoku.api.picture.Diagram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lays numbered diagrams out on pages, and their answers on further pages. Lengths are in points. */
final class Sheet {
    static final int MOST_PER_PAGE = 12;

    private static final double MARGIN = 46;
    private static final double TEXT_WIDTH = PdfCanvas.WIDTH - 2 * MARGIN;
    private static final double TITLE_BASELINE = 52;
    private static final double TOP = 78;
    private static final double BOTTOM = PdfCanvas.HEIGHT - 34;
    private static final double GUTTER = 16;
    private static final double ROW_GAP = 13;
    private static final double TITLE_SIZE = 19;
    private static final double SMALL_SIZE = 8;
    private static final double LEADING = 1.35;
    private static final int MOST_NOTE_LINES = 4;
    private static final int BLACK = 0x000000;
    private static final int GREY = 0x585858;

    private record Figure(int number, Diagram diagram) {}

    private final String title;
    private final int perPage;
    private final int columns;
    private final double width;
    private final double height;
    private final double typeSize;
    private final List<PdfCanvas> pages = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();

    Sheet(String title, List<Diagram> diagrams, int perPage) {
        this.title = title;
        this.perPage = perPage;
        columns = perPage <= 2 ? 1 : perPage <= 6 ? 2 : 3;
        int rows = (perPage + columns - 1) / columns;
        width = (TEXT_WIDTH - (columns - 1) * GUTTER) / columns;
        height = (BOTTOM - TOP) / rows - ROW_GAP;
        typeSize = 15 - 2 * columns;
        List<Figure> questions = IntStream.range(0, diagrams.size())
                .mapToObj(index -> new Figure(index + 1, diagrams.get(index)))
                .toList();
        List<Figure> answers = questions.stream()
                .flatMap(question -> question.diagram().answer().stream().map(to -> new Figure(question.number(), to)))
                .toList();
        addPages(questions, answers.isEmpty() ? "" : tr("Name") + "  " + "_".repeat(26), false);
        addPages(answers, tr("Answers"), true);
        for (int page = 0; page < pages.size(); page++) {
            Lettering folio = new Lettering((page + 1) + " / " + pages.size(), SMALL_SIZE, false);
            write(pages.get(page), folio, (PdfCanvas.WIDTH - folio.width()) / 2, BOTTOM + 6, GREY);
        }
    }

    byte[] pdf() throws IOException {
        return PdfFile.of(title, pages);
    }

    List<String> warnings() {
        return Lettering.warnings(texts.stream());
    }

    private void addPages(List<Figure> figures, String corner, boolean stressed) {
        for (int first = 0; first < figures.size(); first += perPage) {
            PdfCanvas page = newPage(new Lettering(corner, stressed ? 13 : 9, stressed));
            List<Figure> onPage = figures.subList(first, Math.min(figures.size(), first + perPage));
            // The boards of a page line up, whatever their notes.
            int noteLines = onPage.stream()
                    .mapToInt(figure -> notes(figure).size())
                    .max()
                    .orElse(0);
            for (int i = 0; i < onPage.size(); i++) {
                int row = i / columns;
                Canvas.Spot origin =
                        new Canvas.Spot(MARGIN + i % columns * (width + GUTTER), TOP + row * (height + ROW_GAP));
                drawFigure(page, onPage.get(i), origin, noteLines);
            }
        }
    }

    private PdfCanvas newPage(Lettering corner) {
        PdfCanvas page = new PdfCanvas();
        pages.add(page);
        double right = MARGIN + TEXT_WIDTH;
        double room = TEXT_WIDTH - corner.width() - GUTTER;
        double size = new Lettering(title, TITLE_SIZE, true).within(room - 1).size();
        new Lettering(title, Math.max(size, TITLE_SIZE / 2), true)
                .wrapped(room, 1)
                .forEach(line -> write(page, line, MARGIN, TITLE_BASELINE, BLACK));
        write(page, corner, right - corner.width(), TITLE_BASELINE, corner.bold() ? BLACK : GREY);
        double rule = TITLE_BASELINE + 10;
        page.strokes(List.of(List.of(new Canvas.Spot(MARGIN, rule), new Canvas.Spot(right, rule))), 0.8, BLACK);
        return page;
    }

    /** The number and the heading, the notes, and the board, centred in its cell. */
    private void drawFigure(PdfCanvas page, Figure figure, Canvas.Spot cell, int noteLines) {
        BoardDrawing board = new BoardDrawing(figure.diagram().withBlackAndWhite(true));
        board.texts().forEach(texts::add);
        double above = LEADING * (typeSize + noteLines * noteSize()) - 2;
        BoardFrame frame = board.frame();
        double scale = Math.min(width / frame.width(), (height - above) / frame.height());
        double left = cell.x() + (width - scale * frame.width()) / 2;
        page.place(new Canvas.Spot(left, cell.y() + above), scale, () -> board.draw(page));

        double textLeft = cell.x() + indent();
        double baseline = cell.y() + typeSize;
        Lettering number = new Lettering(String.valueOf(figure.number()), typeSize + 2, true);
        write(page, number, textLeft, baseline, BLACK);
        double headingLeft = textLeft + number.width() + typeSize / 2;
        for (String heading :
                Picture.paragraphs(figure.diagram()).stream().limit(1).toList()) {
            Lettering line = new Lettering(heading, typeSize, false);
            write(page, line.wrapped(cell.x() + width - headingLeft, 1).get(0), headingLeft, baseline, BLACK);
        }
        for (Lettering note : notes(figure)) {
            baseline += LEADING * noteSize();
            write(page, note, textLeft, baseline, GREY);
        }
    }

    private List<Lettering> notes(Figure figure) {
        List<Lettering> lines = new ArrayList<>();
        Picture.paragraphs(figure.diagram()).stream()
                .skip(1)
                .forEach(note -> lines.addAll(new Lettering(note, noteSize(), false)
                        .wrapped(width - indent(), MOST_NOTE_LINES - lines.size())));
        return lines;
    }

    /** Brings the text to about where a square board begins, in a cell that is wider than that. */
    private double indent() {
        return Math.max(0, (width - height) / 2 + LEADING * typeSize) + 2;
    }

    private double noteSize() {
        return typeSize - 2.5;
    }

    private void write(PdfCanvas page, Lettering line, double x, double baseline, int colour) {
        if (!line.text().isEmpty()) {
            texts.add(line.text());
            page.text(line, new Canvas.Spot(x, baseline), colour);
        }
    }
}
