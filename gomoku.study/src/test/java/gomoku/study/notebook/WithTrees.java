package gomoku.study.notebook;

import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.rules.openings.Swap2;
import gomoku.study.WithStudy;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;

/** Writes and reads trees as text, such as "h8 (i9 j10) (h9)". */
public abstract class WithTrees extends WithStudy {
    @BeforeEach
    void addAnOpeningProtocol() {
        engine.add(new Swap2());
    }

    /** Moves are given as B[h8], and labels as LB[h8:A]. */
    protected GameRecord sgf(String rootAndMoves) {
        return records.readText(sgfText(rootAndMoves), ReadOptions.DEFAULTS)
                .value()
                .get(0)
                .record();
    }

    protected static String sgfText(String rootAndMoves) {
        String text = Pattern.compile("(?<=\\[)([a-o])([0-9]+)(?=[]:])")
                .matcher(rootAndMoves)
                .replaceAll(point -> point.group(1) + (char) ('a' + 15 - Integer.parseInt(point.group(2))));
        return "(;GM[4]SZ[15]" + (text.contains("RU[") ? "" : "RU[renju]") + text + ")";
    }

    protected String tree() {
        return textOf(study.notebook().tree().children());
    }

    private static String textOf(List<Node> lines) {
        return lines.stream()
                .map(node -> (node + " " + textOf(node.children())).strip())
                .map(line -> lines.size() > 1 ? "(" + line + ")" : line)
                .collect(Collectors.joining(" "));
    }
}
