package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.Thought;
import gomoku.api.text.Text;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.analysis.LineStepper;
import gomoku.study.analysis.MoveRestriction;
import gomoku.support.play.Threats;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.study.menus.AdviceCommands;
import gomoku.ui.study.menus.AnalysisCommands;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.PopUp;
import gomoku.ui.swt.kit.Widgets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The switch of the live analysis, its best lines and its effort, and the threats and defences by name. */
public final class AnalysisView extends StudyView {
    private static final double ROW_IN_EMS = 1.75;
    private static final Duration TICK = Duration.ofSeconds(1);

    private final Advice advice;
    private final BoardAnalysis analysis;
    private final AdviceCommands commands;
    private final AnalysisCommands steering;

    public AnalysisView(Advice advice, AdviceCommands commands, AnalysisCommands steering) {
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
        this.steering = steering;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 4));
        Runnable top = createTop(parent, workbench, fonts);
        AnalysedLines lines = new AnalysedLines(parent, workbench, steering);
        lines.canvas().setLayoutData(share());
        Composite steps = createSteps(parent, workbench);
        Label effort = Widgets.paragraph(parent, fonts.small(), Palette.faintInk());
        Label problem = Widgets.paragraph(parent, fonts.plain(), Palette.alarm());
        Label findings = Widgets.paragraph(parent, fonts.plain(), Palette.ink());
        tick(effort, workbench);

        return () -> {
            top.run();
            String trouble = Advice.isBarred(workbench)
                    ? tr("Analysis, hints and the solver are off until the network game is over.")
                    : analysis.problem();
            // With nothing to list, the defences may have the room.
            boolean listing = analysis.isOn() || !advice.defences().isOn();
            boolean changed = Widgets.setShown(lines.canvas(), trouble.isEmpty() && listing);
            changed |= Widgets.setShown(steps, analysis.stepper().isActive());
            changed |= fill(effort, effort());
            changed |= fill(problem, trouble);
            changed |= fill(findings, findings());
            if (changed) {
                parent.layout(true, true);
            }
            lines.changed();
        };
    }

    private Runnable createTop(Composite parent, Workbench workbench, Fonts fonts) {
        Composite top = Widgets.panel(parent);
        top.setLayout(Widgets.grid(3, 0, 6));
        top.setLayoutData(Widgets.wide());
        Runnable power = commandButton(top, workbench, SWT.CHECK, tr("Live analysis"), commands::analysis);
        Runnable defences = commandButton(top, workbench, SWT.CHECK, tr("Defences"), commands::defences);
        for (Control box : top.getChildren()) {
            box.setForeground(Palette.ink());
            box.setLayoutData(new GridData());
        }
        Canvas settings = Widgets.sizedDrawing(top, ROW_IN_EMS, (gc, room) -> {
            gc.setFont(fonts.small());
            gc.setForeground(Palette.faintInk());
            // The arrow stays when the name is cut short, since only it shows that there is a menu.
            int left = room.width - Labels.drawRight(gc, " ▾", room.width, room.height / 2);
            String name = Labels.line(analysis.analystName());
            Labels.draw(gc, name, Math.max(0, left - gc.stringExtent(name).x), room.height / 2, left);
        });
        settings.setToolTipText(tr("The AI, its limits, and the points to analyse"));
        Widgets.describe(settings, () -> tr("Analysed by {0}", analysis.analystName()));
        settings.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        settings.addListener(
                SWT.MouseUp,
                event -> PopUp.showGroups(
                        settings,
                        event.x,
                        event.y,
                        List.of(
                                List.of(commands.analysts()),
                                steering.limits(),
                                List.of(
                                        steering.pick(MoveRestriction.Choice.ONLY),
                                        steering.pick(MoveRestriction.Choice.EXCLUDE),
                                        steering.allPoints()))));
        return () -> {
            power.run();
            defences.run();
            settings.redraw();
        };
    }

    private Composite createSteps(Composite parent, Workbench workbench) {
        LineStepper stepper = analysis.stepper();
        Composite steps = Widgets.panel(parent);
        steps.setLayout(Widgets.grid(5, 0, 4));
        steps.setLayoutData(Widgets.wide());
        signButton(steps, workbench, "◀", tr("Step back"), () -> stepper.navigate(Navigation.BACK));
        signButton(steps, workbench, "▶", tr("Step on"), () -> stepper.navigate(Navigation.FORWARD));
        signButton(
                steps,
                workbench,
                tr("Play"),
                tr("Play the moves that are shown"),
                () -> steering.play(stepper.shown()));
        signButton(
                steps, workbench, tr("Add"), tr("Add the whole line to the tree"), () -> steering.add(stepper.line()));
        signButton(steps, workbench, "✕", tr("Leave the line"), () -> stepper.navigate(Navigation.ESCAPE));
        return steps;
    }

    /** The time runs on while a deep search has nothing new to say. */
    private void tick(Label effort, Workbench workbench) {
        if (!effort.isDisposed()) {
            if (effort.isVisible()) {
                Widgets.setText(effort, effort());
            }
            workbench.uiThread().later(TICK, () -> tick(effort, workbench));
        }
    }

    private String effort() {
        List<String> parts = new ArrayList<>();
        analysis.effort().ifPresent(effort -> {
            if (effort.depth() > 0) {
                parts.add(tr("depth {0}", effort.depth()));
            }
            if (effort.nodes() > 0) {
                parts.add(tr("{0} nodes", String.format(Locale.ROOT, "%,d", effort.nodes())));
            }
            parts.add(String.format(
                    Locale.ROOT,
                    "%d:%02d",
                    effort.time().toMinutes(),
                    effort.time().toSecondsPart()));
            if (effort.ended()) {
                parts.add(tr("done"));
            }
        });
        if (!analysis.restriction().points().isEmpty()) {
            parts.add(tr("chosen points"));
        }
        analysis.lines().stream()
                .findFirst()
                .filter(best -> best.winIn().isEmpty())
                .flatMap(Thought::caveat)
                .ifPresent(parts::add);
        return String.join(" · ", parts);
    }

    private String findings() {
        String threats = advice.threats()
                .threats()
                .map(found -> found.isAccepted() ? Threats.inWords(found.value()) : found.refusal())
                .orElse("");
        return Stream.of(analysis.findings(), threats, advice.defences().inWords())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
