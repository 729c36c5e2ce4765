package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Scene;
import gomoku.api.ui.Workbench;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.analysis.LineStepper;
import gomoku.study.analysis.MoveGrade;
import gomoku.study.analysis.Scores;
import gomoku.study.memory.Valuations;
import gomoku.ui.study.menus.AnalysisCommands;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.PopUp;
import gomoku.ui.swt.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** The rows of the analysis, each with its rank, verdict and moves. The wheel scrolls those that do not fit. */
final class AnalysedLines {
    private static final int MOST_WRAPS = 3;
    private static final int PADDING = 8;
    private static final int LEAST_PADDING = 3;
    private static final int CORNER = 10;
    private static final int STRIPE = 4;

    private final Workbench workbench;
    private final AnalysisCommands commands;
    private final BoardAnalysis analysis;
    private final Fonts fonts;
    private final Canvas canvas;
    private final FocusableCanvas focusable;
    private int firstRow;

    AnalysedLines(Composite parent, Workbench workbench, AnalysisCommands commands) {
        this.workbench = workbench;
        this.commands = commands;
        analysis = commands.analysis();
        fonts = Fonts.of(parent);
        canvas = Widgets.sizedDrawing(parent, 0, this::paint);
        canvas.addListener(SWT.MouseEnter, event -> analysis.hover(moveAt(event)));
        canvas.addListener(SWT.MouseMove, event -> analysis.hover(moveAt(event)));
        canvas.addListener(SWT.MouseExit, event -> analysis.hover(Optional.empty()));
        canvas.addListener(SWT.FocusOut, event -> analysis.hover(Optional.empty()));
        canvas.addListener(SWT.MouseWheel, this::turnWheel);
        canvas.addListener(SWT.MenuDetect, this::showMenu);
        canvas.addListener(
                SWT.MouseUp,
                event -> moveAt(event)
                        .filter(point -> event.button == 1 && (event.stateMask & SWT.CTRL) == 0)
                        .ifPresent(point -> commands.play(List.of(point))));
        focusable = new FocusableCanvas(canvas, workbench, this::inWords, this::press);
    }

    Canvas canvas() {
        return canvas;
    }

    void changed() {
        focusable.changed();
    }

    /** Up and Down show a line on the board, Right and Left step through it, and Enter plays what has been stepped. */
    private void press(int key) {
        LineStepper stepper = analysis.stepper();
        switch (key) {
            case SWT.ARROW_UP, SWT.ARROW_DOWN -> {
                analysis.previewNext(key == SWT.ARROW_UP ? -1 : 1);
                analysis.pointedAt()
                        .map(analysis.lines()::indexOf)
                        .ifPresent(row -> firstRow = Math.max(row + 1 - rowsInView(), Math.min(firstRow, row)));
            }
            case SWT.ARROW_RIGHT -> {
                if (!stepper.navigate(Navigation.FORWARD)) {
                    commands.stepThrough().action().run();
                }
            }
            case SWT.ARROW_LEFT -> stepper.navigate(Navigation.BACK);
            case SWT.CR ->
                commands.play(
                        stepper.isActive()
                                ? stepper.shown()
                                : analysis.pointedAt().map(Valuations::move).stream()
                                        .toList());
            default -> {}
        }
    }

    private void turnWheel(Event event) {
        if (event.count != 0 && !analysis.stepper().navigate(event.count < 0 ? Navigation.FORWARD : Navigation.BACK)) {
            firstRow = topRow() - Integer.signum(event.count);
            analysis.hover(moveAt(event));
            canvas.redraw();
        }
    }

    private void showMenu(Event event) {
        analysis.pointedAt().map(Valuations::move).ifPresent(point -> PopUp.show(canvas, commands.at(point)));
    }

    /** The line that is on the board, or else each line's first move. */
    private String inWords() {
        if (analysis.stepper().isActive()) {
            return Scores.moves(analysis.stepper().shown());
        }
        return tr(
                "Best moves: {0}",
                analysis.pointedAt()
                        .map(line -> Scores.verdict(line) + " " + Scores.moves(line.line()))
                        .orElseGet(() -> analysis.lines().stream()
                                .map(line -> Scores.verdict(line) + " " + Valuations.move(line))
                                .collect(Collectors.joining(", "))));
    }

    private Optional<Point> moveAt(Event event) {
        List<Thought> lines = analysis.lines();
        int row = topRow() + Math.floorDiv(event.y, rowHeight());
        return row >= 0 && row < lines.size() ? Optional.of(Valuations.move(lines.get(row))) : Optional.empty();
    }

    private int rowHeight() {
        int share = canvas.getClientArea().height / analysis.rows();
        return Math.max(fonts.lineHeight() + LEAST_PADDING, Math.min(share, MOST_WRAPS * fonts.lineHeight() + PADDING));
    }

    private int rowsInView() {
        return Math.max(1, canvas.getClientArea().height / rowHeight());
    }

    private int topRow() {
        return Math.max(0, Math.min(firstRow, analysis.lines().size() - rowsInView()));
    }

    private void paint(GC gc, Rectangle room) {
        int height = rowHeight();
        int filled = Math.min(room.height, analysis.rows() * height);
        gc.setBackground(Palette.wash());
        gc.fillRoundRectangle(0, 0, room.width, filled, CORNER, CORNER);
        gc.setFont(fonts.plain());
        List<Thought> lines = analysis.lines();
        boolean over = workbench.selection().scene().flatMap(Scene::outcome).isPresent();
        if (lines.isEmpty() && (over || !analysis.isOn())) {
            gc.setForeground(Palette.faintInk());
            String text = analysis.isOn() ? tr("The game is over here.") : tr("F4 shows the best moves.");
            Labels.drawCentred(gc, text, room.width / 2, filled / 2);
        }
        int top = topRow();
        for (int row = top; row < lines.size(); row++) {
            Rectangle place = new Rectangle(0, (row - top) * height, room.width, height);
            paintRow(gc, place, row + 1, lines.get(row), MoveGrade.of(lines.get(row), lines.get(0)));
        }
        if (lines.size() > rowsInView()) {
            gc.setBackground(Palette.faintInk());
            int length = filled * rowsInView() / lines.size();
            gc.fillRoundRectangle(room.width - STRIPE, filled * top / lines.size(), STRIPE, length, STRIPE, STRIPE);
        }
    }

    private void paintRow(GC gc, Rectangle place, int rank, Thought thought, MoveGrade grade) {
        Optional<Point> chosen = analysis.stepper().line().stream()
                .findFirst()
                .or(() -> analysis.pointedAt().map(Valuations::move));
        if (chosen.equals(Optional.of(Valuations.move(thought)))) {
            gc.setBackground(Palette.accentWash());
            gc.fillRoundRectangle(0, place.y, place.width, place.height + 1, CORNER, CORNER);
        }
        gc.setBackground(colour(grade));
        gc.fillRoundRectangle(STRIPE, place.y + 3, STRIPE, place.height - 5, STRIPE, STRIPE);
        int wraps = Math.max(1, (place.height - PADDING) / fonts.lineHeight());
        int middle = place.y + (place.height - (wraps - 1) * fonts.lineHeight()) / 2 + 1;
        int verdict = PADDING + STRIPE + gc.stringExtent(analysis.rows() < 10 ? "0 " : "00 ").x + STRIPE;
        int left = verdict + verdictWidth(gc) + PADDING;
        gc.setForeground(Palette.faintInk());
        Labels.draw(gc, String.valueOf(rank), PADDING + STRIPE, middle, verdict);
        gc.setForeground(
                grade == MoveGrade.LOSING
                        ? Palette.alarm()
                        : grade == MoveGrade.BEST ? Palette.accent() : Palette.ink());
        Labels.draw(gc, Scores.verdict(thought), verdict, middle, left - verdict);
        gc.setForeground(grade == MoveGrade.BEST ? Palette.ink() : Palette.faintInk());
        int width = place.width - left - PADDING;
        for (String part : wrap(gc, Scores.moves(thought.line()), width, wraps)) {
            Labels.draw(gc, part, left, middle, width);
            middle += fonts.lineHeight();
        }
    }

    private int verdictWidth(GC gc) {
        return analysis.lines().stream()
                .mapToInt(line -> gc.stringExtent(Scores.verdict(line)).x)
                .max()
                .orElse(0);
    }

    /** As on the board. */
    private static Color colour(MoveGrade grade) {
        return switch (grade) {
            case BEST -> Palette.GUIDE;
            case PLAYABLE -> Palette.RUNNER_UP;
            case DOUBTFUL -> Palette.CAUTION;
            case LOSING -> Palette.FOUL;
        };
    }

    /** Breaks the text at spaces into at most so many parts, of which only the last may be too wide. */
    private static List<String> wrap(GC gc, String text, int width, int most) {
        List<String> parts = new ArrayList<>(List.of(""));
        for (String word : text.split(" ", -1)) {
            int last = parts.size() - 1;
            String longer = (parts.get(last) + " " + word).strip();
            if (parts.size() < most && gc.stringExtent(longer).x > width) {
                parts.add(word);
            } else {
                parts.set(last, longer);
            }
        }
        return parts;
    }
}
