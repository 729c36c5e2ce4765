package gomoku.records.picture;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;

/** Puts drawn pages into a PDF file. */
final class PdfFile {
    /** The catalogue, the list of pages, the title and the hidden font come before the pages. */
    private static final int FIRST_PAGE = 5;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final List<Integer> offsets = new ArrayList<>();

    private PdfFile() {}

    static byte[] of(String title, List<PdfCanvas> pages) throws IOException {
        PdfFile file = new PdfFile();
        file.add("%PDF-1.5\n%\u00e2\u00e3\u00cf\u00d3\n");
        file.addObject("<< /Type /Catalog /Pages 2 0 R >>");
        String kids = IntStream.range(0, pages.size())
                .mapToObj(page -> (FIRST_PAGE + 2 * page) + " 0 R")
                .collect(Collectors.joining(" "));
        file.addObject("<< /Type /Pages /Kids [" + kids + "] /Count " + pages.size() + " >>");
        file.addObject("<< /Title " + PdfCanvas.string(title) + " /Producer (Gomoku) >>");
        file.addObject("<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>");
        for (PdfCanvas page : pages) {
            file.addPage(page);
        }
        file.addIndex();
        return file.out.toByteArray();
    }

    private void addPage(PdfCanvas page) throws IOException {
        addObject("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 " + PdfCanvas.WIDTH + " " + PdfCanvas.HEIGHT + "]"
                + " /Resources << /Font << /Hidden 4 0 R >> >> /Contents " + (offsets.size() + 2) + " 0 R >>");
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream packing = new DeflaterOutputStream(packed)) {
            packing.write(page.content().getBytes(StandardCharsets.US_ASCII));
        }
        addObject("<< /Filter /FlateDecode /Length " + packed.size() + " >>\nstream\n"
                + packed.toString(StandardCharsets.ISO_8859_1) + "\nendstream");
    }

    private void addIndex() {
        int start = out.size();
        int size = offsets.size() + 1;
        add("xref\n0 " + size + "\n0000000000 65535 f \n");
        offsets.forEach(offset -> add(String.format(Locale.ROOT, "%010d 00000 n \n", offset)));
        add("trailer\n<< /Size " + size + " /Root 1 0 R /Info 3 0 R >>\nstartxref\n" + start + "\n%%EOF\n");
    }

    private void addObject(String body) {
        offsets.add(out.size());
        add(offsets.size() + " 0 obj\n" + body + "\nendobj\n");
    }

    private void add(String text) {
        out.writeBytes(text.getBytes(StandardCharsets.ISO_8859_1));
    }
}
