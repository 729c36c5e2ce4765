package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.notebook.Study;
import gomoku.study.notebook.Transpositions;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.TextArea;
import gomoku.ui.swt.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The comment on the present move, which is edited in place, and below it those of other lines to this position. */
public final class CommentView extends StudyView {

    private final Study study;
    private @Nullable Text latest;

    public CommentView(Study study) {
        super(StudyPerspective.COMMENT_VIEW, gomoku.api.text.Text.of("Comment"), Place.TAB, 100, Perspective.STUDY);
        this.study = study;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 0, 4));
        Field field = new Field(parent, workbench);
        latest = field.text;
        Label places = Widgets.paragraph(parent, Fonts.of(parent).plain(), Palette.faintInk());
        Text borrowed = Widgets.passage(parent);
        borrowed.setLayoutData(share());
        borrowed.addListener(SWT.Traverse, event -> leaveOnEscape(event, workbench));
        Widgets.describe(borrowed, () -> tr("Comments of other lines to this position"));
        return () -> {
            field.refresh();
            Transpositions known = study.notebook().transpositions();
            String comments = String.join(Text.DELIMITER.repeat(2), known.comments());
            String elsewhere = elsewhere(known.otherPlaces());
            // Above comments the count scrolls with them, since a low view has no room for three parts.
            String passage = comments.isEmpty() ? "" : elsewhere + Text.DELIMITER + comments;
            if (!passage.equals(borrowed.getText())) {
                borrowed.setText(passage);
            }
            boolean changed = fill(places, passage.isEmpty() ? elsewhere : "");
            if (Widgets.setShown(borrowed, !passage.isEmpty()) || changed) {
                parent.layout();
            }
        };
    }

    private static String elsewhere(int places) {
        return places == 0 ? "" : trn(places, "Also in {0} other line (F12)", "Also in {0} other lines (F12)");
    }

    /** Brings the view up with the keyboard in it, and the caret after what is there. */
    public void write(Workbench workbench) {
        workbench.showView(id());
        if (latest != null && !latest.isDisposed()) {
            latest.setFocus();
            latest.setSelection(latest.getCharCount());
        }
    }

    private final class Field {
        private final Text text;

        /** The comment as the tree has it. The widget may spell its line ends differently. */
        private String shown = "";

        private boolean filling;

        Field(Composite parent, Workbench workbench) {

            Composite card = Widgets.card(parent, Palette.card());
            card.getParent().setLayoutData(Widgets.filling());
            text = new TextArea(card, SWT.NONE);
            Widgets.describe(text, CommentView.this::title);
            text.setBackground(Palette.card());
            text.setForeground(Palette.ink());
            text.setLayoutData(share());

            text.addListener(SWT.Modify, event -> typed());
            text.addListener(SWT.Traverse, event -> {
                leaveOnEscape(event, workbench);
                if (event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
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
