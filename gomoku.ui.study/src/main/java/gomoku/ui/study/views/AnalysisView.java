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

    private final Advice advice;
    private final BoardAnalysis analysis;
    private final AdviceCommands commands;

    public AnalysisView(Advice advice, AdviceCommands commands) {
        super("analysis", Text.of("Analysis"), Place.HEADER, 200, Perspective.STUDY, StudyPerspective.EDITOR);
        this.advice = advice;
        analysis = advice.analysis();
        this.commands = commands;
    }

    @Override
    Runnable build(Composite parent, Workbench workbench) {

        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 4));
        Composite top = Widgets.panel(parent);
        top.setLayout(Widgets.grid(2, 0, 6));
        top.setLayoutData(Widgets.wide());
        Runnable power = commandButton(top, workbench, SWT.CHECK, tr("Analysis"), commands::analysis);
        Control box = top.getChildren()[0];
        box.setForeground(Palette.ink());
        box.setLayoutData(new GridData());
        Canvas effort = Widgets.sizedDrawing(top, ROW_IN_EMS, (gc, room) -> paintEffort(gc, room, fonts));
        Widgets.describe(effort, () -> tr("Analysed by {0}", analysis.analystName()));
        effort.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));

        effort.addListener(
                SWT.MouseUp, event -> PopUp.show(effort, commands.analysts().children()));

        Canvas lines = Widgets.sizedDrawing(
                parent, LiveAnalysis.LINES * ROW_IN_EMS, (gc, room) -> paintLines(gc, room, fonts, workbench));
        lines.addListener(SWT.MouseMove, event -> analysis.hover(moveAt(event, lines)));
        lines.addListener(SWT.MouseExit, event -> analysis.hover(Optional.empty()));
        lines.addListener(
                SWT.MouseUp,
                event -> moveAt(event, lines)
                        .filter(point -> event.button == 1)
                        .ifPresent(point -> play(point, workbench)));
        lines.addListener(SWT.FocusOut, event -> analysis.hover(Optional.empty()));
        FocusableCanvas keyed = new FocusableCanvas(lines, workbench, () -> inWords(), key -> press(key, workbench));
        Label problem = Widgets.paragraph(parent, fonts.plain(), Palette.alarm());
        Label threats = Widgets.paragraph(parent, fonts.plain(), Palette.ink());
        return () -> {
            power.run();
            String trouble = Advice.isBarred(workbench)
                    ? tr("Analysis, hints and the solver are off until the network game is over.")
                    : analysis.problem();
            boolean changed = Widgets.setShown(lines, analysis.isOn() && trouble.isEmpty());
            changed |= fill(problem, trouble);
            changed |= fill(
                    threats,
                    advice.threats()
                            .threats()
                            .map(found -> found.isAccepted() ? Threats.inWords(found.value()) : found.refusal())
                            .orElse(""));
            if (changed) {
                Widgets.layOut(parent);
            }
            effort.redraw();
            keyed.changed();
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
        int row = Math.floorDiv(event.y * LiveAnalysis.LINES, canvas.getSize().y);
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

    private void paintLines(GC gc, Rectangle room, Fonts fonts, Workbench workbench) {

        gc.setBackground(Palette.wash());
        gc.fillRoundRectangle(0, 0, room.width, room.height, 10, 10);
        int height = room.height / LiveAnalysis.LINES;
        int left = fonts.em() * 13 / 2;
        List<Thought> lines = analysis.lines();
        if (lines.isEmpty()
                && workbench.selection().scene().flatMap(Scene::outcome).isPresent()) {
            gc.setFont(fonts.plain());
            gc.setForeground(Palette.faintInk());
            Labels.drawCentred(gc, tr("The game is over here."), room.width / 2, room.height / 2);
        }
        for (int row = 0; row < lines.size(); row++) {
            Thought thought = lines.get(row);
            int middle = row * height + height / 2 + 1;
            if (thought.line().equals(analysis.preview())) {
                gc.setBackground(Palette.accentWash());
                gc.fillRoundRectangle(0, row * height, room.width, height + 1, 10, 10);
            }
            gc.setFont(fonts.plain());
            gc.setForeground(row == 0 ? Palette.accent() : Palette.ink());
            Labels.draw(gc, Scores.verdict(thought), 8, middle, left - 8);
            gc.setForeground(row == 0 ? Palette.ink() : Palette.faintInk());
            Labels.draw(gc, moves(thought), left, middle, room.width - left - 8);
        }
    }
}
