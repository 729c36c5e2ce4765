package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.Reply;
import gomoku.support.ui.MessageStack;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.ReplyButtons;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The line under the board. It shows the newest message, or else a tip, and never changes its height. */
final class MessageStrip {
    private static final int LINES = 2;

    private final MessageStack messages;
    private final Supplier<String> tip;
    private final Runnable focusBoard;
    private final Composite strip;
    private final Label text;
    private final ReplyButtons buttons;

    MessageStrip(Composite parent, MessageStack messages, Supplier<String> tip, Runnable focusBoard) {
        this.messages = messages;
        this.tip = tip;
        this.focusBoard = focusBoard;
        strip = Widgets.panel(parent);
        Fonts fonts = Fonts.of(strip);
        GridLayout layout = Widgets.grid(2, 0, 12);
        layout.marginWidth = 20;
        layout.marginBottom = 8;
        strip.setLayout(layout);
        GridData place = Widgets.wide();
        place.heightHint = Math.max(38, LINES * fonts.lineHeight()) + layout.marginBottom;
        strip.setLayoutData(place);

        text = Widgets.paragraph(strip, fonts.plain(), Palette.ink());
        text.setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, true));
        buttons = new ReplyButtons(strip, new GridData(SWT.END, SWT.CENTER, false, true));
        Widgets.closeWith(strip, messages.subscribe(this::refresh));

        strip.addListener(SWT.Resize, event -> refresh());
    }

    void refresh() {
        Optional<MessageStack.Entry> message = messages.current();
        String words = message.map(shown -> shown.isProblem() ? Labels.problem(shown.text()) : shown.text())
                .orElseGet(tip);
        List<Reply> replies =
                new ArrayList<>(message.map(MessageStack.Entry::replies).orElse(List.of()));
        boolean changed = Widgets.setText(text, words);
        if (message.isPresent() && overflows(replies.size())) {
            replies.add(0, new Reply(tr("Read all…"), () -> Question.tell(strip.getShell(), tr("Message"), words)));
        }
        // A clicked button takes the keyboard and then vanishes, which would leave the keys going nowhere.
        replies.replaceAll(reply -> reply.precededBy(focusBoard));
        // In a narrow window, no tip is better than half of one.
        text.setVisible(message.isPresent() || !overflows(0));
        Color ink = message.map(shown -> shown.isProblem() ? Palette.alarm() : Palette.ink())
                .orElse(Palette.faintInk());
        if (!ink.equals(text.getForeground())) {
            text.setForeground(ink);
        }
        if (buttons.show(replies) || changed) {
            text.setAlignment(replies.isEmpty() ? SWT.CENTER : SWT.LEFT);
            strip.layout(true, true);
        }
    }

    private boolean overflows(int buttonCount) {
        Fonts fonts = Fonts.of(strip);
        int room = strip.getSize().x - (3 + 8 * buttonCount) * fonts.em();
        return room > 0 && text.computeSize(room, SWT.DEFAULT).y > (LINES + 0.5) * fonts.lineHeight();
    }
}
