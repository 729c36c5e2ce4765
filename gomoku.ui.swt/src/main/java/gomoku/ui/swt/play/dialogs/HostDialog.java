package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.app.Settings;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.net.NetworkOptions;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.play.Connections;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** The conditions of a game for a friend on another machine, and where to listen for that friend. */
public final class HostDialog {
    private static final String ADDRESS = "window.host.address";
    private static final String PORT = "window.host.port";
    private static final int LAST_PORT = 65_535;

    private final Settings settings;
    private final Form form;
    private final Connecting connecting;
    private final Text name;
    private final Picker<Seat> seat;
    private final RulesFields rules;
    private final Text address;
    private final Text port;
    private final Text code;

    private HostDialog(
            Shell parent,
            Connections connections,
            Settings settings,
            Catalog catalog,
            BoardService boards,
            GameSettings usual) {
        this.settings = settings;
        form = new Form(parent, tr("Host a game"));
        connecting = new Connecting(form, connections);
        name = form.field(
                tr("Your &name"),
                trc("name", "Host"),
                settings.get(Connections.NAME).orElse(""));
        name.setTextLimit(Form.LONGEST_NAME);
        seat = form.picker(tr("&First move"), () -> {});
        seat.offer(List.of(Seat.values()), mine -> mine == Seat.FIRST ? tr("You") : tr("Your guest"), Seat.FIRST);
        rules = new RulesFields(form, catalog, boards, usual, false, this::refresh);
        form.divide();
        address = form.field(
                tr("&Address"),
                tr("All of this machine's"),
                settings.get(ADDRESS).orElse(""));
        port = form.field(tr("&Port"), tr("The usual one"), settings.get(PORT).orElse(""));
        code = form.field(tr("Co&de"), tr("A new one"), "");
        form.explain(tr("You get an invitation to pass on. Only those who have its code can join."));
    }

    public static void show(
            Shell parent,
            Connections connections,
            Settings settings,
            Catalog catalog,
            BoardService boards,
            GameSettings usual) {
        HostDialog dialog = new HostDialog(parent, connections, settings, catalog, boards, usual);
        dialog.form.open(tr("Host"), 'h', dialog::host, dialog.name);
    }

    private void refresh() {
        rules.follow();
        form.resize();
    }

    private void host() {
        Ruling<NetworkOptions> options = rules.clock().flatMap(clock -> port().map(number -> options(clock, number)));
        if (options.isRefused()) {
            form.complain(options.refusal());
            return;
        }
        Map.of(Connections.NAME, name, ADDRESS, address, PORT, port)
                .forEach((key, field) -> settings.put(key, field.getText().strip()));
        connecting.attempt(tr("Starting…"), network -> network.host(options.value()));
    }

    private NetworkOptions options(TimeControl clock, OptionalInt number) {
        return NetworkOptions.builder()
                .settings(rules.putInto(GameSettings.builder())
                        .timeControl(clock)
                        .autosave(true)
                        .build())
                .name(name.getText().strip())
                .hostSeat(seat.value())
                .bind(Form.typed(address))
                .port(number)
                .code(Form.typed(code))
                .build();
    }

    private Ruling<OptionalInt> port() {
        String text = Normalizer.normalize(port.getText(), Normalizer.Form.NFKC).strip();
        if (text.isEmpty()) {
            return Ruling.accepted(OptionalInt.empty());
        }
        return text.matches("[0-9]{1,5}") && Integer.parseInt(text) <= LAST_PORT
                ? Ruling.accepted(OptionalInt.of(Integer.parseInt(text)))
                : Ruling.refused(tr("A port is a number from 0 to {0}, not \"{1}\".", LAST_PORT, text));
    }
}
