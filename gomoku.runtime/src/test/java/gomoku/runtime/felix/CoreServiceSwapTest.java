package gomoku.runtime.felix;

import static gomoku.testkit.product.ScriptedAi.UNTIL_STOPPED;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.cli.Command;
import gomoku.api.game.Game;
import gomoku.api.game.Games;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.timer.UndoTimer;
import gomoku.testkit.Await;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.ScriptedAi;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The board service and the undo/timer service come and go during a game, as real bundles. */
class CoreServiceSwapTest extends InFelix {
    /** The ways in which a plug-in of release 1.0 could ask for the service that it wraps. */
    private static final List<String> TARGETS = List.of(
            "(objectClass=*)",
            "(!(mine=*))",
            "(!(service.ranking=*))",
            "(component.name=gomoku.engine.catalog.Boards)");

    @Test
    void boardServicesComeAndGoWhileTheAiThinksAndNoConsumerIsRestarted() throws Exception {
        awaitState(ScriptedAi.jar("guest", "1.0.0", UNTIL_STOPPED).writeTo(userJar("guest.jar")), "active");
        awaitState(consumer().writeTo(userJar("consumer.jar")), "active");
        Supplier<?> consumer = service(Supplier.class);
        Games games = service(Games.class);
        List<Command> commands = services(Command.class);
        try (Game game = gameAgainst("guest", "freestyle")) {
            play(game, "h8");
            long token = await(game, snapshot -> snapshot.thought().isPresent()).token();
            Set<Status> seen = ConcurrentHashMap.newKeySet();
            game.subscribe(snapshot -> seen.add(snapshot.status()));

            WeakReference<ClassLoader> old = new WeakReference<>(null);
            for (String target : TARGETS) {
                int size = 5 + TARGETS.indexOf(target);
                boards("return java.util.List.of(" + size + ", next.presetSizes().get(1));", target)
                        .writeTo(userJar("boards.jar"));
                Await.until(target, consumer::get, List.of(size, 19)::equals);
                awaitCollected(old);
                old = classLoaderOf("test.boards");
            }
            assertThat(game.snapshot().token()).isEqualTo(token);

            // The AI is now asked with a referee of the bundle that is about to go.
            game.takeBack(Seat.FIRST).join().value();
            token = game.redo().join().value().token();
            Files.delete(userJar("boards.jar"));
            awaitCollected(old);

            assertThat(consumer.get()).isEqualTo(List.of(15, 19));
            assertThat(game.snapshot().token()).isEqualTo(token);
            assertThat(game.snapshot().runningClock()).contains(Seat.SECOND);
            assertThat(seen).containsExactly(Status.PLAYING);
            assertThat(service(Supplier.class)).isSameAs(consumer);
            assertThat(service(Games.class)).isSameAs(games);
            assertThat(services(Command.class)).containsExactlyInAnyOrderElementsOf(commands);
        }
    }

    @Test
    void undoTimerServicesComeAndGoAndTheGameKeepsItsClocksAndHistory() throws Exception {
        awaitState(watcher().writeTo(userJar("watcher.jar")), "active");
        Supplier<?> heard = service(Supplier.class);
        try (Game game = gameAgainst("patterns", "freestyle")) {
            awaitState(timer("return next.allowance(turn).plusHours(100);").writeTo(userJar("timer.jar")), "active");
            WeakReference<ClassLoader> old = classLoaderOf("test.timer");
            assertThat(hoursAfter(game, "h8")).isEqualTo(199);

            timer("return next.allowance(turn).plusHours(200);").writeTo(userJar("timer.jar"));
            awaitCollected(old);
            old = classLoaderOf("test.timer");
            assertThat(hoursAfter(game, "a1")).isEqualTo(299);

            game.takeBack(Seat.FIRST).join().value();
            Files.delete(userJar("timer.jar"));
            awaitCollected(old);
            Snapshot redone = game.redo().join().value();

            assertThat(redone.state().actionCount()).isEqualTo(4);
            assertThat(redone.timeLeft(Seat.FIRST).map(Duration::toHours)).contains(99L);
            assertThat(heard.get()).hasToString("[OPENED, PLAYED, PLAYED, PLAYED, PLAYED, TAKEN_BACK, REDONE]");
        }
    }

    @Test
    void servicesThatThrowAreNamedAndCanBeUnloadedWhileTheGameGoesOn() throws Exception {
        String bug = "throw new IllegalStateException(\"out of order\");";
        try (Game game = gameAgainst("patterns", "freestyle")) {
            boards(bug, TARGETS.get(0)).writeTo(userJar("boards.jar"));
            awaitState(timer(bug).writeTo(userJar("timer.jar")), "active");
            awaitState(userJar("boards.jar"), "active");
            List<WeakReference<ClassLoader>> loaders =
                    List.of(classLoaderOf("test.boards"), classLoaderOf("test.timer"));

            assertThat(service(BoardService.class).presetSizes()).containsExactly(15, 19);
            assertThat(hoursAfter(game, "h8")).isEqualTo(99);

            assertThat(awaitNotice("board service boards.Mine").text()).contains("out of order");
            assertThat(awaitNotice("undo/timer service timer.Mine").text()).contains("out of order");
            Files.delete(userJar("boards.jar"));
            Files.delete(userJar("timer.jar"));
            loaders.forEach(InFelix::awaitCollected);
        }
    }

    /** What the person's clock shows once the AI has answered the move. */
    private static long hoursAfter(Game game, String point) {
        play(game, point);
        Snapshot answered = await(game, snapshot -> snapshot.personToAct().isPresent());
        return answered.timeLeft(Seat.FIRST).orElseThrow().minusMillis(1).toHours();
    }

    /** Its referees are objects of its own, and it imports what bnd would have a provider of release 1.0 import. */
    private static PluginJar boards(String presetSizes, String target) {
        return component("boards", BoardService.class, BoardService.class, target, """
                public java.util.List<Integer> presetSizes() { %s }
                public Referee plainReferee(int size) { return next.plainReferee(size); }
                public Ruling<Referee> referee(String rule, java.util.Optional<String> opening, int size) {
                    return next.referee(rule, opening, size).map(inner -> (Referee) java.lang.reflect.Proxy
                            .newProxyInstance(Mine.class.getClassLoader(), new Class<?>[] {Referee.class},
                                    (self, method, arguments) -> method.invoke(inner, arguments)));
                }""".formatted(presetSizes))
                .header("Import-Package", "gomoku.api.rules;version=\"[1.0,1.1)\"");
    }

    private static PluginJar timer(String allowance) {
        String members = "public java.time.Duration allowance(TimedTurn turn) { " + allowance + " }";
        return component("timer", UndoTimer.class, UndoTimer.class, "(!(mine=*))", members);
    }

    private static PluginJar consumer() {
        String members = "public Object get() { return next.presetSizes(); }";
        return component("consumer", Supplier.class, BoardService.class, TARGETS.get(0), members);
    }

    private static PluginJar watcher() {
        return component("watcher", Supplier.class, UndoTimer.class, TARGETS.get(0), """
                private final java.util.List<TurnEvent.Kind> kinds = new java.util.concurrent.CopyOnWriteArrayList<>();
                private Subscription subscription;
                public void activate() { subscription = next.subscribe(event -> kinds.add(event.kind())); }
                public void deactivate() { subscription.close(); }
                public Object get() { return kinds.stream().filter(kind -> !kind.name().startsWith("CLOCK")).toList(); }
                """);
    }

    /** A ranked component with a static reference, {@code next}. */
    private static PluginJar component(String name, Class<?> provides, Class<?> uses, String target, String members) {
        String source = """
                package %s;
                import gomoku.api.*;
                import gomoku.api.rules.*;
                import gomoku.api.timer.*;
                public class Mine implements %s {
                    private final %s next;
                    public Mine(%<s next) { this.next = next; }
                    %s
                }""".formatted(name, provides.getName(), uses.getName(), members);
        String description = """
                <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="%s.Mine" init="1">
                  <implementation class="%<s.Mine"/>
                  <service><provide interface="%s"/></service>
                  <property name="service.ranking" type="Integer" value="10"/>
                  <property name="mine" value="true"/>
                  <reference name="next" interface="%s" target="%s" parameter="0"/>
                </scr:component>""".formatted(name, provides.getName(), uses.getName(), target);
        return new PluginJar("test." + name, "1.0.0")
                .component(provides, source)
                .entry("OSGI-INF/" + name + ".Mine.xml", description.getBytes(StandardCharsets.UTF_8));
    }
}
