package gomoku.gomocup.host;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.options.Option;
import gomoku.api.rules.RuleSet;
import gomoku.gomocup.process.EngineLauncher;
import gomoku.gomocup.process.EngineSpec;
import gomoku.gomocup.protocol.RuleNumber;
import java.util.List;

/** An external engine among the opponents. No process starts until a player is made. */
public final class HostedEngine implements AiProvider {
    /** Unknown. This puts engines together at the end of a menu. */
    private static final int STRENGTH = 100;

    private final String id;
    private final EngineSpec spec;
    private final EngineLauncher launcher;
    private final Timeouts timeouts;

    public HostedEngine(String id, EngineSpec spec, EngineLauncher launcher) {
        this(id, spec, launcher, Timeouts.USUAL);
    }

    HostedEngine(String id, EngineSpec spec, EngineLauncher launcher, Timeouts timeouts) {
        this.timeouts = timeouts;
        this.id = id;
        this.spec = spec;
        this.launcher = launcher;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return spec.name();
    }

    @Override
    public String summary() {
        return tr("The Gomocup engine {0}", spec.program());
    }

    @Override
    public boolean supports(RuleSet rules, int size) {
        return RuleNumber.of(rules).isPresent();
    }

    @Override
    public int strength() {
        return STRENGTH;
    }

    @Override
    public boolean isExternal() {
        return true;
    }

    @Override
    public List<Option<?>> declaredOptions() {
        return InfoCommands.seatOptions(spec);
    }

    @Override
    public AiPlayer create(AiOptions options) {
        EnginePlayer player = new EnginePlayer(spec, options, launcher, timeouts);
        player.launchEarly();
        return player;
    }
}
