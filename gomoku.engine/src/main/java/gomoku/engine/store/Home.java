package gomoku.engine.store;

import gomoku.api.app.Notices;
import gomoku.api.text.Text;
import java.nio.file.Path;
import java.util.Objects;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The user's folder, and the way to tell them of trouble with it. */
@Component(service = Home.class)
public final class Home {
    private final Path folder;
    private final Notices notices;
    private final Outage outage;

    @Activate
    public Home(BundleContext context, @Reference Notices notices) {
        this(notices, Path.of(Objects.requireNonNull(context.getProperty("gomoku.home"), "gomoku.home is not set")));
    }

    private Home(Notices notices, Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
        this.notices = notices;
        outage = new Outage(this.folder, notices);
    }

    public static Home at(Path folder, Notices notices) {
        return new Home(notices, folder);
    }

    Path folder() {
        return folder;
    }

    void warn(Text text) {
        notices.warn(text);
    }

    Outage outage() {
        return outage;
    }
}
