package gomoku.ui.swt;

import gomoku.api.app.Catalog;
import gomoku.api.app.Languages;
import gomoku.api.app.Notices;
import gomoku.api.app.Plugins;
import gomoku.api.app.Settings;
import gomoku.api.coach.Coach;
import gomoku.api.coach.ProgressLog;
import gomoku.api.format.Records;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Games;
import gomoku.api.game.SoundEffects;
import gomoku.api.net.Network;
import gomoku.api.options.Options;
import gomoku.api.picture.Pictures;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Reviewer;
import gomoku.support.play.SeatBooks;
import gomoku.ui.swt.kit.HintSource;
import gomoku.ui.swt.workbench.Contributions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** The services that the window is put together from. Only {@link Application} knows them all. */
@Component(service = Services.class)
public final class Services {
    @Reference
    Games games;

    @Reference
    Catalog catalog;

    @Reference
    BoardService boards;

    @Reference
    Autosaves autosaves;

    @Reference
    Settings settings;

    @Reference
    Options options;

    @Reference
    Notices notices;

    @Reference
    Languages languages;

    @Reference
    Contributions contributions;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Records records;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Pictures pictures;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Plugins plugins;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Network network;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable SoundEffects sound;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Coach coach;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable ProgressLog progress;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Reviewer reviewer;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable HintSource hints;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable SeatBooks books;

    final BundleContext context;
    /** Completes when the window's own bundle, or one that it cannot do without, has stopped. */
    final CompletableFuture<Void> stopped = new CompletableFuture<>();

    @Activate
    public Services(BundleContext context) {
        this.context = context;
    }

    @Deactivate
    void stop() {
        stopped.complete(null);
    }

    /** They last as long as the bundle, which stops when the window has closed. */
    <S> void register(Class<S> type, List<S> contributions) {
        contributions.forEach(service -> context.registerService(type, service, null));
    }
}
