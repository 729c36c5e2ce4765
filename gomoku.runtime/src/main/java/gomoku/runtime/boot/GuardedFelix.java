package gomoku.runtime.boot;

import java.io.InputStream;
import java.util.Map;
import org.apache.felix.framework.Felix;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;

/** A framework that no bundle can stop or restart. Gogo's shell, for one, would do so when its input ends. */
@SuppressWarnings("unchecked") // Felix implements Bundle with raw types.
final class GuardedFelix extends Felix {
    GuardedFelix(Map<String, String> configuration) {
        super(configuration);
    }

    void shutDown() throws BundleException {
        super.stop();
    }

    @Override
    public void stop() throws BundleException {
        throw refusal();
    }

    @Override
    public void stop(int options) throws BundleException {
        throw refusal();
    }

    @Override
    public void update(@Nullable InputStream content) throws BundleException {
        throw refusal();
    }

    @Override
    public void update() throws BundleException {
        throw refusal();
    }

    private static BundleException refusal() {
        return new BundleException("The framework stops only when Gomoku ends.", BundleException.UNSUPPORTED_OPERATION);
    }
}
