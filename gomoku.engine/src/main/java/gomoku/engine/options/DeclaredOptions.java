package gomoku.engine.options;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.app.Notices;
import gomoku.api.options.Option;
import gomoku.api.options.OptionPages;
import gomoku.api.options.OptionProvider;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.support.Listeners;
import gomoku.support.guard.Guard;
import gomoku.support.guard.GuardedListener;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Asks each provider once, as it arrives, and keeps its answer as plain values. */
@Component
public final class DeclaredOptions implements OptionPages {
    /** The same in every language. */
    private static final Comparator<Declared> ORDER = Comparator.comparingInt(Declared::order)
            .thenComparing(page -> page.name().in(Language.ENGLISH));

    private final Notices notices;
    private final Map<OptionProvider, Declared> pages = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Listeners<Runnable> listeners = new Listeners<>();

    private record Declared(Text name, int order, List<Option<?>> options) implements Page {
        @Override
        public String title() {
            return name.toString();
        }
    }

    @Activate
    public DeclaredOptions(@Reference Notices notices) {
        this.notices = notices;
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    public void addProvider(OptionProvider provider) {
        Ruling<Declared> page = new Guard(
                        Text.of("The options page of {0}", provider.getClass().getName()), provider, reason -> {})
                .callApart(
                        Duration.ZERO,
                        () -> new Declared(
                                Text.capture(provider::title), provider.order(), List.copyOf(provider.options())));
        if (page.isRefused()) {
            notices.warn(page.refusalText());
        } else if (!page.value().options().isEmpty()) {
            pages.put(provider, page.value());
            listeners.tell(Runnable::run);
        }
    }

    public void removeProvider(OptionProvider provider) {
        pages.remove(provider);
        listeners.tell(Runnable::run);
    }

    @Override
    public List<Page> pages() {
        return List.copyOf(List.copyOf(pages.values()).stream().sorted(ORDER).toList());
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        return listeners.add(GuardedListener.apart(listener, notices::warn));
    }
}
