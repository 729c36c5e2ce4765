package gomoku.ui.swt.workbench;

import gomoku.api.Subscription;
import gomoku.api.app.Notices;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.support.Listeners;
import gomoku.support.guard.Guard;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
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
    private final Map<Object, Guard> guards = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Listeners<Runnable> listeners = new Listeners<>();
    private final Notices notices;

    @Activate
    public Contributions(@Reference Notices notices) {
        this.notices = notices;
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addView(ViewProvider service) {
        add(views, service);
    }

    void removeView(ViewProvider service) {
        remove(views, service);
    }

    List<ViewProvider> views() {
        return List.copyOf(views);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addMenu(MenuProvider service) {
        add(menus, service);
    }

    void removeMenu(MenuProvider service) {
        remove(menus, service);
    }

    List<MenuProvider> menus() {
        return List.copyOf(menus);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addToolbar(ToolbarProvider service) {
        add(toolbars, service);
    }

    void removeToolbar(ToolbarProvider service) {
        remove(toolbars, service);
    }

    List<ToolbarProvider> toolbars() {
        return List.copyOf(toolbars);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addOverlay(OverlayProvider service) {
        add(overlays, service);
    }

    void removeOverlay(OverlayProvider service) {
        remove(overlays, service);
    }

    List<OverlayProvider> overlays() {
        return List.copyOf(overlays);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addPerspective(Perspective service) {
        add(perspectives, service);
    }

    void removePerspective(Perspective service) {
        remove(perspectives, service);
    }

    List<Perspective> perspectives() {
        return List.copyOf(perspectives);
    }

    /** Empty once the service has left. */
    Optional<Guard> guardOf(Object service) {
        return Optional.ofNullable(guards.get(service));
    }

    /** Calls the listener, on any thread, when a service has come or gone. */
    Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    private <S> void add(List<S> services, S service) {
        Text who = Text.verbatim(service.getClass().getName());
        guards.computeIfAbsent(service, unused -> new Guard(who, service, reason -> setAside(service, reason)));
        changed(services.add(service));
    }

    private <S> void remove(List<S> services, S service) {
        changed(services.remove(service));
        Optional.ofNullable(guards.remove(service)).flatMap(Guard::whySetAside).ifPresent(notices::withdraw);
    }

    /** Leaves out a service that has failed, until its bundle registers it again. */
    private void setAside(Object service, Text reason) {
        notices.warn(reason);
        Stream.of(views, menus, toolbars, overlays, perspectives)
                .forEach(services -> changed(services.remove(service)));
    }

    private void changed(boolean really) {
        if (really) {
            listeners.tell(Runnable::run);
        }
    }
}
