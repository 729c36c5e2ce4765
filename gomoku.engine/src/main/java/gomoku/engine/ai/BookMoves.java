package gomoku.engine.ai;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.app.Notices;
import gomoku.api.format.RecordFile;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.support.Printable;
import gomoku.support.play.SeatBooks;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Asks a seat's book before its player is asked. Only that player's thread uses it. */
final class BookMoves {
    private final Optional<Path> file;
    private final Supplier<Optional<SeatBooks>> service;
    private final Notices notices;
    private final RandomGenerator chance;
    private final Set<Text> told = new HashSet<>();

    BookMoves(AiOptions options, Supplier<Optional<SeatBooks>> service, Notices notices) {
        this.service = service;
        this.notices = notices;
        file = options.book();
        chance =
                options.seed().isPresent() ? new SplittableRandom(options.seed().getAsLong()) : new SplittableRandom();
    }

    /** A book that cannot be used does not hold the game up: the user is told once, and the player goes on alone. */
    Optional<Action> answer(Turn turn) {
        if (file.isEmpty()) {
            return Optional.empty();
        }
        Ruling<Optional<Action>> answer = service.get()
                .map(books -> books.answer(file.get(), turn, chance))
                .orElseGet(() -> Ruling.refused(SeatBooks.missing()));
        if (answer.isRefused()) {
            if (told.add(answer.refusalText())) {
                notices.warn(Text.of("The computer plays without its book. {0}", answer.refusalText()));
            }
            return Optional.empty();
        }
        answer.value()
                .flatMap(Action::point)
                .ifPresent(point -> turn.report(Thought.about(List.of(point))
                        .book(Printable.line(RecordFile.of(file.get()).name()))
                        .build()));
        return answer.value();
    }
}
