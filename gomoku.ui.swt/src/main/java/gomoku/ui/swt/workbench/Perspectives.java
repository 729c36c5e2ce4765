package gomoku.ui.swt.workbench;

import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Perspective;
import gomoku.support.guard.CallStack;
import gomoku.ui.swt.board.BoardSelection;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which perspective is shown, and what it and the overlays have on the board. */
final class Perspectives {
    record Choice(String id, String title, boolean isShown) {}

    private final Contributions contributions;
    private final ContributionCalls calls;
    private final BoardSelection selection;
    private String shown = Perspective.PLAY;

    Perspectives(Contributions contributions, ContributionCalls calls, BoardSelection selection) {
        this.contributions = contributions;
        this.calls = calls;
        this.selection = selection;
    }

    String shown() {
        return shown;
    }

    /** Tells whether that changed anything. */
    boolean show(String id) {
        boolean changes = !id.equals(shown) && find(id).isPresent();
        if (changes) {
            shown = id;
        }
        return changes;
    }

    /** Those of the switcher. A perspective with a parent is not among them, and its parent counts as shown. */
    List<Choice> choices() {
        String marked = find(shown)
                .flatMap(perspective -> calls.ask(perspective, Perspective::parent))
                .flatMap(Function.identity())
                .orElse(shown);
        return all().stream()
                .filter(perspective ->
                        calls.holds(perspective, each -> each.parent().isEmpty()))
                .flatMap(perspective -> calls
                        .ask(
                                perspective,
                                each -> new Choice(
                                        each.id(),
                                        Objects.requireNonNull(each.title(), "title"),
                                        each.id().equals(marked)))
                        .stream())
                .toList();
    }

    /** The user has chosen it in the switcher. */
    void enter(String id, Runnable show) {
        find(id).filter(perspective -> !id.equals(shown))
                .ifPresent(
                        perspective -> calls.run(perspective, each -> each.enter(() -> CallStack.runUncharged(show))));
    }

    /** Where the shown perspective wants its views. */
    ArrangementModel.Wishes wishes() {
        return find(shown)
                .flatMap(perspective -> calls.ask(perspective, ArrangementModel.Wishes::of))
                .orElseGet(() -> ArrangementModel.Wishes.none(shown));
    }

    private List<Perspective> all() {
        return calls.sorted(contributions.perspectives(), Perspective::order);
    }

    Optional<Perspective> find(String id) {
        return contributions.perspectives().stream()
                .filter(perspective ->
                        calls.holds(perspective, each -> each.id().equals(id)))
                .findFirst();
    }

    /** The shown perspective, and then Play, which stands in for whatever that one lacks. */
    private Stream<Perspective> shownThenPlay() {
        return Stream.of(shown, Perspective.PLAY).distinct().flatMap(id -> find(id).stream());
    }

    void updateSelection() {
        for (Perspective perspective : shownThenPlay().toList()) {
            Optional<Map.Entry<BoardModel, BoardSelection.Content>> board = calls.ask(
                            perspective,
                            each -> each.board().map(model -> Map.entry(model, BoardSelection.Content.of(model))))
                    .flatMap(Function.identity());
            if (board.isPresent()) {
                selection.show(board.get().getKey(), board.get().getValue());
                return;
            }
        }
    }

    void updateOverlays() {
        selection.setOverlays(selection.scene().stream()
                .flatMap(scene -> calls.shownIn(shown, contributions.overlays()).stream()
                        .flatMap(provider -> calls.ask(provider, each -> List.copyOf(each.overlays(scene))).stream()))
                .flatMap(List::stream)
                .toList());
    }

    /** Tells whether the shown perspective takes all the files. */
    boolean openAll(List<Path> files) {
        return find(shown)
                .filter(perspective -> calls.holds(perspective, each -> each.openAll(files)))
                .isPresent();
    }

    /** Has the shown perspective open the file, or else Play. */
    void open(Path file, Runnable showPlay) {
        if (find(shown)
                .filter(perspective -> calls.holds(perspective, each -> each.open(file)))
                .isEmpty()) {
            showPlay.run();
            find(Perspective.PLAY).ifPresent(play -> play.open(file));
        }
    }

    /** Tells whether the perspective of that id is there and takes the record. */
    boolean open(String id, GameRecord record, Optional<RecordFile> file, Runnable sequel) {
        return find(id).filter(perspective -> calls.holds(perspective, each -> each.open(record, file, sequel)))
                .isPresent();
    }

    /** Takes the step once each perspective in turn has agreed that the window may close. */
    void leave(Runnable close) {
        leave(all(), close);
    }

    private void leave(List<Perspective> unasked, Runnable close) {
        if (unasked.isEmpty()) {
            close.run();
            return;
        }
        Runnable next = () -> leave(unasked.subList(1, unasked.size()), close);
        if (!calls.run(unasked.get(0), perspective -> perspective.leave(next))) {
            next.run();
        }
    }
}
