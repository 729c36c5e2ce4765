package gomoku.rules.gomoku;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import java.util.Optional;

/** A rule set with no fouls and no passes, which its description therefore defines completely. */
abstract class LineGame implements RuleSet {
    private final String id;
    private final Text name;
    private final Text summary;
    private final Text details;
    private final FoulRules rules;

    LineGame(String id, Text name, Text summary, Text details, LineRules lines) {
        this.id = id;
        this.name = name;
        this.summary = summary;
        this.details = details;
        this.rules = FoulRules.of(lines);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return name.toString();
    }

    @Override
    public String summary() {
        return summary.toString();
    }

    @Override
    public String explanation() {
        return String.join(
                "\n\n",
                tr(
                        "Black moves first. The players take turns to put a stone on a vacant point, and stones never move. A row may run across, down or diagonally. A full board is a draw."),
                details.toString(),
                tr(
                        "A four is a row that one more stone would make a winning five, so it must be blocked at once. An open three becomes a four that is open at both ends unless it is answered. Most games are won by making two such threats with one stone."));
    }

    @Override
    public Ruling<Position> play(Position position, Move move) {
        if (move.isPass()) {
            return Ruling.refused(tr("The {0} rules do not allow a pass.", id));
        }
        return Ruling.accepted(rules.after(position, move));
    }

    @Override
    public Optional<Outcome> judge(Position setUp) {
        return rules.judge(setUp);
    }

    @Override
    public Optional<LineRules> description() {
        return Optional.of(rules.lines());
    }
}
