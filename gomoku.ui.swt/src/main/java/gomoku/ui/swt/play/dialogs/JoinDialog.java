package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Settings;
import gomoku.api.net.NetworkOptions;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.play.Connections;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** The way into a game that a friend is hosting. */
public final class JoinDialog {
    private JoinDialog() {}

    public static void show(Shell parent, Connections connections, Settings settings) {
        Form form = new Form(parent, tr("Join a game"));
        Connecting connecting = new Connecting(form, connections);
        Text address = form.field(tr("&Invitation"), tr("Paste it, or type HOST:PORT"), "");
        Text code = form.field(tr("Co&de"), tr("Only with a typed address"), "");
        Text name = form.field(
                tr("Your &name"), tr("Guest"), settings.get(Connections.NAME).orElse(""));
        name.setTextLimit(Form.LONGEST_NAME);
        Picker<Boolean> watches = form.picker(tr("&You want to"), () -> {});
        watches.offer(List.of(false, true), only -> only ? tr("Watch") : tr("Play"), false);
        form.explain(
                tr(
                        "Paste the invitation that the host sent you. The host chooses the rules and the clock. If the seat is taken, you watch."));
        Runnable join = () -> {
            String where = address.getText().strip();
            NetworkOptions options = NetworkOptions.builder()
                    .name(name.getText().strip())
                    .code(Form.typed(code))
                    .watches(watches.value())
                    .build();
            settings.put(Connections.NAME, options.name());
            connecting.attempt(tr("Connecting…"), network -> network.join(where, options));
        };
        form.open(tr("Join"), 'j', join, address);
    }
}
