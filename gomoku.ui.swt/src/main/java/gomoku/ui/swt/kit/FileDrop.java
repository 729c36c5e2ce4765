package gomoku.ui.swt.kit;

import gomoku.api.ui.Workbench;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Shell;

/** Files that are dropped on a window: each jar is installed, and a game file is opened. */
public final class FileDrop extends DropTargetAdapter {
    private final Workbench workbench;

    private FileDrop(Workbench workbench) {
        this.workbench = workbench;
    }

    public static void acceptOn(Shell window, Workbench workbench) {
        DropTarget target = new DropTarget(window, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        target.addDropListener(new FileDrop(workbench));
    }

    @Override
    public void dragEnter(DropTargetEvent event) {
        // Never a move, after which the file manager would delete the original.
        event.detail = DND.DROP_COPY;
    }

    @Override
    public void dragOperationChanged(DropTargetEvent event) {
        dragEnter(event);
    }

    @Override
    public void drop(DropTargetEvent event) {
        if (event.data instanceof String[] names) {
            workbench.openFiles(Stream.of(names).map(Path::of).toList());
        }
    }
}
