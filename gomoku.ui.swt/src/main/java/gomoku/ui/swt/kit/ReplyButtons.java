package gomoku.ui.swt.kit;

import gomoku.api.ui.Reply;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A row of buttons that wraps. It makes new ones only when the labels change, so that none vanishes under a click. */
public final class ReplyButtons {
    private final Composite row;
    private List<Reply> replies = List.of();

    /** The parent has a grid layout. */
    public ReplyButtons(Composite parent, GridData place) {
        row = new Composite(parent, SWT.NONE);
        RowLayout layout = new RowLayout();
        layout.marginLeft = 0;
        layout.marginRight = 0;
        layout.marginTop = 3;
        layout.marginBottom = 0;
        layout.spacing = 6;
        row.setLayout(layout);
        row.setLayoutData(place);
        Widgets.setShown(row, false);
    }

    /** Tells whether the row needs to be laid out anew. */
    public boolean show(List<Reply> next) {
        boolean changed = !labels(next).equals(labels(replies));
        replies = next;

        if (changed) {
            Stream.of(row.getChildren()).forEach(Control::dispose);
            row.setBackground(row.getParent().getBackground());
            for (int i = 0; i < next.size(); i++) {
                int index = i;
                Widgets.button(
                        row,
                        next.get(i).label(),
                        () -> replies.get(index).action().run());
            }
            Widgets.setShown(row, !next.isEmpty());
        }
        return changed;
    }

    private static List<String> labels(List<Reply> replies) {
        return replies.stream().map(Reply::label).toList();
    }
}
