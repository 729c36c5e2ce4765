package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Symmetry;
import gomoku.api.format.FileType;
import gomoku.api.format.Records;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.notebook.GameFacts;
import gomoku.study.notebook.Study;
import gomoku.study.notebook.TreeEdits;
import gomoku.ui.study.board.BranchDocument;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.files.FileServices;
import gomoku.ui.swt.kit.files.Saver;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** The edits of a branch or of the whole study. */
public final class TreeMenu extends BasicMenu {
    private final Study study;
    private final TreeEdits edits;
    private final FileServices files;
    private final Catalog catalog;

    public TreeMenu(Study study, TreeEdits edits, FileServices files, Catalog catalog) {
        super(Menu.EDIT, 200, Perspective.STUDY);
        this.study = study;
        this.edits = edits;
        this.files = files;
        this.catalog = catalog;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        List<MenuEntry> whole = List.of(
                MenuEntry.submenu(
                                tr("Merge into this study"),
                                files.records().get().map(this::merges).orElse(List.of()))
                        .withMnemonic('e'),
                MenuEntry.submenu(tr("Rotate or mirror"), turns()).withMnemonic('t'),
                MenuEntry.command(tr("Game information…"), () -> editFacts(workbench))
                        .withMnemonic('i')
                        .withShortcut("Ctrl+I"));
        return Stream.concat(ofBranch().stream(), whole.stream().map(entry -> entry.enabledIf(!edits.isBusy())))
                .toList();
    }

    /** Also in the menu of a node of the tree. */
    public List<MenuEntry> ofBranch() {
        boolean own = !study.notebook().isOnDetour();
        Optional<Saver> saver =
                Saver.of(files, new BranchDocument(study), () -> {}).filter(Saver::canSave);
        return List.of(
                MenuEntry.command(tr("Copy this branch"), edits::copyBranch)
                        .withMnemonic('b')
                        .withShortcut("Ctrl+Shift+C")
                        .enabledIf(own && study.canResume()),
                MenuEntry.command(tr("Paste the branch here"), edits::pasteBranch)
                        .withMnemonic('h')
                        .withShortcut("Ctrl+Shift+V")
                        .enabledIf(edits.canPasteBranch() && !edits.isBusy()),
                MenuEntry.command(tr("Save this branch as…"), () -> saver.ifPresent(Saver::saveAs))
                        .withMnemonic('s')
                        .enabledIf(own && saver.isPresent()));
    }

    private List<MenuEntry> merges(Records records) {
        String title = tr("Merge into this study");
        Runnable chooseFiles = () -> merge(
                records,
                files.dialogs()
                        .toOpenSeveral(
                                title,
                                tr("Game files"),
                                records.types().stream()
                                        .filter(FileType::canRead)
                                        .toList()));
        return List.of(
                MenuEntry.command(tr("Files…"), chooseFiles).withMnemonic('f'),
                MenuEntry.command(
                                tr("A folder…"),
                                () -> merge(
                                        records,
                                        files.dialogs().folder(title).stream().toList()))
                        .withMnemonic('o'),
                MenuEntry.command(tr("The moves on the clipboard"), () -> mergeClipboard(records))
                        .withMnemonic('c'));
    }

    private void merge(Records records, List<Path> paths) {
        if (!paths.isEmpty()) {
            edits.merge(records, paths);
        }
    }

    private void mergeClipboard(Records records) {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        Object copiedFiles = clipboard.getContents(FileTransfer.getInstance());
        Object text = clipboard.getContents(TextTransfer.getInstance());
        clipboard.dispose();
        if (copiedFiles instanceof String[] names) {
            merge(records, Stream.of(names).map(Path::of).toList());
        } else if (text instanceof String moves && !moves.isBlank()) {
            edits.mergeText(records, moves);
        } else {
            files.workbench().messages().refuse(tr("There are no moves on the clipboard."));
        }
    }

    private List<MenuEntry> turns() {
        return List.of(
                turn(tr("Rotate right"), 'r', Symmetry.CLOCKWISE),
                turn(tr("Rotate left"), 'l', Symmetry.ANTICLOCKWISE),
                turn(tr("Rotate by a half turn"), 'h', Symmetry.HALF_TURN),
                turn(tr("Mirror left and right"), 'm', Symmetry.MIRROR_LEFT_RIGHT),
                turn(tr("Mirror top and bottom"), 't', Symmetry.MIRROR_TOP_BOTTOM),
                turn(tr("Mirror in the rising diagonal"), 'd', Symmetry.MIRROR_DIAGONAL),
                turn(tr("Mirror in the falling diagonal"), 'f', Symmetry.MIRROR_ANTIDIAGONAL));
    }

    private MenuEntry turn(String label, char key, Symmetry symmetry) {
        return MenuEntry.command(label, () -> edits.turn(symmetry)).withMnemonic(key);
    }

    private void editFacts(Workbench workbench) {
        GameFactsDialog.show(
                workbench.shell(Shell.class), GameFacts.of(study.notebook().record()), catalog, edits);
    }
}
