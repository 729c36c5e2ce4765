package gomoku.ai.minimax.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Position;
import gomoku.api.cli.PositionInputs.Input;
import gomoku.api.study.ForcedFoul;
import gomoku.api.study.Solver.DefenceList;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code solve --defences} prints. */
record DefenceReport(Input input, String kind, DefenceList replies, double millis) {
    Map<String, @Nullable Object> fields() {
        var fields = new LinkedHashMap<String, @Nullable Object>();
        fields.put("input", input.text());
        fields.put("threat", replies.threat().isWin() ? replies.threat().line() : null);
        fields.put("defences", replies.defences());
        fields.put("delays", replies.delays());
        fields.put("unknown", replies.unknown());
        fields.put("verdict", replies.threat().verdict().name().toLowerCase(Locale.ROOT));
        fields.put(
                "foul",
                OutputText.fields(ForcedFoul.in(
                        input.referee(), passed(), replies.threat().line())));
        fields.put("millis", Math.round(millis));
        fields.put("kind", kind);
        fields.put("toMove", input.state().position().toMove().id());
        fields.put("warnings", input.warnings());
        return fields;
    }

    void print(PrintStream out) {
        String attacker = passed().toMove().title();
        String name = kind.toUpperCase(Locale.ROOT);
        String finding = switch (replies.threat().verdict()) {
            case WIN ->
                tr(
                        "{0} threatens a win by {1}: {2}",
                        attacker,
                        name,
                        OutputText.line(
                                input.referee(), passed(), replies.threat().line()));
            case NONE -> tr("none: {0} threatens no {1}", attacker, name);
            case UNKNOWN -> tr("unknown: time ran out; --move-time allows more");
        };
        out.println(OutputText.heading(input) + ": " + finding + " (" + Math.round(millis) + " ms)");
        if (!replies.defences().isEmpty()) {
            out.println("  " + tr("Defences: {0}", OutputText.moves(replies.defences())));
        } else if (replies.threat().isWin() && replies.unknown().isEmpty()) {
            out.println("  " + tr("No move stops it."));
        }
        if (!replies.delays().isEmpty()) {
            out.println("  " + tr("Fours that only put it off: {0}", OutputText.moves(replies.delays())));
        }
        if (!replies.unknown().isEmpty()) {
            out.println("  " + tr("Not refuted in the time: {0}", OutputText.moves(replies.unknown())));
        }
    }

    private Position passed() {
        Position position = input.state().position();
        return position.withToMove(position.toMove().other());
    }
}
