package gomoku.ui.swt.views.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.osgi.service.component.annotations.Component;

/** The comment on the present move, which is edited in place. */
@Component(service = ViewProvider.class)
public final class CommentView extends StudyView {
    private static final int LINES = 3;

    public CommentView() {
        super(StudyBench.COMMENT_VIEW, gomoku.api.text.Text.of("Comment"), Place.FOOTER, 100, Mode.STUDY);
    }

    @Override
    Runnable build(Composite parent, StudyBench bench) {
        parent.setLayout(Widgets.grid(1, 0, 0));
        return new Field(parent, bench)::refresh;
    }

    private static final class Field {
        private final Study study;
        private final Text text;

        /** The comment as the tree has it. The widget may spell its line ends differently. */
        private String shown = "";

        private boolean filling;

        Field(Composite parent, StudyBench bench) {
            study = bench.study();
            Composite card = Widgets.card(parent, Palette.card());
            Fonts fonts = Fonts.of(parent);
            Label caption = Widgets.paragraph(card, fonts.small(), Palette.faintInk());
            caption.setText(tr("Comment"));
            text = new Text(card, SWT.MULTI | SWT.WRAP | SWT.V_SCROLL);
            Widgets.describe(text, caption::getText);
            text.setBackground(Palette.card());
            text.setForeground(Palette.ink());
            GridData place = Widgets.wide();
            place.heightHint = LINES * fonts.lineHeight();
            place.widthHint = 0;
            text.setLayoutData(place);
            caption.addListener(SWT.MouseDown, event -> text.setFocus());
            text.addListener(SWT.Modify, event -> typed());
            text.addListener(SWT.Traverse, event -> {
                if (event.detail == SWT.TRAVERSE_ESCAPE) {
                    event.doit = false;
                    bench.focusBoard();
                } else if (event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
                    event.doit = true;
                }
            });
        }

        private void typed() {
            if (!filling) {
                shown = text.getText().replace(Text.DELIMITER, "\n");
                study.notebook().comment(shown);
            }
        }

        void refresh() {
            String comment = study.notebook().cursor().node().comment();
            if (!comment.equals(shown)) {
                shown = comment;
                filling = true;
                text.setText(comment);
                text.setSelection(0);
                filling = false;
            }
        }
    }
}
