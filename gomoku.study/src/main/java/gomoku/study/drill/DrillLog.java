package gomoku.study.drill;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.support.FileErrors;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.InstantSource;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The user's answers, by position, so that they outlast any edit, turn or merge of a library. The file only grows, by a
 * line for each answer that counts. So two windows can share it, and a crash costs one line at most.
 */
public final class DrillLog {
    private static final Pattern LINE = Pattern.compile("(\\S+Z)\\s+([0-9a-f]{16})\\s+(right|missed)");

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

    /** Takes in the file. Lines that make no sense stay there, and the value is a warning about them, if there are any. */
    public Ruling<Optional<String>> read() {
        List<String> lines;
        try {
            // Bytes that are no UTF-8 become a replacement character, so damage stays within its line.
            lines = Files.exists(file)
                    ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                            .lines()
                            .toList()
                    : List.of();
        } catch (IOException e) {
            return Ruling.refused(tr("Your earlier answers in {0} cannot be read: {1}.", file, FileErrors.cause(e)));
        }
        List<Answer> answers = new ArrayList<>();
        List<Integer> damaged = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            int number = index + 1;
            // An editor may have added a byte order mark.
            String line = lines.get(index).replace("\uFEFF", "").strip();
            if (!line.isEmpty()) {
                parse(line).ifPresentOrElse(answers::add, () -> damaged.add(number));
            }
        }
        takeIn(answers);
        return Ruling.accepted(damaged.stream()
                .findFirst()
                .map(first -> trn(
                        damaged.size(),
                        "Line {2} of {1} is damaged, so one earlier answer is left out.",
                        "{0} lines of {1} are damaged and left out. The first is line {2}.",
                        file,
                        first)));
    }

    private void takeIn(List<Answer> answers) {
        Map<Long, Card> stored = new HashMap<>();
        answers.stream()
                .sorted(Comparator.comparing(Answer::time))
                .forEach(answer -> stored.put(answer.key, next(stored.get(answer.key), answer)));
        stored.forEach((key, card) ->
                cards.merge(key, card, (own, read) -> own.asked().isAfter(read.asked()) ? own : read));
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
        Matcher line = LINE.matcher(text);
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
}
