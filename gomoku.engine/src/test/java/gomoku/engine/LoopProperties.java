package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.ai.AiProvider;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Decision;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import gomoku.api.timer.UndoTimer;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.renju.Renju;
import gomoku.testkit.Hang;
import gomoku.testkit.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** Throws everything at the loop in a seeded random order, while an AI answers whenever it happens to. */
@Tag("slow")
class LoopProperties {
    private static final int SIZE = 7;
    private static final int STEPS = 150;

    @Property(tries = 40)
    void theGameAlwaysEqualsAReplayOfItsRecordAndOfItsJournal(@ForAll long seed) throws IOException {
        weather(seed, 0);
    }

    /** Each hang takes real time to be found out, so these are few. */
    @Property(tries = 6)
    void evenWhenItsPluginsHang(@ForAll long seed) throws IOException {
        weather(seed, 4);
    }

    private static void weather(long seed, int hangs) throws IOException {
        try (Scratch scratch = new Scratch();
                Storm storm = new Storm(new Random(seed), scratch.folder())) {
            for (int step = 0; step < STEPS; step++) {
                if (step * hangs % STEPS < hangs) {
                    storm.installOneThatHangs();
                }
                storm.strike();
            }
            Snapshot last = storm.calmDown();

            long token = 0;
            for (Snapshot snapshot : storm.seen) {
                assertConsistent(snapshot, storm.judge.boards());
                assertThat(snapshot.token()).isGreaterThanOrEqualTo(token);
                token = snapshot.token();
            }
            assertThat(storm.refusals).noneMatch(refusal -> refusal.contains("failed"));
            assertThat(storm.disk.silentLosses).isEmpty();
            assertThat(storm.engine.autosaves().hasUnsaved()).isFalse();
            storm.assertJournalHolds(last);
        }
    }

    private static void assertConsistent(Snapshot snapshot, BoardService boards) {
        GameRecord record = snapshot.record();
        Referee referee =
                boards.referee(record.ruleId(), record.openingId(), SIZE).value();
        assertThat(record.replay(referee).value()).isEqualTo(snapshot.state());
        snapshot.state()
                .position()
                .outcome()
                .ifPresent(shown -> assertThat(snapshot.outcome()).contains(shown));
        assertThat(snapshot.status() == Status.OVER).isEqualTo(record.result().isPresent());
        assertThat(snapshot.runningClock())
                .isEqualTo(snapshot.decision().map(Decision::seat).filter(seat -> snapshot.status() == Status.PLAYING));
    }

    private static final class Storm implements AutoCloseable {
        final List<Snapshot> seen = new CopyOnWriteArrayList<>();
        final List<String> refusals = new ArrayList<>();
        final Standalone judge;
        private final Random random;
        private final ManualTicker time = new ManualTicker();
        private final Standalone engine;
        private final Game game;
        private final FaultyDisk disk;
        private final Hang hang = new Hang();
        private final List<Supplier<Object>> kinds = List.of(Freestyle::new, Renju::new, PieRule::new, Storm::ai);
        private final Map<Integer, Object> installed = new HashMap<>();

        Storm(Random random, Path home) {
            this.random = random;
            engine = new Standalone(home, Optional.of(time));
            disk = new FaultyDisk(home, engine);
            judge = new Standalone(home, Optional.of(time)).add(new Freestyle(), new Renju(), new PieRule());
            IntStream.range(0, kinds.size()).forEach(this::replace);
            GameSettings settings = GameSettings.builder()
                    .size(SIZE)
                    .opening(Optional.of("pie").filter(id -> random.nextBoolean()))
                    .player(Seat.SECOND, "ai")
                    .timeControl(TimeControl.parse("20s+1s,10s/move").value())
                    .takeBackLimit(OptionalInt.empty())
                    .autosave(true)
                    .build();
            game = engine.games().start(settings).value();
            game.subscribe(seen::add);
            game.subscribe(disk::checkAcknowledged);
        }

        private static Puppet ai() {
            return new Puppet("ai", turn -> {
                List<Point> vacant = turn.position().board().vacantPoints();
                return vacant.get(Math.floorMod(turn.position().board().hashCode(), vacant.size()));
            });
        }

        void strike() {
            Snapshot now = game.snapshot();
            Seat seat = random.nextBoolean() ? Seat.FIRST : Seat.SECOND;
            int kind = random.nextInt(kinds.size());
            switch (random.nextInt(33)) {
                case 0, 1, 2 -> send(game.takeBack(seat));
                case 3, 4 -> send(game.redo());
                case 5 -> time.advance(Duration.ofMillis(random.nextInt(3000)));
                case 6 -> time.advance(Duration.ofMillis(random.nextInt(12_000)));
                case 7 -> Optional.ofNullable(installed.remove(kind)).ifPresent(engine::remove);
                case 8, 9, 10, 11 -> replace(installed.size() == kinds.size() ? kind : missingKind());
                case 12 -> send(random.nextInt(3) == 0 ? game.pause() : game.resume());
                case 13 -> {
                    String rule = random.nextBoolean() ? "renju" : "freestyle";
                    send(game.change(settings -> settings.rule(rule)));
                }
                case 14 -> {
                    String player = random.nextBoolean() ? "ai" : "human";
                    send(game.change(settings -> settings.player(seat, player)));
                }
                case 15 -> send(random.nextInt(4) == 0 ? game.resign(seat) : game.offerDraw(seat));
                case 16 -> send(game.offerRematch(seat));
                case 17, 18 ->
                    now.proposal()
                            .ifPresent(asked -> send(game.answer(asked.from().other(), asked, random.nextBoolean())));
                case 30, 31, 32 -> {
                    int dice = random.nextInt();
                    onGamesThread(() -> disk.strike(dice));
                }
                default -> act(now, seat);
            }
        }

        /** Puts a plug-in or a timer in place that works for a few calls, and then hangs in whichever comes next. */
        void installOneThatHangs() {
            int kind = random.nextInt(kinds.size() + 1);
            AtomicInteger callsLeft = new AtomicInteger(Integer.MAX_VALUE);
            // An AI has a minute of the game's time to start, and that time may stand still here.
            BiConsumer<String, List<Object>> step =
                    (method, arguments) -> hang.when(!method.equals("create") && callsLeft.decrementAndGet() < 0);
            Hang.impatiently(() -> {
                if (kind == kinds.size()) {
                    engine.undoTimer()
                            .addSupplied(
                                    Spy.on(UndoTimer.class, new UndoTimer() {}, step),
                                    Map.of("service.id", 1L, "service.ranking", 1));
                } else {
                    replace(kind, spyOn(kinds.get(kind).get(), step));
                }
            });
            callsLeft.set(random.nextInt(12));
        }

        private static Object spyOn(Object plugin, BiConsumer<String, List<Object>> step) {
            if (plugin instanceof RuleSet rules) {
                return Spy.on(RuleSet.class, rules, step);
            }
            return plugin instanceof AiProvider ai
                    ? Spy.on(AiProvider.class, ai, step)
                    : Spy.on(OpeningProtocol.class, (OpeningProtocol) plugin, step);
        }

        /** An action that is acknowledged has been played, and played once. */
        private void act(Snapshot before, Seat seat) {
            Action action = action(before);
            Ruling<Snapshot> reply = game.act(before.personToAct().orElse(seat), before.token(), action)
                    .join();
            refusals.add(reply.refusal());
            if (reply.isAccepted()) {
                assertThat(reply.value().state().lastAction()).contains(action);
                assertThat(reply.value().state().previous()).contains(before.state());
            }
        }

        /** Takes the AI away, so that nothing moves any more, and closes the game. */
        Snapshot calmDown() {
            Optional.ofNullable(installed.get(kinds.size() - 1)).ifPresent(engine::remove);
            send(game.pause());
            onGamesThread(disk::calmDown);
            engine.close();
            return game.snapshot();
        }

        void assertJournalHolds(Snapshot last) {
            if (last.record().root().children().isEmpty()) {
                return;
            }
            Autosaves saves = judge.autosaves();
            assertThat(last.status() == Status.OVER ? saves.recent() : saves.unfinished())
                    .map(saved -> saves.resume(saved).value().snapshot())
                    .filteredOn(resumed -> resumed.gameNumber() == last.gameNumber())
                    .singleElement()
                    .satisfies(resumed -> {
                        assertThat(resumed.state()).isEqualTo(last.state());
                        assertThat(resumed.outcome()).isEqualTo(last.outcome());
                        assertThat(resumed.score(Seat.FIRST)).isEqualTo(last.score(Seat.FIRST));
                        assertThat(resumed.record()
                                        .root()
                                        .hasSameTreeAs(last.record().root()))
                                .isTrue();
                    });
        }

        private Action action(Snapshot now) {
            List<Decision.Choice> choices =
                    now.decision().map(Decision::choices).orElse(List.of());
            return !choices.isEmpty() && random.nextInt(4) == 0
                    ? choices.get(random.nextInt(choices.size())).action()
                    : Action.place(new Point(random.nextInt(SIZE), random.nextInt(SIZE)));
        }

        private int missingKind() {
            return IntStream.range(0, kinds.size())
                    .filter(kind -> !installed.containsKey(kind))
                    .findFirst()
                    .orElseThrow();
        }

        private void replace(int kind) {
            replace(kind, kinds.get(kind).get());
        }

        private void replace(int kind, Object fresh) {
            engine.add(fresh);
            Optional.ofNullable(installed.put(kind, fresh)).ifPresent(engine::remove);
        }

        private void onGamesThread(Runnable fault) {
            send(game.change(settings -> {
                fault.run();
                return settings;
            }));
        }

        private void send(CompletableFuture<Ruling<Snapshot>> request) {
            refusals.add(request.join().refusal());
        }

        @Override
        public void close() {
            hang.close();
            engine.close();
            judge.close();
        }
    }
}
