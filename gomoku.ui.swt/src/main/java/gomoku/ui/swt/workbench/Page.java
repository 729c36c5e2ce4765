package gomoku.ui.swt.workbench;

import gomoku.ui.swt.board.BoardCanvas;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.model.Playfield;
import gomoku.ui.swt.study.StudyBench;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** A board on its table, the messages under it, and a side panel. The game has one page, and the study another. */
final class Page {
    private final String name;
    private final StudyBench bench;
    private final Playfield field;
    private final Supplier<String> tip;
    private final Composite sheet;
    private final Views views;
    private BoardCanvas board;

    /**
     * Makes a page with no views yet.
     *
     * @param name the word for it in the settings
     * @param tip gives the words to show under the board while there is no message
     */
    Page(Shell shell, String name, StudyBench bench, Playfield field, Supplier<String> tip) {
        this.name = name;
        this.bench = bench;
        this.field = field;
        this.tip = tip;
        sheet = new Composite(shell, SWT.NONE);
        sheet.setLayout(Widgets.grid(3, 0, 0));
        board = layTable();
        views = new Views(bench, new SidePanel(sheet, name, bench));
    }

    /** Makes all the widgets anew, in the present language and theme. */
    void rebuild() {
        views.reopenIn(() -> {
            Stream.of(sheet.getChildren()).forEach(Control::dispose);
            board = layTable();
            return new SidePanel(sheet, name, bench);
        });
    }

    private BoardCanvas layTable() {
        sheet.setBackground(Palette.table());
        Composite table = Widgets.panel(sheet);
        table.setLayoutData(Widgets.filling());
        table.setLayout(Widgets.grid(1, 0, 0));
        BoardCanvas canvas = new BoardCanvas(table, bench.desk(), field);
        canvas.control().setLayoutData(Widgets.filling());
        new MessageStrip(table, bench.desk().messages(), field, tip, bench::focusBoard);
        return canvas;
    }

    Composite sheet() {
        return sheet;
    }

    BoardCanvas board() {
        return board;
    }

    Views views() {
        return views;
    }
}
