package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.preferences.PlayerOptionsDialog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** One seat's row of the New game dialog: who plays, and beside that a person's name or an AI's options. */
final class PlayerFields {
    private final Form form;
    private final Seat seat;
    private final Catalog catalog;
    private final GameStarter starter;
    private final Picker<String> player;
    private final Text name;
    private final Button options;

    /** The values of options by player, so that looking through the list loses none. */
    private final Map<String, Map<String, String>> values = new HashMap<>();

    PlayerFields(Form form, Seat seat, Catalog catalog, GameStarter starter, Runnable onChange) {
        this.form = form;
        this.seat = seat;
        this.catalog = catalog;
        this.starter = starter;
        boolean isBlack = seat == Seat.FIRST;
        String caption = isBlack ? tr("&Black") : tr("&White");
        String optionsTitle = isBlack ? tr("Black's options") : tr("White's options");
        GameSettings before = starter.next();
        values.put(before.player(seat), before.playerOptions(seat));
        form.caption(caption);
        player = new Picker<>(form.grid(), caption, onChange);
        name = new Text(form.grid(), SWT.BORDER | SWT.SINGLE);
        name.setLayoutData(Widgets.wide());
        name.setMessage(tr("Name"));
        name.setTextLimit(Form.LONGEST_NAME);
        name.setText(before.name(seat));
        Form.name(name, isBlack ? tr("Black's name") : tr("White's name"));
        options = Widgets.button(form.grid(), tr("Options…"), () -> editOptions(optionsTitle));
        options.setLayoutData(Widgets.wide());
        Form.name(options, optionsTitle);
    }

    /** Lists the opponents, and selects the wanted player. */
    void offer(List<Catalog.Entry> opponents, String wanted) {
        player.offer(
                Stream.concat(Stream.of(GameSettings.HUMAN), Conditions.ids(opponents))
                        .toList(),
                id -> id.equals(GameSettings.HUMAN) ? Conditions.human() : Conditions.name(opponents, id),
                wanted);
        options.setEnabled(PlayerOptionsDialog.offers(catalog, player.value()));
        Widgets.setShown(name, isHuman());
        Widgets.setShown(options, !isHuman());
        form.grid().layout();
    }

    GameSettings.Builder putInto(GameSettings.Builder game) {
        return game.player(seat, player.value())
                .name(seat, isHuman() ? name.getText().strip() : "")
                .playerOptions(seat, values());
    }

    void exchangeWith(PlayerFields other) {
        String id = player.value();
        String typed = name.getText();
        Map<String, String> own = values();
        take(other.player.value(), other.name.getText(), other.values());
        other.take(id, typed, own);
    }

    Control control() {
        return player.control();
    }

    private void take(String id, String typed, Map<String, String> given) {
        player.select(id);
        name.setText(typed);
        values.put(id, given);
    }

    private void editOptions(String title) {
        String id = player.value();
        GameSettings game = putInto(starter.next().toBuilder()).build();
        PlayerOptionsDialog.show(options.getShell(), title, catalog, game, seat, chosen -> values.put(id, chosen))
                .ifPresent(form::complain);
    }

    private Map<String, String> values() {
        return values.computeIfAbsent(player.value(), id -> starter.playerOptions(seat, id));
    }

    private boolean isHuman() {
        return player.value().equals(GameSettings.HUMAN);
    }
}
