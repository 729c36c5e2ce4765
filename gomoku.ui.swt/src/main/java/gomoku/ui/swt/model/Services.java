package gomoku.ui.swt.model;

import gomoku.api.Subscription;
import gomoku.api.ai.AiRunner;
import gomoku.api.app.Catalog;
import gomoku.api.app.Languages;
import gomoku.api.app.Notices;
import gomoku.api.app.Plugins;
import gomoku.api.app.Settings;
import gomoku.api.format.Records;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Games;
import gomoku.api.game.SoundEffects;
import gomoku.api.net.Network;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Reviewer;
import gomoku.api.study.Solver;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.ViewProvider;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The services that the window uses. Some come and go while it is open, on any thread. */
@Component(service = Services.class)
public final class Services {
    private final Games games;
    private final Catalog catalog;
    private final BoardService boards;
    private final Autosaves autosaves;
    private final Settings settings;
    private final Notices notices;
    private final AiRunner aiRunner;
    private final Languages languages;
    private final List<ViewProvider> views = new CopyOnWriteArrayList<>();
    private final List<MenuProvider> menus = new CopyOnWriteArrayList<>();
    private final List<Records> records = new CopyOnWriteArrayList<>();
    private final List<SoundEffects> sounds = new CopyOnWriteArrayList<>();
    private final List<Plugins> plugins = new CopyOnWriteArrayList<>();
    private final List<Network> networks = new CopyOnWriteArrayList<>();
    private final List<Solver> solvers = new CopyOnWriteArrayList<>();
    private final List<Reviewer> reviewers = new CopyOnWriteArrayList<>();
    private final Listeners listeners = new Listeners();
    private volatile boolean stopped;

    @Activate
    public Services(
            @Reference Games games,
            @Reference Catalog catalog,
            @Reference BoardService boards,
            @Reference Autosaves autosaves,
            @Reference Settings settings,
            @Reference Notices notices,
            @Reference AiRunner aiRunner,
            @Reference Languages languages) {
        this.games = games;
        this.catalog = catalog;
        this.boards = boards;
        this.autosaves = autosaves;
        this.settings = settings;
        this.notices = notices;
        this.aiRunner = aiRunner;
        this.languages = languages;
    }

    @Deactivate
    void stop() {
        stopped = true;
        listeners.tell();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addView(ViewProvider view) {
        views.add(view);
        listeners.tell();
    }

    public void removeView(ViewProvider view) {
        views.remove(view);
        listeners.tell();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addMenu(MenuProvider menu) {
        menus.add(menu);
        listeners.tell();
    }

    public void removeMenu(MenuProvider menu) {
        menus.remove(menu);
        listeners.tell();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addRecords(Records service) {
        records.add(service);
        listeners.tell();
    }

    public void removeRecords(Records service) {
        records.remove(service);
        listeners.tell();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addSound(SoundEffects service) {
        sounds.add(service);
        listeners.tell();
    }

    public void removeSound(SoundEffects service) {
        sounds.remove(service);
        listeners.tell();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addPlugins(Plugins service) {
        plugins.add(service);
        listeners.tell();
    }

    public void removePlugins(Plugins service) {
        plugins.remove(service);
        listeners.tell();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addNetwork(Network service) {
        networks.add(service);
        listeners.tell();
    }

    public void removeNetwork(Network service) {
        networks.remove(service);
        listeners.tell();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addSolver(Solver service) {
        solvers.add(service);
        listeners.tell();
    }

    public void removeSolver(Solver service) {
        solvers.remove(service);
        listeners.tell();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addReviewer(Reviewer service) {
        reviewers.add(service);
        listeners.tell();
    }

    public void removeReviewer(Reviewer service) {
        reviewers.remove(service);
        listeners.tell();
    }

    /** Calls the listener, on any thread, when a service has come or gone. */
    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    /** Whether the window's own bundle, or one that it cannot do without, has stopped. */
    public boolean hasStopped() {
        return stopped;
    }

    public Games games() {
        return games;
    }

    public Catalog catalog() {
        return catalog;
    }

    public BoardService boards() {
        return boards;
    }

    public Autosaves autosaves() {
        return autosaves;
    }

    public Settings settings() {
        return settings;
    }

    public Notices notices() {
        return notices;
    }

    public AiRunner aiRunner() {
        return aiRunner;
    }

    public Languages languages() {
        return languages;
    }

    public List<ViewProvider> views() {
        return List.copyOf(views);
    }

    public List<MenuProvider> menus() {
        return List.copyOf(menus);
    }

    public Optional<Records> records() {
        return records.stream().findFirst();
    }

    public Optional<SoundEffects> sound() {
        return sounds.stream().findFirst();
    }

    public Optional<Plugins> plugins() {
        return plugins.stream().findFirst();
    }

    public Optional<Network> network() {
        return networks.stream().findFirst();
    }

    public Optional<Solver> solver() {
        return solvers.stream().findFirst();
    }

    public Optional<Reviewer> reviewer() {
        return reviewers.stream().findFirst();
    }
}
