package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Outcome;
import gomoku.study.notebook.GameFacts;
import gomoku.study.notebook.TreeEdits;
import gomoku.support.Printable;
import gomoku.ui.swt.kit.dialogs.Form;
import gomoku.ui.swt.kit.dialogs.Picker;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for the names, date, event, result and rule of the game that is studied. */
final class GameFactsDialog {
    private GameFactsDialog() {}

    static void show(Shell parent, GameFacts facts, Catalog catalog, TreeEdits edits) {
        Form form = new Form(parent, tr("Game information"));
        Text black = form.field(tr("&Black"), "", facts.black());
        Text white = form.field(tr("&White"), "", facts.white());
        Text event = form.field(tr("&Event"), "", facts.event());
        Text date = form.field(tr("&Date"), tr("Such as 2024-05-31"), facts.date());
        Picker<GameFacts.Result> result = form.picker(tr("&Result"), () -> {});
        result.offer(
                List.of(GameFacts.Result.values()),
                each -> each.outcome().map(Outcome::headline).orElse(tr("None")),
                facts.result());
        Map<String, String> rules = new LinkedHashMap<>();
        catalog.ruleSets().forEach(entry -> rules.put(entry.id(), entry.name()));
        rules.putIfAbsent(facts.ruleId(), facts.ruleId());
        Picker<String> rule = form.picker(tr("R&ule"), () -> {});
        rule.offer(List.copyOf(rules.keySet()), id -> rules.getOrDefault(id, id), facts.ruleId());
        form.explain(tr("Another rule is taken only if every line can be played under it."));
        Runnable set = () -> edits.setFacts(
                new GameFacts(typed(black), typed(white), typed(date), typed(event), result.value(), rule.value()),
                refusal -> {
                    if (form.isOpen()) {
                        refusal.ifPresentOrElse(form::complain, form::close);
                    }
                });
        form.open(tr("Set"), 's', set, black);
    }

    private static String typed(Text field) {
        return Printable.line(field.getText()).strip();
    }
}
