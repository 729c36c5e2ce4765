package gomoku.ui.swt.board;

import gomoku.api.Subscription;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.Scene;
import gomoku.api.ui.Selection;
import gomoku.support.Listeners;
import gomoku.support.guard.GuardedListener;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The selection: what the shown perspective's board model and the overlays last said, and the way back to that model.
 * They are asked once for each change, so that the canvas never calls another bundle's code while it paints.
 */
public final class BoardSelection implements Selection {
    /** All that a board model has to show. */
    public record Content(Optional<Scene> scene, String title, String tip, String status) {
        static final Content NONE = new Content(Optional.empty(), "", "", "");

        public static Content of(BoardModel model) {
            return new Content(
                    Objects.requireNonNull(model.scene(), "scene"),
                    Objects.requireNonNull(model.title(), "title"),
                    Objects.requireNonNull(model.tip(), "tip"),
                    Objects.requireNonNull(model.status(), "status"));
        }
    }

    private final Listeners<Consumer<Scene>> listeners = new Listeners<>();
    private BoardModel model = Optional::empty;
    private Content content = Content.NONE;
    private List<Overlay> overlays = List.of();

    /** Takes in the model's content, and tells the subscribers if the scene is another. */
    public void show(BoardModel source, Content next) {
        boolean moved = !next.scene().equals(content.scene());
        model = source;
        content = next;
        if (moved) {
            next.scene().ifPresent(scene -> listeners.tell(listener -> listener.accept(scene)));
        }
    }

    public void setOverlays(List<Overlay> next) {
        overlays = next;
    }

    public BoardModel model() {
        return model;
    }

    public Content content() {
        return content;
    }

    public List<Overlay> overlays() {
        return overlays;
    }

    @Override
    public Optional<Scene> scene() {
        return content.scene();
    }

    @Override
    public Optional<GameRecord> record() {
        return model.record();
    }

    @Override
    public Optional<RecordFile> file() {
        return model.file();
    }

    @Override
    public Subscription subscribe(Consumer<Scene> listener) {
        return listeners.add(GuardedListener.of(listener, GuardedListener.ONLY_LOG));
    }

    @Override
    public void navigate(Navigation step) {
        model.navigate(step);
    }

    @Override
    public void goTo(int actionCount) {
        model.goTo(Math.max(0, actionCount));
    }

    @Override
    public void play(Action action) {
        model.play(action, false);
    }
}
