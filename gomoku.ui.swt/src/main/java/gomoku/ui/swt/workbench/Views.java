package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Settings;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.MessageStack;
import gomoku.ui.swt.kit.Palette;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;

/** Keeps the open views in step with the services that provide them. A provider that fails is named and left out. */
final class Views {
    /** A provider, with what it said about itself when it arrived. */
    private record Known(
            ViewProvider provider, String id, String title, ViewProvider.Place place, int order, boolean opensAtStart) {
        static Known of(ViewProvider view) {
            return new Known(
                    view,
                    Objects.requireNonNull(view.id(), "id"),
                    Objects.requireNonNull(view.title(), "title"),
                    Objects.requireNonNull(view.place(), "place"),
                    view.order(),
                    view.opensAtStart());
        }

        boolean isAlwaysOpen() {
            return place == ViewProvider.Place.HEADER || place == ViewProvider.Place.FOOTER;
        }
    }

    /** A view that the user can open and close. */
    record View(String id, String title, ViewProvider.Place place, boolean isOpen) {}

    private final Workbench workbench;
    private final Settings settings;
    private final MessageStack messages;
    private final List<Known> known = new ArrayList<>();
    private final Map<Known, OpenView> open = new HashMap<>();
    private final Map<String, ViewWindow> windows = new HashMap<>();
    private SidePanel panel;
    private List<ViewProvider> seen = List.of();

    Views(Workbench workbench, WindowServices services, SidePanel panel) {
        this.workbench = workbench;
        this.panel = panel;
        settings = services.settings();
        messages = services.messages();
    }

    void follow(List<ViewProvider> providers) {
        if (providers.equals(seen)) {
            return;
        }
        List<Known> gone = known.stream()
                .filter(view -> !providers.contains(view.provider()))
                .toList();
        gone.forEach(this::close);
        known.removeAll(gone);
        List<Known> arrived = providers.stream()
                .filter(provider -> !seen.contains(provider))
                .flatMap(provider -> describe(provider).stream())
                .sorted(Comparator.comparingInt(Known::order))
                .toList();
        seen = providers;
        known.addAll(arrived);
        known.sort(Comparator.comparingInt(Known::order));
        arrived.stream().filter(this::opensUnasked).forEach(this::open);
        panel.layOut();
    }

    private boolean opensUnasked(Known view) {
        boolean wanted =
                settings.get(openKey(view.id())).map(Boolean::parseBoolean).orElse(view.opensAtStart());
        return view.isAlwaysOpen() || (wanted && view.place() == ViewProvider.Place.TAB);
    }

    /** Opens every open view anew, under the title that it has now. Their windows stay where they are. */
    void reopenIn(Supplier<SidePanel> newPanel) {
        Set<String> ids = open.keySet().stream().map(Known::id).collect(Collectors.toSet());
        List.copyOf(open.values()).forEach(site -> site.container().dispose());
        panel = newPanel.get();
        known.replaceAll(view -> describe(view.provider()).orElse(view));
        known.stream().filter(view -> ids.contains(view.id())).forEach(this::open);
        panel.layOut();
    }

    private Optional<Known> describe(ViewProvider provider) {
        return messages.attempt(tr("The view {0}", provider.getClass().getName()), () -> Known.of(provider));
    }

    List<View> list() {
        return known.stream()
                .filter(view -> !view.isAlwaysOpen())
                .map(view -> new View(view.id(), view.title(), view.place(), open.containsKey(view)))
                .toList();
    }

    void show(String id) {
        find(id).ifPresent(view -> {
            if (!open.containsKey(view)) {
                open(view);
            }
            OpenView site = open.get(view);
            if (site != null && view.place() == ViewProvider.Place.WINDOW) {
                site.container().getShell().open();
            } else if (site != null && view.isAlwaysOpen()) {
                site.container().setFocus();
            } else if (site != null) {
                panel.bringToFront(site.container());
                panel.layOut();
            }
        });
    }

    void close(String id) {
        find(id).ifPresent(this::close);
    }

    /** Opens or closes a tab, now and at later starts. */
    void keepOpen(String id, boolean wanted) {
        settings.put(openKey(id), String.valueOf(wanted));
        if (wanted) {
            show(id);
        } else {
            close(id);
        }
    }

    void turnTabs(int step) {
        panel.turnTabs(step);
    }

    private static String openKey(String id) {
        return "window.view." + id + ".open";
    }

    private Optional<Known> find(String id) {
        return known.stream().filter(view -> view.id().equals(id)).findFirst();
    }

    private void open(Known view) {
        Composite container = view.place() == ViewProvider.Place.WINDOW
                ? windows.computeIfAbsent(view.id(), this::newWindow).add(view.title())
                : panel.add(view.place(), view.id(), view.title(), view.order());
        container.setLayout(new FillLayout());
        container.setForeground(Palette.ink());
        OpenView site = new OpenView(workbench, messages, container, tr("The view \"{0}\"", view.title()));
        open.put(view, site);
        container.addListener(SWT.Dispose, event -> open.remove(view));
        if (site.guard(() -> view.provider().open(site))) {
            container.requestLayout();
        } else {
            close(view);
        }
    }

    private ViewWindow newWindow(String id) {
        ViewWindow window = new ViewWindow(workbench, settings, id);
        window.shell().addListener(SWT.Dispose, event -> windows.remove(id));
        return window;
    }

    private void close(Known view) {
        Optional.ofNullable(open.get(view)).ifPresent(site -> site.container().dispose());
        Optional.ofNullable(windows.get(view.id()))
                .ifPresent(window -> window.shell().dispose());
    }
}
