package gomoku.study.drill;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.support.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.InstantSource;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's answers, by position, so that they outlast any edit, turn or merge of a library. The file only grows, by a
 * line for each answer that counts. So two windows can share it, and a crash costs one line at most.
 */
public final class DrillLog {
    private static final Pattern LINE = Pattern.compile("(\\S+Z) ([0-9a-f]{16}) (right|missed)");

    private record Answer(Instant time, long key, boolean isRight) {}

    private final Path file;
    private final InstantSource clock;
    private final Consumer<Supplier<Ruling<Path>>> writer;
    private final Map<Long, Card> cards = new ConcurrentHashMap<>();

    /** {@code writer} runs each write, and shows its refusal. */
    public DrillLog(Path home, InstantSource clock, Consumer<Supplier<Ruling<Path>>> writer) {
        file = home.resolve("drills.txt");
        this.clock = clock;
        this.writer = writer;
    }

    /** Takes in the file. A line that makes no sense is passed over, and stays there. */
    public Ruling<DrillLog> read() {
        // Any byte is a character here, so damage stays within its line.
        try (Stream<String> lines =
                Files.exists(file) ? Files.lines(file, StandardCharsets.ISO_8859_1) : Stream.empty()) {
            Map<Long, Card> stored = new HashMap<>();
            lines.flatMap(line -> parse(line).stream())
                    .sorted(Comparator.comparing(Answer::time))
                    .forEach(answer -> stored.put(answer.key, next(stored.get(answer.key), answer)));
            stored.forEach((key, card) ->
                    cards.merge(key, card, (own, read) -> own.asked().isAfter(read.asked()) ? own : read));
            return Ruling.accepted(this);
        } catch (IOException e) {
            return unreadable(e);
        } catch (UncheckedIOException e) {
            return unreadable(Objects.requireNonNull(e.getCause()));
        }
    }

    Mastery mastery(long key) {
        Card card = cards.get(key);
        return card == null ? Mastery.NEW : card.mastery(clock.instant());
    }

    void note(long key, boolean isRight) {
        Answer answer = new Answer(clock.instant().truncatedTo(ChronoUnit.MILLIS), key, isRight);
        Card card = next(cards.get(key), answer);
        if (!card.equals(cards.put(key, card))) {
            writer.accept(() -> append(answer));
        }
    }

    private static Card next(@Nullable Card card, Answer answer) {
        return card == null ? Card.first(answer.isRight, answer.time) : card.after(answer.isRight, answer.time);
    }

    /** The line break comes first, so that a line which was cut off does not spoil the next. */
    private Ruling<Path> append(Answer answer) {
        String line = "\n" + answer.time + " " + HexFormat.of().toHexDigits(answer.key)
                + (answer.isRight ? " right" : " missed");
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            return Ruling.accepted(Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND));
        } catch (IOException e) {
            return Ruling.refused(tr("Your answers cannot be kept in {0}: {1}.", file, FileErrors.cause(e)));
        }
    }

    private static Optional<Answer> parse(String text) {
        Matcher line = LINE.matcher(text.strip());
        try {
            return line.matches()
                    ? Optional.of(new Answer(
                            Instant.parse(line.group(1)),
                            HexFormat.fromHexDigitsToLong(line.group(2)),
                            line.group(3).equals("right")))
                    : Optional.empty();
        } catch (DateTimeParseException damaged) {
            return Optional.empty();
        }
    }

    private Ruling<DrillLog> unreadable(IOException cause) {
        return Ruling.refused(tr("Your earlier answers in {0} cannot be read: {1}.", file, FileErrors.cause(cause)));
    }
}
