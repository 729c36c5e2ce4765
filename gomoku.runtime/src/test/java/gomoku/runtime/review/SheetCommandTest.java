package gomoku.runtime.review;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code gomoku sheet} and the pictures of {@code convert} in the packaged product, with a display that is not there. */
class SheetCommandTest {
    @Test
    void aSheetAndACaptionedPictureNeedNoDisplay(@TempDir Path scratch) throws IOException {
        Path file = Files.writeString(
                scratch.resolve("two.sgf"),
                "(;GM[4]SZ[15]RU[renju]AB[hh][ih][jh]AW[aa][ac][ae]PL[B])(;GM[4]SZ[15]RU[renju];B[hh])");
        Path pdf = scratch.resolve("sheet.pdf");
        Path png = scratch.resolve("part.png");
        try (Product product = Product.in(scratch).with("DISPLAY", "")) {
            Run sheet =
                    product.run("sheet", file.toString(), "h8h8", "--json", "--title", "练习", "--out", pdf.toString());
            assertThat(sheet.exitStatus()).isEqualTo(1);
            assertThat(sheet.outLines().get(0)).contains("h8h8", "\"error\"");
            assertThat(sheet.outLines().get(1)).contains("\"diagrams\":2", "\"answers\":1");
            assertThat(Files.readString(pdf, StandardCharsets.ISO_8859_1))
                    .startsWith("%PDF")
                    .contains("/Count 2");

            Run picture = product.run("convert", "h8i9", png.toString(), "--crop", "g7:j9", "--caption", "图 1");
            assertThat(picture.exitStatus()).isZero();
            BufferedImage part = ImageIO.read(png.toFile());
            assertThat(List.of(part.getWidth(), part.getHeight())).containsExactly(150 + 3 * 60, 150 + 2 * 60 + 64);
        }
    }
}
