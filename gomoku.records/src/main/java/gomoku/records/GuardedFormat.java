package gomoku.records;

import gomoku.api.Ruling;
import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.text.Text;
import gomoku.support.guard.Guard;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** A plug-in's format behind its guard. A call's time grows with the file or the games that it is given. */
record GuardedFormat(RecordFormat plugin, FileType type, Guard guard) implements RecordFormat {
    private static final Duration PER_BYTE = Duration.ofNanos(2_000);
    private static final Duration PER_NODE = Duration.ofNanos(20_000);
    private static final Duration PER_GAME = Duration.ofMillis(20);

    private interface Work<T> {
        T run() throws FormatException, IOException;
    }

    static Ruling<GuardedFormat> of(RecordFormat plugin, Consumer<Text> onSetAside) {
        Guard guard = new Guard(Text.of("The format {0}", plugin.getClass().getName()), plugin, onSetAside);
        return guard.<FileType>callApart(Duration.ZERO, plugin::type)
                .map(type -> new GuardedFormat(plugin, type, guard));
    }

    @Override
    public Match recognise(Reading file) {
        Ruling<Match> match = guard.callApart(timeFor(file), () -> plugin.recognise(file));
        return match.isAccepted() ? match.value() : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        ask(timeFor(file), () -> {
            plugin.read(new GuardedReading(file, this));
            return true;
        });
    }

    @Override
    public List<String> leftOut(GameRecord game) throws FormatException {
        return ask(timeFor(game), () -> List.copyOf(plugin.leftOut(game)));
    }

    @Override
    public void write(List<GameRecord> games, OutputStream out) throws FormatException, IOException {
        // Going through a collection may mean replaying it, so only the first game is measured.
        call(timeFor(games.get(0)).plus(PER_GAME.multipliedBy(games.size())), () -> {
            plugin.write(games, out);
            return true;
        });
    }

    private <T> T ask(Duration extraTime, Work<T> work) throws FormatException {
        try {
            return call(extraTime, work);
        } catch (IOException undeclared) {
            throw new UncheckedIOException(undeclared);
        }
    }

    /** What the format throws is thrown again on the caller's thread, which has words for it. */
    private <T> T call(Duration extraTime, Work<T> work) throws FormatException, IOException {
        Ruling<Work<T>> outcome = guard.callApart(extraTime, () -> {
            try {
                T value = work.run();
                return () -> value;
            } catch (FormatException | IOException | RuntimeException failure) {
                return () -> {
                    throw failure;
                };
            }
        });
        if (outcome.isRefused()) {
            throw new FormatException(outcome.refusal());
        }
        return outcome.value().run();
    }

    private static Duration timeFor(Reading file) {
        return PER_BYTE.multipliedBy(file.bytes().length);
    }

    private static Duration timeFor(GameRecord game) {
        AtomicLong nodes = new AtomicLong();
        game.root().forEach(node -> nodes.incrementAndGet());
        return PER_NODE.multipliedBy(nodes.get());
    }

    /** Also guards the parsers that the format leaves for later. */
    private record GuardedReading(Reading file, GuardedFormat format) implements Reading {
        @Override
        public String fileName() {
            return file.fileName();
        }

        @Override
        public byte[] bytes() {
            return file.bytes();
        }

        @Override
        public String text() {
            return file.text();
        }

        @Override
        public ReadOptions options() {
            return file.options();
        }

        @Override
        public void progress(double fraction) throws FormatException {
            file.progress(fraction);
        }

        @Override
        public void add(GameRecord game, List<String> ruleHints, List<String> warnings) {
            file.add(game, ruleHints, warnings);
        }

        @Override
        public void defer(Parser game) {
            file.defer(guarded(game, format, timeFor(file)));
        }

        @Override
        public void warn(String sentence) {
            file.warn(sentence);
        }

        private static Parser guarded(Parser game, GuardedFormat format, Duration extraTime) {
            return () -> format.ask(extraTime, game::parse);
        }
    }
}
