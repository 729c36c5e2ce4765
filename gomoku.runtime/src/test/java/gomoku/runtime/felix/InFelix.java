package gomoku.runtime.felix;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.app.Notices;
import gomoku.api.app.Plugins;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Games;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.runtime.boot.Container;
import gomoku.testkit.Await;
import gomoku.testkit.product.Product;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.wiring.BundleWiring;

/** Gives each test a copy of the package, running in a real Felix in this process. */
abstract class InFelix {
    @TempDir
    Path scratch;

    Product product;
    final List<Notices.Notice> notices = new CopyOnWriteArrayList<>();
    private Container container;

    @BeforeEach
    void copyPackage() throws Exception {
        product = Product.copiedInto(scratch);
        start(Await.PATIENCE);
    }

    @AfterEach
    void stop() {
        container.close();
    }

    void restart(Duration patienceWithPlugins) throws Exception {
        stop();
        start(patienceWithPlugins);
    }

    void start(Duration patienceWithPlugins) throws Exception {
        Map<String, String> properties = new HashMap<>(product.shareApiWithCaller());
        properties.put("gomoku.plugins.patience", Long.toString(patienceWithPlugins.toMillis()));
        container = new Container(product.folder(), product.home(), properties);
        container.start(false);
        service(Notices.class).subscribe(notices::add);
        Await.until("the plug-ins", () -> plugins().jars().stream().anyMatch(Plugins.Jar::canBeDisabled));
    }

    /** The best, as a component would get it. */
    <T> T service(Class<T> type) {
        return services(type).get(0);
    }

    <T> List<T> services(Class<T> type) {
        // All of them, since the runtime bundle's classes are also on this class path, and would not match.
        BundleContext context = container.context();
        try {
            return Stream.of(context.getAllServiceReferences(type.getName(), null))
                    .sorted(Comparator.reverseOrder())
                    .map(reference -> type.cast(context.getService(reference)))
                    .toList();
        } catch (InvalidSyntaxException noFilterWasGiven) {
            throw new AssertionError(noFilterWasGiven);
        }
    }

    Plugins plugins() {
        return service(Plugins.class);
    }

    Path userJar(String name) throws IOException {
        return product.plugins().resolve(name);
    }

    Path shippedJar(String name) {
        return product.folder().resolve("plugins").resolve(name);
    }

    /** Waits until the file is listed in the wanted way. */
    Plugins.Jar awaitJar(Path file, Predicate<Plugins.Jar> wanted) {
        Predicate<Plugins.Jar> match = jar -> jar.file().equals(file) && wanted.test(jar);
        return Await.until(
                        file + " to be listed as wanted",
                        plugins()::jars,
                        jars -> jars.stream().anyMatch(match))
                .stream()
                .filter(match)
                .findAny()
                .orElseThrow();
    }

    Plugins.Jar awaitState(Path file, String state) {
        return awaitJar(file, jar -> jar.state().equals(state));
    }

    /** Waits for a notice with these words, and returns it. */
    Notices.Notice awaitNotice(String words) {
        return Await.present(
                "a notice with " + words,
                () -> notices.stream()
                        .filter(notice -> notice.text().contains(words))
                        .findFirst());
    }

    List<String> opponents() {
        return service(Catalog.class).opponents("freestyle", 15).stream()
                .map(Catalog.Entry::id)
                .toList();
    }

    WeakReference<ClassLoader> classLoaderOf(String symbolicName) {
        Bundle bundle = Stream.of(container.context().getBundles())
                .filter(candidate -> symbolicName.equals(candidate.getSymbolicName()))
                .findAny()
                .orElseThrow();
        return new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader());
    }

    static void awaitCollected(WeakReference<ClassLoader> loader) {
        Await.until("the old class loader to be collected", () -> {
            System.gc();
            return loader.get() == null;
        });
    }

    /** A timed game in which a person has Black, and the AI may think for as long as it likes. */
    Game gameAgainst(String ai, String rule) {
        return service(Games.class)
                .start(GameSettings.builder()
                        .rule(rule)
                        .player(Seat.SECOND, ai)
                        .timeControl(TimeControl.suddenDeath(Duration.ofHours(100)))
                        .thinkingTime(Optional.of(Duration.ofHours(1)))
                        .build())
                .value();
    }

    /** Waits for the person's turn and plays. */
    static void play(Game game, String point) {
        Snapshot due = await(game, snapshot -> snapshot.personToAct().isPresent());
        Ruling<Snapshot> played = game.act(due.personToAct().orElseThrow(), due.token(), Action.place(Point.of(point)))
                .join();
        assertThat(played.refusal()).isEmpty();
    }

    static Snapshot await(Game game, Predicate<Snapshot> wanted) {
        return Await.until("the game to move on", game::snapshot, wanted);
    }

    static Snapshot awaitStatus(Game game, Snapshot.Status status) {
        return await(game, snapshot -> snapshot.status() == status);
    }

    /** Waits until there are as many moves as in the text, and checks them. */
    static void awaitMoves(Game game, String moves) {
        List<String> expected = List.of(moves.split(" "));
        Snapshot reached = await(game, snapshot -> snapshot.state().actionCount() >= expected.size());
        assertThat(reached.state().actions()).map(Action::toString).isEqualTo(expected);
    }
}
