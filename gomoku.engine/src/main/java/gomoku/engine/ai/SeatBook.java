package gomoku.engine.ai;

import gomoku.api.Ruling;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.app.Notices;
import gomoku.api.format.RecordFile;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.support.Printable;
import gomoku.support.play.SeatBooks;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The library that is asked before a seat's player is. The game's loop names the file, and the player's thread asks. */
public final class SeatBook {
    private final Supplier<Optional<SeatBooks>> service;
    private final Notices notices;
    private final RandomGenerator chance;
    private volatile Optional<Path> file = Optional.empty();
    private volatile Optional<Path> exhausted = Optional.empty();
    private Optional<Text> told = Optional.empty();

    SeatBook(OptionalLong seed, Supplier<Optional<SeatBooks>> service, Notices notices) {
        this.service = service;
        this.notices = notices;
        chance = seed.isPresent() ? new SplittableRandom(seed.getAsLong()) : new SplittableRandom();
    }

    /** Holds from the next decision on. */
    public void use(Optional<Path> library) {
        file = library;
    }

    /** The library, if it could be read and had nothing for the latest decision. */
    public Optional<Path> exhausted() {
        return exhausted;
    }

    Optional<Action> answer(Turn turn) {
        exhausted = Optional.empty();
        return file.flatMap(library -> answer(library, turn));
    }

    /** A book that cannot be used does not hold the game up: the user is told once, and the player goes on alone. */
    private Optional<Action> answer(Path library, Turn turn) {
        Ruling<Optional<Action>> answer = service.get()
                .map(books -> books.answer(library, turn, chance))
                .orElseGet(() -> Ruling.refused(SeatBooks.missing()));
        if (answer.isRefused()) {
            if (!told.equals(Optional.of(answer.refusalText()))) {
                told = Optional.of(answer.refusalText());
                notices.warn(Text.of("The computer plays without its book. {0}", answer.refusalText()));
            }
            return Optional.empty();
        }
        told = Optional.empty();
        if (answer.value().isEmpty()) {
            exhausted = Optional.of(library);
        }
        answer.value()
                .flatMap(Action::point)
                .ifPresent(point -> turn.report(Thought.about(List.of(point))
                        .book(Printable.line(RecordFile.of(library).name()))
                        .build()));
        return answer.value();
    }
}
