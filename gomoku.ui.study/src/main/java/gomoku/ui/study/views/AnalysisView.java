package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Scene;
import gomoku.api.ui.Workbench;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.analysis.LiveAnalysis;
import gomoku.study.analysis.Scores;
import gomoku.study.threats.Threats;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.study.menus.AdviceCommands;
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
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;

/** The switch of the live analysis, its best lines, and the threats by name. */
public final class AnalysisView extends StudyView {
    private static final double ROW_IN_EMS = 1.75;
    private static final int MOST_WRAPS = 3;
    private static final int PADDING = 8;

    private final Advice advice;
    private final BoardAnalysis analysis;
    private final AdviceCommands commands;

    public AnalysisView(Advice advice, AdviceCommands commands) {
        super(
                StudyPerspective.ANALYSIS_VIEW,
                Text.of("Analysis"),
                Place.TAB,
                200,
                Perspective.STUDY,
                StudyPerspective.EDITOR);
        this.advice = advice;
        analysis = advice.analysis();
        this.commands = commands;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {

        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 4));
        Composite top = Widgets.panel(parent);
        top.setLayout(Widgets.grid(2, 0, 6));
        top.setLayoutData(Widgets.wide());
        Runnable power = commandButton(top, workbench, SWT.CHECK, tr("Live analysis"), commands::analysis);
        Control box = top.getChildren()[0];
        box.setForeground(Palette.ink());
        box.setLayoutData(new GridData());
        Canvas effort = Widgets.sizedDrawing(top, ROW_IN_EMS, (gc, room) -> paintEffort(gc, room, fonts));
        Widgets.describe(effort, () -> tr("Analysed by {0}", analysis.analystName()));
        effort.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));

        effort.addListener(
                SWT.MouseUp, event -> PopUp.show(effort, commands.analysts().children()));

        Canvas lines = Widgets.sizedDrawing(parent, 0, (gc, room) -> paintLines(gc, room, fonts, workbench));
        lines.setLayoutData(share());
        lines.addListener(SWT.MouseMove, event -> analysis.hover(moveAt(event, lines)));
        lines.addListener(SWT.MouseExit, event -> analysis.hover(Optional.empty()));
        lines.addListener(
                SWT.MouseUp,
                event -> moveAt(event, lines)
                        .filter(point -> event.button == 1)
                        .ifPresent(point -> play(point, workbench)));
        lines.addListener(SWT.FocusOut, event -> analysis.hover(Optional.empty()));
        FocusableCanvas focusable =
                new FocusableCanvas(lines, workbench, () -> inWords(), key -> press(key, workbench));
        Label problem = Widgets.paragraph(parent, fonts.plain(), Palette.alarm());
        Label caveat = Widgets.paragraph(parent, fonts.small(), Palette.faintInk());
        Label threats = Widgets.paragraph(parent, fonts.plain(), Palette.ink());
        return () -> {
            power.run();
            String trouble = Advice.isBarred(workbench)
                    ? tr("Analysis, hints and the solver are off until the network game is over.")
                    : analysis.problem();
            boolean changed = Widgets.setShown(lines, trouble.isEmpty());
            changed |= fill(problem, trouble);
            changed |= fill(
                    caveat,
                    analysis.lines().stream()
                            .findFirst()
                            .filter(best -> best.winIn().isEmpty())
                            .flatMap(Thought::caveat)
                            .orElse(""));
            changed |= fill(
                    threats,
                    advice.threats()
                            .threats()
                            .map(found -> found.isAccepted() ? Threats.inWords(found.value()) : found.refusal())
                            .orElse(""));
            if (changed) {
                parent.layout(true, true);
            }
            effort.redraw();
            focusable.changed();
        };
    }

    /** Up and Down show a line on the board, and Enter plays its first move. */
    private void press(int key, Workbench workbench) {

        switch (key) {
            case SWT.ARROW_UP -> analysis.previewNext(-1);
            case SWT.ARROW_DOWN -> analysis.previewNext(1);
            case SWT.CR -> analysis.preview().stream().findFirst().ifPresent(point -> play(point, workbench));
            default -> {}
        }
    }

    /** In the editor a line is only to be looked at. */
    private static void play(Point point, Workbench workbench) {
        if (workbench.perspective().equals(Perspective.STUDY)) {
            workbench.selection().play(Action.place(point));
        }
    }

    private static String moves(Thought thought) {
        return thought.line().stream().map(Point::toString).collect(Collectors.joining(" "));
    }

    /** The line that is on the board, or else each line's first move. */
    private String inWords() {
        List<Point> preview = analysis.preview();
        return tr(
                "Best moves: {0}",
                analysis.lines().stream()
                        .filter(line -> preview.isEmpty() || line.line().equals(preview))
                        .map(line -> Scores.verdict(line) + " "
                                + (preview.isEmpty() ? line.line().get(0) : moves(line)))
                        .collect(Collectors.joining(", ")));
    }

    private Optional<Point> moveAt(Event event, Canvas canvas) {
        List<Thought> lines = analysis.lines();
        int row = Math.floorDiv(event.y, rowHeight(canvas.getClientArea(), Fonts.of(canvas)));
        return row >= 0 && row < lines.size()
                ? Optional.of(lines.get(row).line().get(0))
                : Optional.empty();
    }

    private void paintEffort(GC gc, Rectangle room, Fonts fonts) {
        String depth = analysis.lines().stream()
                .findFirst()
                .filter(best -> best.depth() > 0)
                .map(best -> tr("depth {0}", best.depth()) + " · ")
                .orElse("");
        gc.setFont(fonts.small());
        gc.setForeground(Palette.faintInk());
        String text = Labels.line(depth + analysis.analystName()) + " ▾";
        Labels.draw(gc, text, Math.max(0, room.width - gc.stringExtent(text).x), room.height / 2, room.width);
    }

    private static int rowHeight(Rectangle room, Fonts fonts) {
        return Math.max(1, Math.min(room.height / LiveAnalysis.LINES, MOST_WRAPS * fonts.lineHeight() + PADDING));
    }

    private void paintLines(GC gc, Rectangle room, Fonts fonts, Workbench workbench) {
        int height = rowHeight(room, fonts);
        gc.setBackground(Palette.wash());
        gc.fillRoundRectangle(0, 0, room.width, LiveAnalysis.LINES * height, 10, 10);
        gc.setFont(fonts.plain());
        List<Thought> lines = analysis.lines();
        if (!analysis.isOn()
                || workbench.selection().scene().flatMap(Scene::outcome).isPresent()) {
            gc.setForeground(Palette.faintInk());
            Labels.drawCentred(
                    gc,
                    analysis.isOn() ? tr("The game is over here.") : tr("F4 shows the best moves."),
                    room.width / 2,
                    LiveAnalysis.LINES * height / 2);
        }
        int left = fonts.em() * 13 / 2;
        for (int row = 0; row < lines.size(); row++) {
            Thought thought = lines.get(row);
            if (thought.line().equals(analysis.preview())) {
                gc.setBackground(Palette.accentWash());
                gc.fillRoundRectangle(0, row * height, room.width, height + 1, 10, 10);
            }
            int wraps = Math.max(1, (height - PADDING) / fonts.lineHeight());
            int middle = row * height + (height - (wraps - 1) * fonts.lineHeight()) / 2 + 1;
            gc.setForeground(row == 0 ? Palette.accent() : Palette.ink());
            Labels.draw(gc, Scores.verdict(thought), PADDING, middle, left - PADDING);
            gc.setForeground(row == 0 ? Palette.ink() : Palette.faintInk());
            int width = room.width - left - PADDING;
            for (String part : wrap(gc, moves(thought), width, wraps)) {
                Labels.draw(gc, part, left, middle, width);
                middle += fonts.lineHeight();
            }
        }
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
