package gomoku.records.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.MoveList;
import gomoku.api.picture.Diagram;
import gomoku.api.picture.Pictures;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Scene;
import gomoku.records.OnShelf;
import gomoku.records.Shelf;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class PicturesTest extends OnShelf {
    private static final Pictures PICTURES = new PictureService();

    @ParameterizedTest
    @ValueSource(ints = {5, 15, 25})
    void aPngShowsTheStonesAtTheHeadWithRowOneAtTheBottom(int size) throws IOException {
        GameRecord game = GameRecord.builder(size, "freestyle")
                .actions(MoveList.parse("a1 b4 d2").value())
                .head(2)
                .build();

        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(shelf.save(game, "a.png")));

        assertThat(picture.getWidth()).isEqualTo(90 + 60 * size).isEqualTo(picture.getHeight());
        assertThat(blueNear("a1", picture)).as("a black stone").isLessThan(70);
        assertThat(blueNear("b4", picture)).as("a white stone").isGreaterThan(190);
        assertThat(blueNear("d2", picture)).as("wood").isBetween(90, 160);
    }

    @Test
    void namesAndLabelsStayTextInAnSvg() throws Exception {
        GameRecord game = GameRecord.builder(15, "renju")
                .name(Seat.FIRST, "</title><script>&\u0001")
                .root(Node.EMPTY.withMarks(
                        List.of(Mark.label(Point.of("a1"), "<胜&>"), Mark.label(Point.of("a2"), "A"))))
                .build();

        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(shelf.save(game, "a.svg")));

        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).startsWith("</title><script>&");
        assertThat(svg.getElementsByTagName("text").getLength())
                .as("only what has no strokes needs a font")
                .isOne();
        assertThat(svg.getElementsByTagName("text").item(0).getTextContent()).isEqualTo("<胜&>");
    }

    @Test
    void aDiagramShowsOnlyItsPartNumberedFromTheChosenMove() throws Exception {
        Diagram diagram = Picture.diagramOf(Shelf.game("renju", "h8 a1 i8 a15 j9 o1 j10 k7"), shelf.boards())
                .withNumbers(7, 1)
                .croppedTo(Point.of("l11"), Point.of("g6"))
                .withBlackAndWhite(true);
        assertThat(diagram.numbers()).isEqualTo(Map.of(Point.of("j10"), 1, Point.of("k7"), 2));

        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(PICTURES.png(diagram)));

        assertThat(picture.getWidth()).isEqualTo(75 + 5 * 60 + 42);
        assertThat(PICTURES.pointAt(diagram, 255, 222)).isEqualTo(Point.of("j8"));
        assertThat(picture.getRGB(255 + 8, 222 + 8) & 0xFF)
                .as("the foul's cross")
                .isZero();
        assertThat(picture.getRGB(315 + 8, 222 + 8) & 0xFF).as("paper").isEqualTo(0xFF);
    }

    @Test
    void aLabelInAnotherScriptIsDrawnOrElseNamed() throws Exception {
        Function<String, Diagram> labelled = text -> Diagram.of(Scene.builder("renju", GameState.of(Position.empty(5)))
                .marks(List.of(Mark.label(Point.of("c3"), text)))
                .build());
        assertThat(PICTURES.write(labelled.apply("\u0378"), shelf.path("a.png")).value())
                .containsExactly("No font on this machine has these characters: \u0378");

        assumeTrue(Lettering.warnings(Stream.of("胜负")).isEmpty(), "a Chinese font is installed");
        assertThat(PICTURES.png(labelled.apply("胜"))).isNotEqualTo(PICTURES.png(labelled.apply("负")));
    }

    @Test
    void noLineStrikesThroughALongLabel() throws Exception {
        Diagram diagram = Diagram.of(Scene.builder("renju", GameState.of(Position.empty(5)))
                        .marks(List.of(Mark.label(Point.of("c3"), "AB"), Mark.label(Point.of("c2"), "A")))
                        .build())
                .withBlackAndWhite(true);

        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(PICTURES.png(diagram)));

        assertThat(picture.getRGB(195 + 26, 162) & 0xFF).as("beside AB").isEqualTo(0xFF);
        assertThat(picture.getRGB(195 + 26, 222) & 0xFF).as("beside A").isLessThan(0x80);
    }

    @Test
    void aSheetHasItsAnswersOnTheirOwnPageAndAnyTitleStaysText() throws Exception {
        Diagram plain = Picture.diagramOf(Shelf.game("renju", "h8 i9"), shelf.boards());
        List<Diagram> diagrams = List.of(plain, plain.withCaption("Long ".repeat(99)), plain.withAnswer(plain));

        assertThat(PICTURES.writeSheet(") >> endobj", diagrams, 2, shelf.path("a.pdf"))
                        .value())
                .isEmpty();

        String pdf = Files.readString(shelf.path("a.pdf"), StandardCharsets.ISO_8859_1);
        assertThat(pdf).contains("/Count 3").doesNotContain(") >> endobj");
        List<Integer> offsets = Pattern.compile("([0-9]{10}) 00000 n")
                .matcher(pdf)
                .results()
                .map(entry -> Integer.parseInt(entry.group(1)))
                .toList();
        assertThat(offsets).hasSize(10);
        for (int i = 0; i < offsets.size(); i++) {
            assertThat(pdf.substring(offsets.get(i))).startsWith((i + 1) + " 0 obj");
        }
    }

    @Test
    void anSvgHasAStoneForEachMoveEvenWithoutItsRuleSet() {
        String svg = shelf.saveText(Shelf.game("pente", "h8 i9 j10"), "a.svg");

        assertThat(svg.lines().filter(line -> line.contains("url(#black)"))).hasSize(2);
        assertThat(svg.lines().filter(line -> line.contains("url(#white)")))
                .singleElement()
                .asString()
                .contains("cx=\"555.0\" cy=\"435.0\"");
    }

    /** Beside the crossing, clear of the lines and of a stone's number. */
    private static int blueNear(String name, BufferedImage picture) {
        Point point = Point.of(name);
        return picture.getRGB(75 + 60 * point.column() + 15, picture.getHeight() - 75 - 60 * point.row() + 15) & 0xFF;
    }
}
