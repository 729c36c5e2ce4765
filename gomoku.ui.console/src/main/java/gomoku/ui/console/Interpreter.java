package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.support.TextTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Works out what a line means: a command, an answer to a question, or a move. */
final class Interpreter {

    private record Topic(String usage, String word, String help) {
        List<String> cells() {
            return Language.current().equals(Language.ENGLISH)
                    ? List.of(usage, help)
                    : List.of(usage, Synonyms.inChinese(word), help);
        }
    }

    private final Console console;

    private final MoveVerbs moves;
    private final OfferVerbs offers;
    private final Map<String, Verb> verbs = new LinkedHashMap<>();
    private final Map<String, Verb> withheld = new HashMap<>();

    /** {@code choice} makes the commands of this kind of game out of the usual ones. */
    Interpreter(TerminalServices services, Console console, CurrentGame current, UnaryOperator<Stream<Verb>> choice) {
        this.console = console;

        moves = new MoveVerbs(services, console, current);
        offers = new OfferVerbs(console, current);
        List<Verb> usual = Stream.of(
                        moves.verbs(),
                        offers.verbs(),
                        new SetupVerbs(services, console, current).verbs(),
                        new PracticeVerbs(services, console, current).verbs(),
                        new CoachVerbs(services, console, current).verbs(),
                        new FileVerbs(services, console, current).verbs(),
                        new VersionVerbs(services, console, current).verbs(),
                        List.of(
                                Verb.bare("help", Text.of("Show this list."), this::help),
                                Verb.bare("quit", Text.of("Leave. An unfinished game is kept."), current::leave)))
                .flatMap(List::stream)
                .toList();
        choice.apply(usual.stream()).forEach(verb -> verbs.put(verb.name(), verb));
        usual.stream()
                .map(Verb::name)
                .filter(name -> !verbs.containsKey(name))
                .forEach(name -> withheld.put(
                        name,
                        new Verb(
                                name,
                                Text.verbatim("..."),
                                Text.verbatim(""),
                                rest -> console.say(tr("{0} is not available in this game.", name)))));
    }

    List<String> words() {
        return List.copyOf(verbs.keySet());
    }

    /** Whether the line should be acted on while the computer is still thinking. A move waits for its turn. */
    boolean isUrgent(InputLine line) {
        return line.point().isEmpty()
                && verb(line).filter(verb -> !verb.name().equals("hint")).isPresent();
    }

    void execute(InputLine line) {
        Optional<Verb> verb = verb(line);
        if (line.isEmpty()) {
            return;
        }
        if (verb.isEmpty() || line.point().isPresent()) {
            if (line.isYes() || line.isNo()) {
                offers.answer(line.isYes());
            } else {
                moves.play(line);
            }
        } else if (verb.get().isBare() && !line.rest().isEmpty()) {
            console.say(tr(
                    "{0} takes nothing after it, but was given {1}.",
                    verb.get().name(), line.rest().quoted()));
        } else {
            verb.get().action().accept(line.rest());
        }
    }

    private Optional<Verb> verb(InputLine line) {
        String name = Synonyms.usual(line.firstWord());
        return Optional.ofNullable(verbs.getOrDefault(name, withheld.get(name)));
    }

    private void help() {
        List<Topic> topics = new ArrayList<>(List.of(
                new Topic(tr("h8 or 8,8"), "", tr("Play a point: letter and number, or row and column.")),
                new Topic("pass", "pass", tr("Pass, where the rules allow it.")),
                new Topic("swap, stay, extend, N", "", tr("Answer an opening rule's question."))));
        verbs.values()
                .forEach(verb -> topics.add(
                        new Topic(verb.usage(), verb.name(), verb.help().toString())));
        TextTable.lines(topics.stream().map(Topic::cells).toList(), 3).forEach(row -> console.say("  " + row));
    }
}
