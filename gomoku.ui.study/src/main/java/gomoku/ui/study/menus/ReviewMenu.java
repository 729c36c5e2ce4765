package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.format.ReadOptions;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.study.GameFolder;
import gomoku.study.review.FolderReview;
import gomoku.support.ui.ProgressTasks;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.StudyActions;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.files.FileServices;
import gomoku.ui.swt.kit.files.Opener;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The reviews of a game, and of a folder of them. */
public final class ReviewMenu extends BasicMenu {
    private final AdviceCommands advice;
    private final Supplier<Optional<FolderReview>> folders;
    private final ProgressTasks tasks;
    private final FileServices files;
    private final Opener opener;

    public ReviewMenu(
            AdviceCommands advice,
            Supplier<Optional<FolderReview>> folders,
            ProgressTasks tasks,
            FileServices files,
            Opener opener) {
        super(Menu.TOOLS, 15);
        this.advice = advice;
        this.folders = folders;
        this.tasks = tasks;
        this.files = files;
        this.opener = opener;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        // These have no game, and F7 studies their position.
        if (List.of(StudyPerspective.EDITOR, StudyPerspective.PUZZLES, StudyPerspective.DRILL)
                .contains(workbench.perspective())) {
            return List.of();
        }
        List<MenuEntry> reviews = List.of(
                advice.review(),
                advice.reviewThoroughly(),
                MenuEntry.command(tr("Review a folder…"), () -> chooseFolder(workbench))
                        .withMnemonic('d')
                        .enabledIf(folders.get().isPresent() && !tasks.isBusy() && !Advice.isBarred(workbench)));
        return List.of(MenuEntry.submenu(tr("Review"), reviews).withMnemonic('r'));
    }

    private void chooseFolder(Workbench workbench) {
        ReadOptions options = StudyActions.readOptions(workbench.selection());
        files.dialogs()
                .folder(tr("Choose a folder of games"))
                .ifPresent(folder -> folders.get()
                        .ifPresent(review -> tasks.startKeeping(
                                tr("Reviewing the folder"),
                                task -> review.run(folder, options, task::setProgress, task::isCancelled),
                                summary -> report(workbench, summary))));
    }

    private void report(Workbench workbench, FolderReview.Summary summary) {
        if (summary.games() > 0) {
            workbench
                    .messages()
                    .offer(
                            trn(
                                    summary.games(),
                                    "{0} reviewed game is in {1}.",
                                    "{0} reviewed games are in {1}.",
                                    summary.collection()),
                            new Reply(tr("Open"), () -> opener.open(summary.collection(), UnaryOperator.identity())),
                            new Reply(tr("Later"), () -> {}));
        }
        summary.doubts().ifPresent(workbench.messages()::warn);
        if (!summary.leftOut().isEmpty()) {
            workbench.messages().warn(GameFolder.leftOut(summary.leftOut()));
        }
    }
}
