package gomoku.ui.study;

import gomoku.api.app.Catalog;
import gomoku.api.app.Settings;
import gomoku.api.format.Records;
import gomoku.api.game.Autosaves;
import gomoku.api.options.Options;
import gomoku.api.picture.Pictures;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Reviewer;
import gomoku.api.study.Solver;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import gomoku.study.analysis.AnalysisService;
import gomoku.study.proof.Prover;
import gomoku.support.Threads;
import gomoku.ui.swt.kit.HintSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** Keeps the study's contributions registered while both this bundle and the window are there. */
@Component(service = {})
public final class StudyComponent {
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(30);

    @Reference
    BoardService boards;

    @Reference
    Catalog catalog;

    @Reference
    AnalysisService analysis;

    @Reference
    Autosaves autosaves;

    @Reference
    Settings settings;

    @Reference
    Options options;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Solver solver;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Prover prover;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Reviewer reviewer;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Records records;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable Pictures pictures;

    private final Workbench workbench;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final List<ServiceRegistration<?>> registrations = new ArrayList<>();
    private boolean stopping;
    private @Nullable StudyAssembly assembly;

    @Activate
    public StudyComponent(@Reference Workbench workbench) {
        this.workbench = workbench;
    }

    @Activate
    void start(BundleContext context) {
        onUiThread(() -> open(context));
    }

    private synchronized void open(BundleContext context) {
        if (stopping) {
            return;
        }
        assembly = new StudyAssembly(
                workbench,
                new StudyServices(
                        boards,
                        catalog,
                        analysis,
                        autosaves,
                        settings,
                        options,
                        () -> Optional.ofNullable(solver),
                        () -> Optional.ofNullable(prover),
                        () -> Optional.ofNullable(reviewer),
                        () -> Optional.ofNullable(pictures),
                        () -> Optional.ofNullable(records)));
        // Once the window is gone, nothing more gets onto its thread.
        Shell shell = workbench.shell(Shell.class);
        Listener closer = event -> close();
        shell.addListener(SWT.Dispose, closer);
        var unused = closed.thenRun(() -> shell.removeListener(SWT.Dispose, closer));
        register(context, Perspective.class, assembly.perspectives());
        register(context, ViewProvider.class, assembly.views());
        register(context, MenuProvider.class, assembly.menus());
        register(context, ToolbarProvider.class, assembly.toolbars());
        register(context, OverlayProvider.class, assembly.overlays());
        register(context, HintSource.class, List.of(assembly.hints()));
    }

    private <S> void register(BundleContext context, Class<S> type, List<S> services) {
        services.forEach(service -> registrations.add(context.registerService(type, service, null)));
    }

    /** Waits, so that unsaved edits reach the disk while the formats are still there. */
    @Deactivate
    void stop() {
        if (unregister() && !closed.isDone()) {
            onUiThread(this::close);
            Threads.await(List.of(closed), TIME_TO_CLOSE);
        }
    }

    /** Tells whether the study had been opened. */
    private synchronized boolean unregister() {
        stopping = true;
        registrations.forEach(ServiceRegistration::unregister);
        return !registrations.isEmpty();
    }

    private void close() {
        try {
            if (assembly != null) {
                assembly.close();
            }
        } finally {
            assembly = null;
            closed.complete(null);
        }
    }

    private void onUiThread(Runnable task) {
        if (Display.getCurrent() == null) {
            workbench.uiThread().execute(task);
        } else {
            task.run();
        }
    }
}
