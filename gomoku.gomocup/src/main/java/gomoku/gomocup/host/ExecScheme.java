package gomoku.gomocup.host;

import gomoku.api.Ruling;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.AiScheme;
import gomoku.gomocup.process.EngineLauncher;
import gomoku.gomocup.process.EngineSpec;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Makes an opponent of {@code exec:PATH}. */
@Component(service = AiScheme.class)
public final class ExecScheme implements AiScheme {
    private static final String PREFIX = "exec:";

    private final EngineLauncher launcher;

    @Activate
    public ExecScheme(@Reference EngineLauncher launcher) {
        this.launcher = launcher;
    }

    @Override
    public String prefix() {
        return PREFIX;
    }

    @Override
    public Ruling<AiProvider> provide(String id) {
        return EngineSpec.at(id.substring(PREFIX.length())).map(spec -> new HostedEngine(id, spec, launcher));
    }
}
