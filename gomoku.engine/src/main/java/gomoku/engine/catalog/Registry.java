package gomoku.engine.catalog;

import gomoku.api.Ruling;
import gomoku.api.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

/**
 * The services of one kind, by id. Of two with one id the earlier is used and the later waits, which lets a replacement
 * take over without a gap.
 */
public final class Registry<T> {
    private final Text kind;
    private final List<Registration<T>> items = new CopyOnWriteArrayList<>();

    Registry(Text kind) {
        this.kind = kind;
    }

    Text kind() {
        return kind;
    }

    void add(Registration<T> item) {
        items.add(item);
    }

    /** Returns the registration that it had. */
    Optional<Registration<T>> remove(T service) {
        Optional<Registration<T>> leaving = of(service);
        leaving.ifPresent(items::remove);
        return leaving;
    }

    /** A rule set is known behind its guard too. */
    @SuppressWarnings("ReferenceEquality") // A plug-in's equals is not to be trusted, or even called.
    public Optional<Registration<T>> of(T service) {
        return items.stream()
                .filter(item -> item.service() == service || item.guardedRules().orElse(null) == service)
                .findFirst();
    }

    List<Registration<T>> all() {
        Set<String> ids = new HashSet<>();
        return items.stream().filter(item -> ids.add(item.id())).toList();
    }

    public boolean holds(Registration<T> item) {
        return items.contains(item);
    }

    public Optional<Registration<T>> get(String id) {
        return items.stream().filter(item -> item.id().equals(id)).findFirst();
    }

    /** The service with that id, or a refusal that lists the ids there are. */
    public Ruling<Registration<T>> find(String id) {
        return get(id).map(Ruling::accepted)
                .orElseGet(() -> Ruling.refused(Text.of("The {0} \"{1}\" is not installed. {2}", kind, id, choices())));
    }

    /** As {@link #find}, but one that has been set aside is refused with the reason. */
    public Ruling<Registration<T>> findUsable(String id) {
        return find(id).flatMap(item ->
                item.quarantine().map(Ruling::<Registration<T>>refused).orElseGet(() -> Ruling.accepted(item)));
    }

    private Text choices() {
        String ids = all().stream().map(Registration::id).sorted().collect(Collectors.joining(", "));
        return ids.isEmpty() ? Text.of("No other is either.") : Text.of("Installed: {0}.", ids);
    }
}
