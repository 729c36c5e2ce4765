package gomoku.ui.swt.views.study;

import static gomoku.api.text.Text.tr;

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
import gomoku.ui.swt.study.Study;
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
        Runnable power = commandButton(top, bench, SWT.CHECK, tr("Analysis"), new StudyCommands(bench)::analysis);
        Control box = top.getChildren()[0];
        box.setForeground(Palette.ink());
        box.setLayoutData(new GridData());
        Canvas effort = Widgets.sizedDrawing(top, ROW_IN_EMS, (gc, room) -> paintEffort(gc, room, fonts, advice));
        Widgets.describe(effort, () -> tr("Analysed by {0}", Conditions.name(advice.analysts(), advice.analyst())));
        effort.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));

        effort.addListener(
                SWT.MouseUp,
                event -> PopUp.show(effort, new StudyCommands(bench).analysts().children()));

        Canvas lines = Widgets.sizedDrawing(
                parent, Analysis.LINES * ROW_IN_EMS, (gc, room) -> paintLines(gc, room, fonts, bench.study()));
        lines.addListener(SWT.MouseMove, event -> advice.hover(moveAt(event, lines, advice)));
        lines.addListener(SWT.MouseExit, event -> advice.hover(Optional.empty()));
        lines.addListener(
                SWT.MouseUp, event -> moveAt(event, lines, advice).ifPresent(point -> play(point, bench.study())));
        lines.addListener(SWT.FocusOut, event -> advice.hover(Optional.empty()));
        KeyedCanvas keyed = new KeyedCanvas(lines, bench, () -> inWords(advice), key -> press(key, bench.study()));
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
            keyed.changed();
        };
    }

    /** Up and Down show a line on the board, and Enter plays its first move. */
    private static void press(int key, Study study) {
        Advice advice = study.advice();
        switch (key) {
            case SWT.ARROW_UP -> advice.previewNext(-1);
            case SWT.ARROW_DOWN -> advice.previewNext(1);
            case SWT.CR -> advice.preview().stream().findFirst().ifPresent(point -> play(point, study));
            default -> {}
        }
    }

    private static void play(Point point, Study study) {
        if (study.mode() == Mode.STUDY) {
            study.notebook().play(point, false);
        }
    }

    /** The line that is on the board, or else each line's first move. */
    private static String inWords(Advice advice) {
        List<Point> preview = advice.preview();
        return tr(
                "Best moves: {0}",
                advice.analysis().lines().stream()
                        .filter(line -> preview.isEmpty() || line.line().equals(preview))
                        .map(line -> Analysis.verdict(line) + " "
                                + (preview.isEmpty()
                                        ? line.line().get(0)
                                        : ThoughtLine.of(line).moves()))
                        .collect(Collectors.joining(", ")));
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
                .map(best -> tr("depth {0}", best.depth()) + " · ")
                .orElse("");
        gc.setFont(fonts.small());
        gc.setForeground(Palette.faintInk());
        String text = Lettering.line(depth + Conditions.name(advice.analysts(), advice.analyst())) + " ▾";
        Lettering.draw(gc, text, Math.max(0, room.width - gc.stringExtent(text).x), room.height / 2, room.width);
    }

    private static void paintLines(GC gc, Rectangle room, Fonts fonts, Study study) {
        Advice advice = study.advice();
        gc.setBackground(Palette.wash());
        gc.fillRoundRectangle(0, 0, room.width, room.height, 10, 10);
        int height = room.height / Analysis.LINES;
        int left = fonts.em() * 13 / 2;
        List<Thought> lines = advice.analysis().lines();
        if (lines.isEmpty() && study.situation().position().outcome().isPresent()) {
            gc.setFont(fonts.plain());
            gc.setForeground(Palette.faintInk());
            Lettering.drawCentred(gc, tr("The game is over here."), room.width / 2, room.height / 2);
        }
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
