package gomoku.engine.catalog;

import gomoku.api.Ruling;
import gomoku.api.app.Notices;
import gomoku.api.text.Text;
import gomoku.support.guard.Guard;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.osgi.framework.Constants;

/**
 * The services that bundles supply in place of one of the program's own, by ranking. Each call goes to the best one
 * there is at that moment, and to the next if that one throws or hangs.
 *
 * <p>Consumers are bound to a facade in front of the chain, which outranks everything and never leaves, so none of them
 * is restarted. A supplied service that wraps "the" service gets that facade too. A call made from within a service
 * therefore goes on beneath it, and not round in a circle.
 */
public final class ServiceChain<S> {
    /** A property of the program's own registrations. */
    public static final String BUILT_IN = "gomoku.builtin:Boolean=true";

    /** A facade's ranking. It wins a tie as well, since it is registered first. */
    public static final String FIRST = Constants.SERVICE_RANKING + ":Integer=" + Integer.MAX_VALUE;

    /** The target filter for all the other registrations. */
    public static final String SUPPLIED = "(!(gomoku.builtin=*))";

    /** A place in the chain, in the framework's order: the highest ranking first, and then the earliest. */
    record Rank(int ranking, long id) {
        static final Rank TOP = new Rank(Integer.MAX_VALUE, -1);
        static final Comparator<Rank> BEST_FIRST =
                Comparator.comparingInt(Rank::ranking).reversed().thenComparingLong(Rank::id);

        static Rank of(Map<String, ?> properties) {
            return new Rank(properties.get(Constants.SERVICE_RANKING) instanceof Integer ranking ? ranking : 0, (Long)
                    Objects.requireNonNull(properties.get(Constants.SERVICE_ID)));
        }
    }

    private record Link<S>(S service, Guard guard) {}

    private final S builtIn;
    private final boolean callsApart;
    private final Text kind;
    private final Notices notices;
    private final Runnable onChange;
    private final ConcurrentNavigableMap<Rank, Link<S>> links = new ConcurrentSkipListMap<>(Rank.BEST_FIRST);
    private final Map<Long, Text> complaints = new ConcurrentHashMap<>();
    private final ThreadLocal<Rank> caller = ThreadLocal.withInitial(() -> Rank.TOP);

    /** @param callsApart whether its callers ask in the middle of a change, where they cannot be given up */
    public ServiceChain(S builtIn, Text kind, boolean callsApart, Notices notices, Runnable onChange) {
        this.callsApart = callsApart;
        this.builtIn = builtIn;
        this.kind = kind;
        this.notices = notices;
        this.onChange = onChange;
    }

    /** Takes a service on, or moves it to the place that its new properties give it. */
    public void put(S service, Map<String, ?> properties) {
        Rank rank = Rank.of(properties);
        Text title = Text.of("The {0} {1}", kind, service.getClass().getName());
        if (rank.ranking() > 0) {
            links.put(rank, new Link<>(service, new Guard(title, service, reason -> setAside(rank, reason))));
        } else if (!(properties.get(Constants.SERVICE_RANKING) instanceof Integer)) {
            notices.warn(Text.of("{0} is not used, because it has no service.ranking of type Integer.", title));
        }
        links.keySet().removeIf(old -> old.id() == rank.id() && !old.equals(rank));
        onChange.run();
    }

    public void remove(Map<String, ?> properties) {
        long id = Rank.of(properties).id();
        links.keySet().removeIf(rank -> rank.id() == id);
        Optional.ofNullable(complaints.remove(id)).ifPresent(notices::withdraw);
        onChange.run();
    }

    /** The question must also check or copy the answer, so that a bad one counts as its service's failure. */
    public <T> T call(Function<S, T> question) {
        return callBeneath(caller(), question);
    }

    /** The place of the service from within which this thread calls, or else the top. */
    Rank caller() {
        return caller.get();
    }

    boolean hasSuppliedBeneath(Rank above) {
        return links.higherKey(above) != null;
    }

    <T> T callBeneath(Rank above, Function<S, T> question) {
        Map.Entry<Rank, Link<S>> next = links.higherEntry(above);
        if (next == null) {
            return question.apply(builtIn);
        }
        Link<S> link = next.getValue();
        Callable<T> work = () -> askAt(next.getKey(), () -> question.apply(link.service()));
        Ruling<T> answer = callsApart
                ? link.guard().callApart(Duration.ZERO, work)
                : link.guard().call(work);
        if (answer.isAccepted()) {
            return answer.value();
        }
        // If the program's own service throws as well, the question was at fault and nobody is set aside.
        T fallback = callBeneath(next.getKey(), question);
        link.guard().setAside(Text.of("{0} It is set aside until it is reloaded.", answer.refusalText()));
        return fallback;
    }

    private <T> T askAt(Rank place, Supplier<T> question) {
        Rank outer = caller.get();
        caller.set(place);
        try {
            return question.get();
        } finally {
            caller.set(outer);
        }
    }

    private void setAside(Rank place, Text reason) {
        if (links.remove(place) != null) {
            complaints.put(place.id(), reason);
            notices.warn(reason);
            onChange.run();
        }
    }
}
