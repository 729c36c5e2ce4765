package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.record.Node;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.notebook.Study;
import gomoku.study.trees.CommentSearch;
import gomoku.study.trees.CommentSearch.Hit;
import gomoku.support.ui.ProgressTasks;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Tables;
import gomoku.ui.swt.kit.Widgets;
import java.lang.ref.WeakReference;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The study's comments that hold a text, found as it is typed. Choosing one goes to its move. */
public final class SearchView extends StudyView {
    private final Study study;
    private final ProgressTasks searches;
    private @Nullable Text latest;

    public SearchView(Study study, ProgressTasks searches) {
        super("study-search", gomoku.api.text.Text.of("Find"), Place.TAB, 150, Perspective.STUDY);
        this.study = study;
        this.searches = searches;
    }

    @Override
    public boolean opensAtStart() {
        return false;
    }

    /** Brings the view up with the keyboard in its field. */
    public void show(Workbench workbench) {
        workbench.showView(id());
        if (latest != null && !latest.isDisposed()) {
            latest.setFocus();
            latest.selectAll();
        }
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        parent.setLayout(Widgets.grid(1, 0, 6));
        Results results = new Results(parent, workbench);
        latest = results.field;
        return results::refresh;
    }

    private final class Results {
        private final Text field;
        private final Table table;
        private final Label count;
        private List<Hit> hits = List.of();

        /** The tree that was last searched. It is held weakly, since it may be a large library that has been left. */
        private WeakReference<Node> searched = new WeakReference<>(null);

        /** Whether the hits are those of the last search. */
        private boolean current;

        /** Enter was pressed before they came. */
        private boolean firstWanted;

        Results(Composite parent, Workbench workbench) {
            field = new Text(parent, SWT.BORDER | SWT.SINGLE);
            field.setMessage(tr("Find in the comments"));
            field.setLayoutData(Widgets.wide());
            Widgets.describe(field, () -> tr("Find in the comments"));
            count = Widgets.paragraph(parent, Fonts.of(parent).plain(), Palette.faintInk());
            table = Tables.of(parent, SWT.SINGLE, title(), List.of(tr("Move"), tr("Comment")), 5, 13);
            table.setHeaderVisible(false);
            table.setLayoutData(share());
            field.addListener(SWT.Modify, event -> search());
            field.addListener(SWT.DefaultSelection, event -> {
                firstWanted = !current;
                choose(table.getSelectionIndex() + 1);
            });
            table.addListener(SWT.Selection, event -> choose(table.getSelectionIndex()));
            field.addListener(SWT.Traverse, event -> leaveOnEscape(event, workbench));
            table.addListener(SWT.Traverse, event -> leaveOnEscape(event, workbench));
            table.addListener(SWT.Dispose, event -> searches.cancel());
        }

        void refresh() {
            if (!searched.refersTo(study.notebook().tree())) {
                search();
            }
        }

        private void search() {
            Node tree = study.notebook().tree();
            String text = field.getText();
            searched = new WeakReference<>(tree);
            current = false;
            firstWanted = false;
            searches.start(
                    tr("Searching"),
                    task -> Ruling.accepted(CommentSearch.find(tree, text, task::isCancelled)),
                    this::list);
        }

        private void list(List<Hit> found) {
            current = true;
            if (!found.equals(hits)) {
                hits = found;
                table.removeAll();
                hits.forEach(hit -> new TableItem(table, SWT.NONE).setText(new String[] {hit.move(), hit.excerpt()}));
            }
            Widgets.setText(
                    count,
                    hits.size() == CommentSearch.MOST_HITS
                            ? tr("The first {0} comments", hits.size())
                            : trn(hits.size(), "{0} comment", "{0} comments"));
            if (firstWanted) {
                choose(0);
            }
        }

        /** Enter in the field goes from one hit to the next, and round again. */
        private void choose(int row) {
            if (current && searched.refersTo(study.notebook().tree()) && row >= 0 && !hits.isEmpty()) {
                table.setSelection(row % hits.size());
                study.notebook().goTo(hits.get(row % hits.size()).route());
            }
        }
    }
}
