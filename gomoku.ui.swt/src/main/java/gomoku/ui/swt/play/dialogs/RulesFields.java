package gomoku.ui.swt.play.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.board.NamedOpening;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import gomoku.ui.swt.play.Conditions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Label;

/** The rows of a form that choose the rules, the size, the opening and the clock. */
final class RulesFields {
    private final Catalog catalog;
    private final Picker<String> rule;
    private final Picker<Integer> size;
    private final Picker<Optional<String>> opening;
    private final Optional<Picker<Optional<NamedOpening>>> practised;
    private final ClockField clock;
    private final Label ruleNote;
    private final Label openingNote;

    /** With {@code canPractise}, the game may also start from one of the named openings. */
    RulesFields(
            Form form,
            Catalog catalog,
            BoardService boards,
            GameSettings start,
            boolean canPractise,
            Runnable onChange) {
        this.catalog = catalog;
        form.caption(tr("&Rules"));
        rule = new Picker<>(form.grid(), tr("&Rules"), onChange);
        size = new Picker<>(form.grid(), tr("Board size"), onChange);
        ruleNote = form.note();
        opening = form.picker(tr("&Opening"), onChange);
        practised = canPractise ? Optional.of(practisedPicker(form, start, onChange)) : Optional.empty();
        openingNote = form.note();
        form.caption(tr("&Clock"));
        clock = new ClockField(form.grid(), start.timeControl());
        size.offer(Conditions.sizes(boards), Conditions::size, start.size());
        offer(start.ruleId(), start.openingId());
    }

    private Picker<Optional<NamedOpening>> practisedPicker(Form form, GameSettings start, Runnable onChange) {
        ((GridData) opening.control().getLayoutData()).horizontalSpan = 1;
        Picker<Optional<NamedOpening>> picker = new Picker<>(form.grid(), tr("Practise an opening"), onChange);
        picker.offer(
                Stream.concat(
                                Stream.of(Optional.<NamedOpening>empty()),
                                NamedOpening.ALL.stream().map(Optional::of))
                        .toList(),
                named -> named.map(one -> tr("From {0}", one.title())).orElse(tr("From the empty board")),
                start.practisedOpening());
        return picker;
    }

    /** Lists the rule sets that are installed now, and the openings that suit the one that is chosen. */
    void follow() {
        offer(rule.value(), opening.value());
    }

    private void offer(String ruleId, Optional<String> openingId) {
        List<Catalog.Entry> rules = catalog.ruleSets();
        List<String> ids = Conditions.ids(rules).toList();
        rule.offer(ids.isEmpty() ? List.of(ruleId) : ids, id -> Conditions.name(rules, id), ruleId);
        List<Catalog.Entry> openings = catalog.openings(rule.value(), size.value());
        opening.offer(
                Stream.concat(
                                Stream.of(Optional.<String>empty()),
                                Conditions.ids(openings).map(Optional::of))
                        .toList(),
                id -> id.map(chosen -> Conditions.name(openings, chosen)).orElse(Conditions.noOpening()),
                openingId);
        Widgets.setText(
                ruleNote,
                Conditions.find(rules, rule.value()).map(Catalog.Entry::summary).orElse(""));
        Widgets.setText(
                openingNote,
                opening.value()
                        .flatMap(id -> Conditions.find(openings, id))
                        .map(Catalog.Entry::summary)
                        .orElse(tr("Black moves first, and every stone may go anywhere.")));
    }

    /** Sets all but the clock, which is typed and so can be wrong. */
    GameSettings.Builder putInto(GameSettings.Builder game) {
        return game.rule(rule.value())
                .size(size.value())
                .opening(opening.value())
                .practisedOpening(practised.flatMap(Picker::value));
    }

    Ruling<TimeControl> clock() {
        return clock.value();
    }
}
