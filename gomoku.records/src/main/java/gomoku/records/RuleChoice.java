package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.ParsedGame;
import gomoku.api.format.ReadOptions;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The rules that a game may have been played by, and where they come from.
 *
 * @param ids the likeliest first; a later one is taken if play goes on after the game is over by an earlier one
 */
record RuleChoice(Origin origin, List<String> ids) {
    enum Origin {
        USER,
        MERGE,
        FILE,
        HINT,
        ASSUMPTION
    }

    /** Play that goes on after an overline shows this rule. */
    private static final String EXACTLY_FIVE = "standard";

    static RuleChoice of(ParsedGame parsed, ReadOptions options, Predicate<String> installed) {
        List<String> hints = parsed.ruleHints().stream().filter(installed).toList();
        if (options.rule().isPresent()) {
            // Someone who asks for "caro" is content with the kind of caro that the file suggests.
            String named = options.rule().get();
            Stream<String> kinds = hints.stream().filter(id -> id.startsWith(named + "-"));
            return new RuleChoice(
                    options.isMerging() ? Origin.MERGE : Origin.USER,
                    Stream.concat(Stream.of(named), kinds).toList());
        }
        if (!parsed.record().ruleId().isEmpty()) {
            return new RuleChoice(Origin.FILE, List.of(parsed.record().ruleId()));
        }
        if (!hints.isEmpty()) {
            return new RuleChoice(Origin.HINT, hints);
        }
        Stream<String> fallback = Stream.of(EXACTLY_FIVE).filter(installed);
        return new RuleChoice(
                Origin.ASSUMPTION,
                Stream.concat(Stream.of(options.assumedRule()), fallback)
                        .distinct()
                        .toList());
    }

    /** What the user should know about the rule that was taken, given the one that the file states. */
    Optional<String> explain(String taken, String stated, UnaryOperator<String> name) {
        String likeliest = ids.get(0);
        if (!taken.equals(likeliest)) {
            return Optional.of(tr(
                    "The rule is not stored. Play goes on after the game would be over by the {0} rule, so {1} is assumed.",
                    name.apply(likeliest), name.apply(taken)));
        }
        boolean agreed = stated.isEmpty() || stated.equals(taken);
        return switch (origin) {
            case FILE -> Optional.empty();
            case MERGE ->
                agreed
                        ? Optional.empty()
                        : Optional.of(tr(
                                "The file gives the rule as {0}; it is merged under {1}.",
                                name.apply(stated), name.apply(taken)));
            case USER ->
                agreed
                        ? Optional.empty()
                        : Optional.of(tr(
                                "The file gives the rule as {0}; {1} is used, as asked.",
                                name.apply(stated), name.apply(taken)));
            case HINT ->
                Optional.of(tr("The rule is not stored; {0} is assumed, as the file suggests.", name.apply(taken)));
            case ASSUMPTION -> Optional.of(tr("The rule is not stored; {0} is assumed.", name.apply(taken)));
        };
    }
}
