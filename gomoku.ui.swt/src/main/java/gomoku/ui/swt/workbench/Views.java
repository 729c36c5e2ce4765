package gomoku.ui.swt.workbench;

import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.workbench.arrangement.Arrangement;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel;
import gomoku.ui.swt.workbench.arrangement.ViewInfo;
import gomoku.ui.swt.workbench.dock.Dock;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Control;

/**
 * Opens and closes the views as their providers and the arrangement change. A change of perspective only hides a view,
 * so that it is as it was left when the user comes back.
 */
final class Views {
    private final Workbench workbench;
    private final ContributionCalls calls;
    private final ArrangementModel model;
    private final Dock dock;
    private final Map<String, OpenView> open = new HashMap<>();
    /** By id, in all perspectives. Of two with one id, the earlier counts. */
    private Map<String, ViewProvider> providers = Map.of();

    /** What the views held when they were closed for a new theme or language. */
    private final Map<String, FormContents> contents = new HashMap<>();

    private String lastPerspective = "";
    private List<String> lastShown = List.of();
    private boolean updating;
    private boolean stale;

    Views(Workbench workbench, ContributionCalls calls, ArrangementModel model, Dock dock) {
        this.workbench = workbench;
        this.calls = calls;
        this.model = model;
        this.dock = dock;
        model.subscribe(this::update);
    }

    void follow(ArrangementModel.Wishes perspective, List<ViewProvider> all) {
        Map<String, ViewProvider> before = providers;
        Map<String, ViewProvider> now = new LinkedHashMap<>();
        Map<String, ViewInfo> here = new LinkedHashMap<>();
        for (ViewProvider provider : all) {
            calls.ask(provider, ViewInfo::of).ifPresent(view -> {
                if (now.putIfAbsent(view.id(), provider) == null
                        && calls.holds(provider, each -> each.isShownIn(perspective.perspective()))) {
                    here.put(view.id(), view);
                }
            });
        }
        providers = now;
        before.forEach((id, provider) -> {
            if (!provider.equals(now.get(id))) {
                model.forgetRequest(id);
                dispose(id);
            }
        });
        model.follow(
                perspective,
                here.values().stream()
                        .sorted(Comparator.comparingInt(ViewInfo::order))
                        .toList());
    }

    /** Closes every view without a word to the model, so that the next change opens them anew. */
    void disposeAll() {
        open.forEach((id, view) -> {
            // By the time that a hidden view opens again, its text may be about another position.
            if (!view.frame().isDisposed() && (view.isLarge() || lastShown.contains(id))) {
                contents.put(id, new FormContents(view.frame(), view.isLarge()));
            }
        });
        List.copyOf(open.keySet()).forEach(this::dispose);
    }

    void show(String id) {
        if (providers.containsKey(id)) {
            model.request(id, true);
            if (!dock.raise(id) && model.view(id).filter(ViewInfo::isFixed).isPresent()) {
                dock.enter(id);
            }
        }
    }

    void close(String id) {
        if (providers.containsKey(id)) {
            model.request(id, false);
            dispose(id);
        }
    }

    /** A view may open or close others while it opens or closes, so this goes on until nothing changes. */
    void update() {
        stale = true;
        if (updating) {
            return;
        }
        updating = true;
        try {
            while (stale && !dock.control().isDisposed()) {
                stale = false;
                openAndClose();
            }
        } finally {
            updating = false;
        }
    }

    private void openAndClose() {
        Arrangement arrangement = model.shown();
        List<ViewInfo> wanted = model.views().stream()
                .filter(view -> view.isFixed()
                        ? !model.isRefused(view.id())
                        : arrangement.groupOf(view.id()).isPresent())
                .toList();
        List<String> shown = wanted.stream().map(ViewInfo::id).toList();
        if (lastPerspective.equals(model.perspective())) {
            lastShown.stream().filter(id -> !shown.contains(id)).forEach(this::dispose);
        }
        lastPerspective = model.perspective();
        lastShown = shown;
        wanted.stream().filter(view -> !open.containsKey(view.id())).forEach(this::open);
        Map<String, Control> frames = open.entrySet().stream()
                .filter(view -> !view.getValue().frame().isDisposed())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, view -> view.getValue().frame()));
        dock.show(frames);
    }

    private void open(ViewInfo view) {
        Optional.ofNullable(providers.get(view.id())).ifPresent(provider -> {
            OpenView site = new OpenView(workbench, calls, view, dock.parentFor(view.id()));
            open.put(view.id(), site);
            Optional<FormContents> earlier = Optional.ofNullable(contents.remove(view.id()));
            if (site.fill(provider)) {
                earlier.ifPresent(held -> held.enterInto(site.frame()));
            } else {
                close(view.id());
            }
        });
    }

    private void dispose(String id) {
        Optional.ofNullable(open.remove(id)).ifPresent(site -> site.frame().dispose());
    }
}
