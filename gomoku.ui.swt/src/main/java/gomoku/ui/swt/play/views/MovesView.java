package gomoku.ui.swt.play.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.play.GameStep;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;

/** The moves so far, and what the record says about the one on the board. */
public final class MovesView extends BasicView {

    public MovesView() {
        super("moves", Text.of("Moves"), Place.TAB, 100, Perspective.PLAY);
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {

        parent.setLayout(Widgets.grid(1, 0, 6));
        MoveSheet sheet = new MoveSheet(parent, workbench);
        var comment = Widgets.passage(parent);
        comment.setBackground(Palette.wash());
        GridData place = Widgets.wide();
        place.heightHint = 5 * Fonts.of(parent).lineHeight();
        comment.setLayoutData(place);
        Widgets.describe(comment, () -> tr("Comment"));
        return () -> {
            sheet.refresh();
            String text = sheet.step().map(GameStep::comment).orElse("");
            if (!text.equals(comment.getData())) {
                comment.setData(text);
                comment.setText(text);
            }
            if (Widgets.setShown(comment, !text.isEmpty())) {
                parent.layout();
            }
        };
    }
}
