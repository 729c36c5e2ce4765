package gomoku.ui.swt.views.study;

import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.PopUp;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.menus.StudyCommands;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.model.ThoughtLine;
import gomoku.ui.swt.study.Advice;
import gomoku.ui.swt.study.Analysis;
import gomoku.ui.swt.study.StudyBench;
import gomoku.ui.swt.study.Threats;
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
import org.osgi.service.component.annotations.Component;

/** The switch of the live analysis, its best lines, and the threats by name. */
@Component(service = ViewProvider.class)
public final class AnalysisView extends StudyView {
    private static final double ROW_IN_EMS = 1.75;

    public AnalysisView() {
        super("analysis", Text.of("Analysis"), Place.HEADER, 200, Mode.STUDY, Mode.EDIT);
    }

    @Override
    Runnable build(Composite parent, StudyBench bench) {
        Advice advice = bench.study().advice();
        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 4));
        Composite top = Widgets.panel(parent);
        top.setLayout(Widgets.grid(2, 0, 6));
        top.setLayoutData(Widgets.wide());
        Runnable power = commandButton(top, bench, SWT.CHECK, "Analysis", new StudyCommands(bench)::analysis);
        Control box = top.getChildren()[0];
        box.setForeground(Palette.ink());
        box.setLayoutData(new GridData());
        Canvas effort = Widgets.sizedDrawing(top, ROW_IN_EMS, (gc, room) -> paintEffort(gc, room, fonts, advice));
        effort.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));

        effort.addListener(
                SWT.MouseUp,
                event -> PopUp.show(effort, new StudyCommands(bench).analysts().children()));

        Canvas lines = Widgets.sizedDrawing(
                parent, Analysis.LINES * ROW_IN_EMS, (gc, room) -> paintLines(gc, room, fonts, advice));
        lines.addListener(SWT.MouseMove, event -> advice.hover(moveAt(event, lines, advice)));
        lines.addListener(SWT.MouseExit, event -> advice.hover(Optional.empty()));
        lines.addListener(
                SWT.MouseUp,
                event -> moveAt(event, lines, advice)
                        .filter(point -> bench.study().mode() == Mode.STUDY)
                        .ifPresent(point -> bench.study().notebook().play(point, false)));
        Widgets.describe(
                lines,
                () -> advice.analysis().lines().stream()
                        .map(line -> line.line().get(0) + " " + Analysis.verdict(line))
                        .collect(Collectors.joining(", ")));
        Label problem = Widgets.paragraph(parent, fonts.plain(), Palette.alarm());
        Label threats = Widgets.paragraph(parent, fonts.plain(), Palette.ink());
        return () -> {
            power.run();
            String trouble = advice.problem();
            boolean changed = Widgets.setShown(lines, advice.isAnalysing() && trouble.isEmpty());
            changed |= fill(problem, trouble);
            changed |= fill(
                    threats,
                    advice.threats()
                            .map(found -> found.isAccepted() ? Threats.inWords(found.value()) : found.refusal())
                            .orElse(""));
            if (changed) {
                Widgets.layOut(parent);
            }
            effort.redraw();
            lines.redraw();
        };
    }

    private static Optional<Point> moveAt(Event event, Canvas canvas, Advice advice) {
        List<Thought> lines = advice.analysis().lines();
        int row = Math.floorDiv(event.y * Analysis.LINES, canvas.getSize().y);
        return row >= 0 && row < lines.size()
                ? Optional.of(lines.get(row).line().get(0))
                : Optional.empty();
    }

    private static void paintEffort(GC gc, Rectangle room, Fonts fonts, Advice advice) {
        String depth = advice.analysis().lines().stream()
                .findFirst()
                .filter(best -> best.depth() > 0)
                .map(best -> "depth " + best.depth() + " · ")
                .orElse("");
        gc.setFont(fonts.small());
        gc.setForeground(Palette.faintInk());
        String text = Lettering.line(depth + Conditions.name(advice.analysts(), advice.analyst())) + " ▾";
        Lettering.draw(gc, text, Math.max(0, room.width - gc.stringExtent(text).x), room.height / 2, room.width);
    }

    private static void paintLines(GC gc, Rectangle room, Fonts fonts, Advice advice) {
        gc.setBackground(Palette.wash());
        gc.fillRoundRectangle(0, 0, room.width, room.height, 10, 10);
        int height = room.height / Analysis.LINES;
        int left = fonts.em() * 13 / 2;
        List<Thought> lines = advice.analysis().lines();
        for (int row = 0; row < lines.size(); row++) {
            Thought thought = lines.get(row);
            int middle = row * height + height / 2 + 1;
            if (thought.line().equals(advice.preview())) {
                gc.setBackground(Palette.accentWash());
                gc.fillRoundRectangle(0, row * height, room.width, height + 1, 10, 10);
            }
            gc.setFont(fonts.plain());
            gc.setForeground(row == 0 ? Palette.accent() : Palette.ink());
            Lettering.draw(gc, Analysis.verdict(thought), 8, middle, left - 8);
            gc.setForeground(row == 0 ? Palette.ink() : Palette.faintInk());
            Lettering.draw(gc, ThoughtLine.of(thought).moves(), left, middle, room.width - left - 8);
        }
    }
}
