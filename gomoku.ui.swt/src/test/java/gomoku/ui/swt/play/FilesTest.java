package gomoku.ui.swt.play;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.testkit.Await;
import gomoku.ui.swt.kit.files.Loader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FilesTest extends WithPlay {
    private static final RecordFile FILE = RecordFile.of(Path.of("game.sgf"));

    private Loader loader;

    @BeforeEach
    void makeLoader() {
        loader = new Loader(ui, messages, tasks);
    }

    @Test
    void aSlowReadingShowsItsProgressAndStopsWhenCancelled() {
        AtomicBoolean stopped = new AtomicBoolean();
        List<String> opened = new ArrayList<>();
        loader.load(
                "big.lib",
                ReadOptions.DEFAULTS,
                options -> {
                    options.progress().accept(0.42);
                    Await.until(options::isCancelled);
                    stopped.set(true);
                    return Ruling.accepted("big");
                },
                opened::add);
        await("the progress", () -> message().equals("Opening big.lib… 42%"));
        messages.current().orElseThrow().replies().get(0).action().run();
        await("the reader to stop", stopped::get);

        loader.load("small.sgf", ReadOptions.DEFAULTS, options -> Ruling.accepted("small"), opened::add);
        await("the next file", () -> !opened.isEmpty());
        assertThat(opened).containsExactly("small");
        assertThat(message()).isEmpty();
    }

    @Test
    void aRefusedFileIsNamedAndLeavesTheGameAlone() {
        beginBetweenPeople(UnaryOperator.identity());
        play("h8");
        loader.load(
                "x",
                ReadOptions.DEFAULTS,
                options -> Ruling.<GameRecord>refused("x, line 3: no."),
                record -> document.open(record, Optional.empty(), () -> {}));
        await("the message", () -> message().equals("x, line 3: no."));
        assertThat(scene().board().stoneCount()).isEqualTo(1);
    }

    @Test
    void neitherARematchNorANewGameIsSavedOverTheGameBefore() {
        starter.begin(UnaryOperator.identity());
        document.whenSaved().accept(FILE);
        play("h8");
        assertThat(document.file()).contains(FILE);
        session.send(game -> game.resign(Seat.FIRST));
        session.send(game -> game.offerRematch(Seat.FIRST));
        await("the rematch", () -> game().gameNumber() == 2);
        assertThat(document.file()).isEmpty();

        Consumer<RecordFile> slowSave = document.whenSaved();
        starter.startAgain();
        slowSave.accept(FILE);
        assertThat(document.file()).isEmpty();
    }

    @Test
    void lookingBackShowsTheCommentsAndMarksOfThatMove() {
        Mark mark = Mark.label(Point.of("i9"), "A");
        GameRecord record = GameRecord.builder(15, "freestyle")
                .root(Node.chain(List.of(
                        Node.EMPTY,
                        Node.of(Action.place(Point.of("h8"))).withComment("Usual."),
                        Node.EMPTY.withComment("Or here.").withMarks(List.of(mark)),
                        Node.of(Action.place(Point.of("h9"))))))
                .build();
        beginBetweenPeople(UnaryOperator.identity());
        document.open(record, Optional.empty(), () -> session.lookAt(1));
        await("the record", session::isLookingBack);
        assertThat(session.step().orElseThrow().comment()).isEqualTo("Usual.\n\nOr here.");
        assertThat(scene().marks()).containsExactly(mark);
        assertThat(scene().playable()).isEmpty();
        assertThat(GameStep.cut(record, 1).head()).isEqualTo(2);
    }
}
