package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.NamedOpening;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.support.ui.Snapshots;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.play.GameStarter;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** Asks which of the 26 openings to practise, and with which colour. The other conditions stay as they are. */
public final class PractiseDialog {
    private final GameStarter starter;
    private final GameSettings before;
    private final Optional<Seat> person;
    private final Form form;
    private final OpeningChart chart;
    private final Choices<Seat> side;

    private PractiseDialog(Shell parent, GameStarter starter) {
        this.starter = starter;
        before = starter.next();
        person = Snapshots.onlyPerson(before);
        form = new Form(parent, tr("Practise an opening"), OpeningChart.WIDTH_IN_EMS);
        chart = new OpeningChart(
                form.grid(), starter.current().practisedOpening().orElse(NamedOpening.ALL.get(0)), this::start);
        Composite sides = form.section();
        form.caption(tr("You play"));
        side = new Choices<>(form.grid(), new GridData(SWT.BEGINNING, SWT.CENTER, true, false, 2, 1), () -> {});
        side.add(Seat.FIRST, Colour.BLACK.title(), 'b');
        side.add(Seat.SECOND, Colour.WHITE.title(), 'w');
        side.select(person.orElse(Seat.FIRST));
        Widgets.setShown(sides, person.isPresent());
    }

    public static void show(Shell parent, GameStarter starter) {
        starter.leaving(() -> {
            PractiseDialog dialog = new PractiseDialog(parent, starter);
            dialog.form.explain(
                    tr(
                            "Each game starts from these three stones. A rematch exchanges the colours, and an opening protocol goes on from here."));
            dialog.form.open(tr("Start"), 's', dialog::start, dialog.chart.control());
        });
    }

    private void start() {
        GameSettings.Builder game = before.toBuilder().practisedOpening(Optional.of(chart.value()));
        if (person.filter(seat -> seat != side.value()).isPresent()) {
            game.exchangeSeats();
        }
        starter.start(game.build()).ifPresentOrElse(form::complain, form::close);
    }
}
