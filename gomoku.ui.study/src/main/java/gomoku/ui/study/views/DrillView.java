package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.board.Colour;
import gomoku.api.ui.Workbench;
import gomoku.study.drill.Drill;
import gomoku.study.drill.DrillChoice;
import gomoku.study.drill.DrillScope;
import gomoku.study.drill.DrillSession;
import gomoku.study.drill.DrillWords;
import gomoku.support.Printable;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.study.menus.DrillCommands;
import gomoku.ui.study.menus.StudyCommands;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Picker;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** What is drilled, the verdict on the user's move with the library's comment, and how much is known. */
public final class DrillView extends StudyView {
    private static final List<Integer> DEPTHS = List.of(DrillScope.TO_THE_END, 6, 8, 10, 12, 16, 20, 30);

    private final DrillSession session;
    private final DrillCommands drills;
    private final StudyCommands commands;

    public DrillView(DrillSession session, DrillCommands drills, StudyCommands commands) {
        super(StudyPerspective.DRILL_VIEW, gomoku.api.text.Text.of("Drill"), Place.TAB, 100, StudyPerspective.DRILL);
        this.session = session;
        this.drills = drills;
        this.commands = commands;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 10));
        flowSideways(parent, 3);
        Composite card = Widgets.card(parent, Palette.card());
        Label headline = Widgets.paragraph(card, fonts.strong(), Palette.ink());
        Label remark = Widgets.paragraph(card, fonts.plain(), Palette.ink());
        // A fixed height keeps the buttons where they are from move to move.
        ((GridData) remark.getLayoutData()).heightHint = 4 * fonts.lineHeight() + 2;

        Composite buttons = row(parent, 2);
        Runnable reveal = commandButton(buttons, workbench, SWT.PUSH, tr("Show me"), drills::reveal);
        Button next = button(buttons, workbench, tr("Next line"), session::nextLine);
        Runnable edit = commandButton(buttons, workbench, SWT.PUSH, trc("verb", "Study"), drills::edit);
        Runnable playOn = commandButton(buttons, workbench, SWT.PUSH, tr("Play on…"), commands::playOn);

        Text comment = Widgets.passage(parent);
        comment.setLayoutData(share());
        comment.addListener(SWT.Traverse, event -> leaveOnEscape(event, workbench));
        Widgets.describe(comment, () -> tr("The library's comment"));

        TallyBar tally = new TallyBar(parent);
        Fields fields = new Fields(parent);
        return () -> session.running().ifPresent(running -> {
            Drill drill = running.drill();
            DrillWords words = DrillWords.of(drill);
            headline.setForeground(
                    switch (drill.stage()) {
                        case CORRECTING -> drill.guess().isPresent() ? Palette.alarm() : Palette.ink();
                        case ENDED -> drill.missed() == 0 ? Palette.accent() : Palette.ink();
                        default -> Palette.ink();
                    });
            if (fill(headline, words.headline())) {
                Widgets.layOut(parent);
            }
            Widgets.setText(remark, words.remark());
            String passage = Printable.lines(words.comment()).replace("\n", Text.DELIMITER);
            if (!passage.equals(comment.getText())) {
                comment.setText(passage);
            }
            if (drill.stage() == Drill.Stage.ENDED) {
                Widgets.stress(next);
            } else {
                next.setBackground(null);
                next.setForeground(null);
            }
            tally.show(drill.tally());
            fields.show(running);
            Stream.of(reveal, edit, playOn).forEach(Runnable::run);
        });
    }

    private final class Fields {
        private final Picker<String> start;
        private final Picker<Colour> colour;
        private final Picker<Integer> depth;
        private boolean isFilled;

        Fields(Composite parent) {
            Composite row = row(parent, 2);
            start = new Picker<>(row, tr("Which lines"), this::choose);
            ((GridData) start.control().getLayoutData()).horizontalSpan = 2;
            colour = new Picker<>(row, tr("Your colour"), this::choose);
            depth = new Picker<>(row, tr("How far"), this::choose);
        }

        private void choose() {
            session.select(new DrillChoice(colour.value(), start.value(), depth.value()));
        }

        void show(DrillSession.Running running) {
            if (session.isPreparing() && isFilled) {
                return;
            }
            DrillChoice choice = running.choice();
            Map<String, String> titles = new LinkedHashMap<>();
            running.source()
                    .starts()
                    .forEach(each -> titles.put(each.id(), each.title().toString()));
            start.offer(List.copyOf(titles.keySet()), id -> titles.getOrDefault(id, id), choice.start());
            colour.offer(List.of(Colour.values()), mine -> tr("As {0}", mine.title()), choice.mine());
            depth.offer(
                    DEPTHS,
                    last -> last == DrillScope.TO_THE_END ? tr("To the end") : tr("To move {0}", last),
                    choice.lastMove());
            isFilled = true;
        }
    }
}
