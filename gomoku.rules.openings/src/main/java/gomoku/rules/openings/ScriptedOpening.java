package gomoku.rules.openings;

import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import java.util.Optional;

/** An opening protocol that follows a script. It suits any game in which the colours add one stone in turn. */
abstract class ScriptedOpening implements OpeningProtocol {
    private static final int LAST_DIRECTED_MOVE = 5;

    private final String id;
    private final Text name;
    private final Text summary;
    private final Text explanation;
    private final int smallestSize;

    ScriptedOpening(String id, Text name, Text summary, Text explanation, int smallestSize) {
        this.id = id;
        this.name = name;
        this.summary = summary;
        this.explanation = explanation;
        this.smallestSize = smallestSize;
    }

    /** The whole procedure, along the branch that the game has taken so far. */
    abstract Script script(GameState state);

    static boolean isExtended(GameState state) {
        return state.actions().contains(Action.EXTEND);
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
        return explanation.toString();
    }

    @Override
    public boolean suits(RuleSet rules, int size) {
        return size >= smallestSize && FoulRules.of(rules).isPresent();
    }

    @Override
    public Optional<Decision> next(GameState state) {
        return state.position().moveCount() > LAST_DIRECTED_MOVE
                ? Optional.empty()
                : script(state).next(state);
    }
}
