package gomoku.ui.learn;

import gomoku.api.app.Settings;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Solver;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.BackgroundTasks;
import java.util.List;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Keeps the lessons in the window while there is one, and a solver to judge them. */
@Component(service = {})
public final class LearnComponent {
    private final BackgroundTasks tasks;
    private final List<ServiceRegistration<?>> registrations;

    @Activate
    public LearnComponent(
            BundleContext context,
            @Reference Workbench workbench,
            @Reference BoardService boards,
            @Reference Solver solver,
            @Reference Settings settings) {
        tasks = new BackgroundTasks(workbench.uiThread(), workbench.messages());
        CourseSession session = new CourseSession(
                new Stars(settings),
                new CourseSession.Surroundings(boards, solver, tasks, workbench.uiThread(), workbench::refresh));
        LessonBoard board = new LessonBoard(session, workbench.messages());
        registrations = List.of(
                context.registerService(ViewProvider.class, new LessonView(session), null),
                context.registerService(ViewProvider.class, new CourseView(session), null),
                context.registerService(MenuProvider.class, new LearnMenu(session), null),
                context.registerService(OverlayProvider.class, board, null),
                context.registerService(Perspective.class, new LearnPerspective(board), null));
    }

    @Deactivate
    void stop() {
        registrations.forEach(ServiceRegistration::unregister);
        tasks.close();
    }
}
