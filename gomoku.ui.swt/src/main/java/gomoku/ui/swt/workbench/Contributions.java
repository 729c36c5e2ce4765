package gomoku.ui.swt.workbench;

import gomoku.api.Subscription;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.support.Listeners;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The services that add something to the window, ours and the plug-ins' alike. They come and go on any thread. */
@Component(service = Contributions.class)
public final class Contributions {
    private final List<ViewProvider> views = new CopyOnWriteArrayList<>();
    private final List<MenuProvider> menus = new CopyOnWriteArrayList<>();
    private final List<ToolbarProvider> toolbars = new CopyOnWriteArrayList<>();
    private final List<OverlayProvider> overlays = new CopyOnWriteArrayList<>();
    private final List<Perspective> perspectives = new CopyOnWriteArrayList<>();
    private final Listeners<Runnable> listeners = new Listeners<>();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addView(ViewProvider service) {
        changed(views.add(service));
    }

    void removeView(ViewProvider service) {
        changed(views.remove(service));
    }

    List<ViewProvider> views() {
        return List.copyOf(views);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addMenu(MenuProvider service) {
        changed(menus.add(service));
    }

    void removeMenu(MenuProvider service) {
        changed(menus.remove(service));
    }

    List<MenuProvider> menus() {
        return List.copyOf(menus);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addToolbar(ToolbarProvider service) {
        changed(toolbars.add(service));
    }

    void removeToolbar(ToolbarProvider service) {
        changed(toolbars.remove(service));
    }

    List<ToolbarProvider> toolbars() {
        return List.copyOf(toolbars);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addOverlay(OverlayProvider service) {
        changed(overlays.add(service));
    }

    void removeOverlay(OverlayProvider service) {
        changed(overlays.remove(service));
    }

    List<OverlayProvider> overlays() {
        return List.copyOf(overlays);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addPerspective(Perspective service) {
        changed(perspectives.add(service));
    }

    void removePerspective(Perspective service) {
        changed(perspectives.remove(service));
    }

    List<Perspective> perspectives() {
        return List.copyOf(perspectives);
    }

    /** Leaves out a service that has failed, until its bundle registers it again. */
    void setAside(Object service) {
        Stream.of(views, menus, toolbars, overlays, perspectives)
                .forEach(services -> changed(services.remove(service)));
    }

    /** Calls the listener, on any thread, when a service has come or gone. */
    Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    private void changed(boolean really) {
        if (really) {
            listeners.tell(Runnable::run);
        }
    }
}
