package gomoku.ui.swt.play.dialogs;

import gomoku.api.Ruling;
import gomoku.api.net.Network;
import gomoku.api.net.NetworkGame;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.play.Connections;
import java.util.function.Function;

/** The wait between a network dialog's button and the game. A refusal leaves the dialog open, with what was typed. */
final class Connecting {
    private final Form form;
    private final Connections connections;
    private boolean busy;

    Connecting(Form form, Connections connections) {
        this.form = form;
        this.connections = connections;
    }

    void attempt(String meanwhile, Function<Network, Ruling<NetworkGame>> call) {
        if (busy) {
            return;
        }
        busy = true;
        form.explain(meanwhile);
        connections.ask(call, answer -> {
            busy = false;
            if (answer.isRefused()) {
                if (form.isOpen()) {
                    form.complain(answer.refusal());
                }
            } else if (form.isOpen()) {
                form.close();
                connections.enter(answer.value());
            } else {
                answer.value().close();
            }
        });
    }
}
