package gomoku.runtime.cli;

import static gomoku.api.text.Text.tr;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** A session of the Felix Gogo shell, for {@code --console}. Only such a start installs Gogo's bundles. */
record GogoShell(BundleContext context, StandardStreams streams) {
    /** Returns at the end of the input. */
    void run() throws IOException {
        ServiceReference<?> reference =
                context.getServiceReference("org.apache.felix.service.command.CommandProcessor");
        if (reference == null || context.getServiceReference("org.apache.felix.gogo.shell.Shell") == null) {
            throw new IOException(tr("The shell cannot start, because the program's console folder is incomplete."));
        }
        // By reflection, since an import could tie this bundle to a copy of Gogo among the plug-ins, which come and go.
        Object processor = context.getService(reference);
        try (AutoCloseable session = (AutoCloseable) processor
                .getClass()
                .getMethod("createSession", InputStream.class, OutputStream.class, OutputStream.class)
                .invoke(processor, streams.in(), streams.out(), streams.err())) {
            session.getClass().getMethod("execute", CharSequence.class).invoke(session, "gosh --login --noshutdown");
        } catch (Exception e) {
            throw new IOException(tr("The shell failed with {0}.", e.getCause() == null ? e : e.getCause()), e);
        }
    }
}
