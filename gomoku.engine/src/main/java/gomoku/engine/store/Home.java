package gomoku.engine.store;

import gomoku.api.app.Notices;
import gomoku.api.text.Text;
import gomoku.support.FileErrors;
import java.io.IOException;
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

    @Activate
    public Home(BundleContext context, @Reference Notices notices) {
        this(notices, Path.of(Objects.requireNonNull(context.getProperty("gomoku.home"), "gomoku.home is not set")));
    }

    private Home(Notices notices, Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
        this.notices = notices;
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

    void inform(Text text) {
        notices.inform(text.toString());
    }

    void cannotWrite(IOException failure) {
        warn(Text.of(
                "Games and settings cannot be saved in {0}: {1}. Play goes on, and saving resumes if that is put right.",
                folder, FileErrors.cause(failure)));
    }
}
