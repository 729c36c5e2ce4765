package gomoku.ui.swt.play.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.net.NetworkGame;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.Connections;
import gomoku.ui.swt.play.GameActions;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The talk at a network game, as plain text, after the fingerprint that the two ends can compare. */
public final class ChatView extends BasicView {

    public ChatView() {
        super(Connections.CHAT_VIEW, gomoku.api.text.Text.of("Chat"), Place.TAB, 300, Perspective.PLAY);
    }

    @Override
    public boolean opensAtStart() {
        return false;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {

        Talk talk = new Talk(parent, workbench);
        return () -> {
            boolean wasLeft =
                    talk.game.isPresent() && GameActions.networkGame(workbench).isEmpty();
            if (wasLeft) {
                workbench.closeView(id());
                workbench.focusBoard();
            } else {
                talk.refresh();
            }
        };
    }

    private static final class Talk {
        /** Older talk is dropped beyond so many characters. */
        private static final int LONGEST = 100_000;

        /** With less room than this, each remark is shown under the board as well. */
        private static final int FEWEST_LINES = 3;

        private final Workbench workbench;

        private final Text lines;
        private final Text input;
        private Optional<NetworkGame> game = Optional.empty();
        private Subscription listening = () -> {};

        Talk(Composite parent, Workbench workbench) {
            this.workbench = workbench;
            parent.setLayout(Widgets.grid(1, 0, 6));
            lines = Widgets.passage(parent);
            ((GridData) lines.getLayoutData()).heightHint = 0;
            lines.setText(tr("Host or join a game to chat."));
            input = new Text(parent, SWT.BORDER | SWT.SINGLE);
            input.setLayoutData(Widgets.wide());
            input.setMessage(tr("Say something, and press Enter"));
            Widgets.describe(lines, () -> tr("Chat"));
            Widgets.describe(input, input::getMessage);
            input.addListener(SWT.DefaultSelection, event -> say());
            parent.addListener(SWT.Dispose, event -> listening.close());
        }

        void refresh() {
            Optional<NetworkGame> now = GameActions.networkGame(workbench);
            if (!now.equals(game)) {
                game = now;
                listening.close();
                lines.setText(now.map(Talk::standing).orElse(""));
                now.ifPresent(far ->
                        listening = far.listen(remark -> workbench.uiThread().execute(() -> hear(far, remark))));
            }
            input.setEnabled(game.filter(far -> far.farewell().isEmpty()).isPresent());
        }

        private static String standing(NetworkGame far) {
            String fingerprint = far.isVerified()
                    ? tr("Fingerprint {0}", far.fingerprint())
                    : tr("Fingerprint {0}: check that the host sees the same.", far.fingerprint());
            return far.ownSeat().isEmpty() ? tr("You are watching.") + " " + fingerprint : fingerprint;
        }

        private void hear(NetworkGame from, NetworkGame.Remark remark) {
            if (lines.isDisposed() || !game.equals(Optional.of(from))) {
                return;
            }
            String line =
                    remark.speaker().isEmpty() ? "— " + remark.text() : tr("{0}: {1}", remark.speaker(), remark.text());
            if (lines.getCharCount() > LONGEST) {
                String all = lines.getText();
                lines.setText(all.substring(all.indexOf('\n', LONGEST / 2) + 1));
            }
            lines.append("\n" + line);
            if (!lines.isVisible() || lines.getSize().y < FEWEST_LINES * lines.getLineHeight()) {
                workbench.messages().inform(line);
            }
        }

        /** The text leaves the field at once, and comes back if it is refused. */
        private void say() {
            String text = input.getText();
            if (text.isBlank() || game.isEmpty()) {
                return;
            }
            input.setText("");
            var unused = game.get()
                    .say(text)
                    .thenAcceptAsync(
                            answer -> {
                                if (answer.isRefused() && !input.isDisposed()) {
                                    workbench.messages().refuse(answer.refusal());
                                    input.setText(text + input.getText());
                                }
                            },
                            workbench.uiThread());
        }
    }
}
