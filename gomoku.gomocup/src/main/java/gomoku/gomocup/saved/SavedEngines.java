package gomoku.gomocup.saved;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.AiProvider;
import gomoku.api.app.Notices;
import gomoku.api.app.Settings;
import gomoku.api.text.Text;
import gomoku.gomocup.host.HostedEngine;
import gomoku.gomocup.process.EngineLauncher;
import gomoku.gomocup.process.EngineSpec;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** The user's engines. Each is published as an AI for as long as it is on the list. */
@Component(service = SavedEngines.class, immediate = true)
public final class SavedEngines implements AutoCloseable {
    private static final String ID_PREFIX = "engine:";
    private static final String KEY_PREFIX = "gomocup.engine.";

    /** An engine with its id, which stays when the engine is edited. */
    public record Saved(String id, EngineSpec spec) {}

    private record Published(Saved engine, Subscription service) {}

    private final Map<String, Published> engines = new TreeMap<>();
    private final Function<AiProvider, Subscription> registry;
    private final Settings settings;
    private final EngineLauncher launcher;
    private final Notices notices;
    private final Subscription elsewhere;
    private boolean isClosed;

    @Activate
    public SavedEngines(
            BundleContext context,
            @Reference Settings settings,
            @Reference EngineLauncher launcher,
            @Reference Notices notices) {
        this(
                provider -> context.registerService(AiProvider.class, provider, null)::unregister,
                settings,
                launcher,
                notices);
    }

    SavedEngines(
            Function<AiProvider, Subscription> registry, Settings settings, EngineLauncher launcher, Notices notices) {
        this.registry = registry;
        this.settings = settings;
        this.launcher = launcher;
        this.notices = notices;
        catchUp();
        elsewhere = settings.follow(KEY_PREFIX, this::catchUp);
    }

    /** In the order of their ids. */
    public synchronized List<Saved> all() {
        return engines.values().stream().map(Published::engine).toList();
    }

    /** Adds an engine, with a number after its name if that is taken. */
    public synchronized Saved add(EngineSpec spec) {
        String name = spec.name();
        for (int number = 2; isTaken(name); number++) {
            name = spec.name() + " " + number;
        }
        return store(new Saved(idFor(name), spec.withName(name)));
    }

    public synchronized Ruling<Saved> change(String id, EngineSpec spec) {
        if (all().stream()
                .anyMatch(other -> !other.id().equals(id) && other.spec().name().equalsIgnoreCase(spec.name()))) {
            return Ruling.refused(tr("Another engine is already called {0}.", spec.name()));
        }
        return find(id).map(old -> old.spec().equals(spec) ? old : store(new Saved(id, spec)));
    }

    /** Takes an engine off the list. Its files stay. */
    public synchronized Ruling<Saved> remove(String id) {
        Ruling<Saved> found = find(id);
        if (found.isAccepted()) {
            settings.remove(keyOf(id));
            withdraw(id);
        }
        return found;
    }

    @Deactivate
    @Override
    public synchronized void close() {
        isClosed = true;
        elsewhere.close();
        List.copyOf(engines.keySet()).forEach(this::withdraw);
    }

    /** Makes the list what the settings say, which the command line may have changed. */
    private synchronized void catchUp() {
        if (isClosed) {
            return;
        }
        Map<String, Saved> wanted = new TreeMap<>();
        settings.startingWith(KEY_PREFIX).forEach((key, text) -> {
            String id = ID_PREFIX + key.substring(KEY_PREFIX.length());
            Ruling<EngineSpec> spec = EngineJson.read(text);
            if (spec.isAccepted()) {
                wanted.put(id, new Saved(id, spec.value()));
            } else {
                notices.warn(Text.of("The setting {0} is left out of the opponents. {1}", key, spec.refusalText()));
            }
        });
        all().stream().filter(engine -> !wanted.containsValue(engine)).forEach(engine -> withdraw(engine.id()));
        wanted.values().stream()
                .filter(engine -> !engines.containsKey(engine.id()))
                .forEach(this::publish);
    }

    private Ruling<Saved> find(String id) {
        Published found = engines.get(id);
        return found == null
                ? Ruling.refused(tr("There is no saved engine {0}.", id))
                : Ruling.accepted(found.engine());
    }

    private boolean isTaken(String name) {
        // The settings also hold the entries that could not be read, which must not be written over.
        return settings.get(keyOf(idFor(name))).isPresent()
                || all().stream().anyMatch(other -> other.spec().name().equalsIgnoreCase(name));
    }

    private Saved store(Saved engine) {
        settings.put(keyOf(engine.id()), EngineJson.write(engine.spec()));
        withdraw(engine.id());
        publish(engine);
        return engine;
    }

    private void publish(Saved engine) {
        Subscription service = registry.apply(new HostedEngine(engine.id(), engine.spec(), launcher));
        engines.put(engine.id(), new Published(engine, service));
    }

    private void withdraw(String id) {
        Published gone = engines.remove(id);
        if (gone != null) {
            gone.service().close();
        }
    }

    private static String idFor(String name) {
        String word = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return ID_PREFIX + (word.isEmpty() ? "unnamed" : word);
    }

    private static String keyOf(String id) {
        return KEY_PREFIX + id.substring(ID_PREFIX.length());
    }
}
