package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.clock.TimeControl;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.play.Conditions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The choice of a time control: a list of the usual ones, and beside it a field in which any other can be typed. */
final class ClockField {
    private static final List<Optional<TimeControl>> CHOICES = Stream.concat(
                    Stream.of("none", "3m", "10m", "30m", "3m+2s", "5m+3s", "15m+10s", "10s/move", "30s/move")
                            .map(text -> Optional.of(TimeControl.parse(text).value())),
                    Stream.of(Optional.<TimeControl>empty()))
            .toList();

    private final Picker<Optional<TimeControl>> usual;
    private final Text typed;

    /** Takes two cells of the parent's grid. */
    ClockField(Composite parent, TimeControl start) {
        usual = new Picker<>(parent, tr("&Clock"), this::picked);
        typed = new Text(parent, SWT.BORDER | SWT.SINGLE);
        typed.setLayoutData(Widgets.wide());
        typed.setToolTipText(tr("Any clock: 10m, 5m+3s, 30s/move, or none"));
        typed.setMessage(tr("or type one, such as 5m+3s"));
        typed.setText(written(start));
        Form.name(typed, typed.getToolTipText());
        usual.offer(CHOICES, choice -> choice.map(Conditions::clock).orElse(tr("Other")), choice());
        typed.addListener(SWT.Modify, event -> usual.select(choice()));
    }

    Ruling<TimeControl> value() {
        return typed.getText().isBlank() ? Ruling.accepted(TimeControl.UNTIMED) : TimeControl.parse(typed.getText());
    }

    /** No clock is an empty field, since "none" is a word in one language only. */
    private static String written(TimeControl clock) {
        return clock.isTimed() ? clock.toString() : "";
    }

    private Optional<TimeControl> choice() {
        return Optional.of(value())
                .filter(Ruling::isAccepted)
                .map(Ruling::value)
                .filter(clock -> CHOICES.contains(Optional.of(clock)));
    }

    private void picked() {
        usual.value().ifPresentOrElse(clock -> typed.setText(written(clock)), () -> {
            typed.selectAll();
            typed.setFocus();
        });
    }
}
