package gomoku.ui.swt.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Session;
import gomoku.ui.swt.model.Step;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** The moves so far, and what the record says about the one on the board. */
@Component(service = ViewProvider.class)
public final class MovesView extends BuiltInView {
    public MovesView() {
        super("moves", Text.of("Moves"), Place.TAB, 100);
    }

    @Override
    protected Runnable create(Composite parent, Bench bench) {
        Session session = bench.desk().session();
        parent.setLayout(Widgets.grid(1, 0, 6));
        MoveSheet sheet = new MoveSheet(parent, bench);
        var comment = Widgets.passage(parent);
        comment.setBackground(Palette.wash());
        GridData place = Widgets.wide();
        place.heightHint = 5 * Fonts.of(parent).lineHeight();
        comment.setLayoutData(place);
        Widgets.describe(comment, () -> tr("Comment"));
        return () -> {
            String text = session.step().map(Step::comment).orElse("");
            if (!text.equals(comment.getData())) {
                comment.setData(text);
                comment.setText(text);
            }
            if (Widgets.setShown(comment, !text.isEmpty())) {
                parent.layout();
            }
            sheet.refresh();
        };
    }
}
