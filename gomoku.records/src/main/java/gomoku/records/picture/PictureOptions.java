package gomoku.records.picture;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.format.FormatException;
import gomoku.api.picture.Diagram;
import gomoku.api.picture.Pictures;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The options of {@code gomoku convert} that say how a picture is drawn. */
public final class PictureOptions {
    public static final List<CommandOption> ALL = List.of(
            new CommandOption("move", "N", Text.of("In a picture, show the position after that move.")),
            new CommandOption(
                    "crop", "AREA", Text.of("Show only the part between two corners, such as e5:k11, or \"stones\".")),
            new CommandOption("caption", "TEXT", Text.of("Write this under the picture.")),
            new CommandOption("number-from", "N", Text.of("Number the stones from that move on; 0 for no numbers.")),
            new CommandOption("first-number", "N", Text.of("The number that the first of them bears (default 1).")),
            CommandOption.flag("black-and-white", Text.of("Draw in black on white, for print.")));

    private static final int LARGEST_NUMBER = 9999;

    private final Invocation call;

    public PictureOptions(Invocation call) {
        this.call = call;
    }

    public boolean areGiven() {
        return ALL.stream().anyMatch(option -> call.has(option.name()));
    }

    public Ruling<List<String>> write(GameRecord game, BoardService boards, Path file) throws UsageException {
        Pictures pictures = new PictureService();
        if (pictures.types().stream().noneMatch(type -> type.suits(file.toString()))) {
            throw new UsageException(tr("{0}: The name of a picture must end in .png or .svg.", file));
        }
        try {
            return pictures.write(applyTo(Picture.diagramOf(atMove(game), boards)), file);
        } catch (FormatException e) {
            return Ruling.refused(String.valueOf(e.getMessage()));
        }
    }

    private GameRecord atMove(GameRecord game) throws UsageException {
        List<Node> line = game.root().mainLine();
        int[] depths = IntStream.range(0, line.size())
                .filter(depth -> depth == 0
                        || line.get(depth).action().filter(Action::isMove).isPresent())
                .toArray();
        OptionalInt move = call.number("move", 0, depths.length - 1);
        return move.isEmpty()
                ? game
                : game.toBuilder().head(depths[move.getAsInt()]).build();
    }

    private Diagram applyTo(Diagram plain) throws UsageException {
        int from = call.number("number-from", 0, LARGEST_NUMBER).orElse(1);
        int number = call.number("first-number", 0, LARGEST_NUMBER).orElse(1);
        Diagram diagram = (from == 0 ? plain.withoutNumbers() : plain.withNumbers(from, number))
                .withCaption(String.join("\n", call.values("caption")))
                .withBlackAndWhite(call.has("black-and-white"));
        Optional<String> area = call.value("crop");
        if (area.isEmpty()) {
            return diagram;
        }
        if (area.get().equals("stones")) {
            return diagram.cropped();
        }
        String[] names = area.get().split("[:,-]", -1);
        List<Point> corners = Stream.of(names)
                .flatMap(name -> Point.parse(name).stream())
                .filter(plain.scene().position().board()::contains)
                .toList();
        if (names.length != 2 || corners.size() != 2) {
            throw new UsageException(tr(
                    "--crop takes two points of the board, such as e5:k11, or \"stones\", not \"{0}\".", area.get()));
        }
        return diagram.croppedTo(corners.get(0), corners.get(1));
    }
}
