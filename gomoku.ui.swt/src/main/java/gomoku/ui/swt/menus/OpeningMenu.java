package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.game.GameSettings;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Desk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The opening protocols that are installed. One that needs other rules or another board says which, and brings them. */
@Component(service = MenuProvider.class)
public final class OpeningMenu extends BuiltInMenu {
    private record Ground(String ruleId, int size) {}

    public OpeningMenu() {
        super(Menu.OPENING, 100);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        GameSettings now = conditions(bench);
        Catalog catalog = bench.desk().catalog();
        Ground here = new Ground(now.ruleId(), now.size());
        List<MenuEntry> entries =
                new ArrayList<>(List.of(entry(bench, Conditions.noOpening(), Optional.empty(), here)));
        for (Catalog.Entry opening : catalog.openings(now.ruleId(), now.size())) {
            Optional<Ground> ground =
                    opening.problem().isEmpty() ? Optional.of(here) : groundFor(opening, here, bench.desk());
            String label =
                    ground.map(there -> label(catalog, opening, here, there)).orElse(opening.name());
            entries.add(entry(bench, label, Optional.of(opening.id()), ground.orElse(here))
                    .enabledIf(ground.isPresent()));
        }
        return entries;
    }

    private static MenuEntry entry(Bench bench, String label, Optional<String> id, Ground ground) {
        boolean current = conditions(bench).openingId().equals(id);
        return MenuEntry.choice(label, current, () -> {
            if (!current) {
                Restart.with(
                        bench,
                        tr("Change to {0}?", label),
                        next -> next.rule(ground.ruleId()).size(ground.size()).opening(id));
            }
        });
    }

    /** The rules and size that the opening suits, with as little changed as possible. */
    private static Optional<Ground> groundFor(Catalog.Entry opening, Ground here, Desk desk) {
        Catalog catalog = desk.catalog();
        return Stream.concat(Stream.of(here.size()), desk.services().boards().presetSizes().stream())
                .flatMap(size -> Stream.concat(
                                Stream.of(here.ruleId()),
                                catalog.ruleSets().stream().map(Catalog.Entry::id))
                        .map(rule -> new Ground(rule, size)))
                .filter(ground -> Conditions.offers(catalog.openings(ground.ruleId(), ground.size()), opening.id()))
                .findFirst();
    }

    private static String label(Catalog catalog, Catalog.Entry opening, Ground here, Ground there) {
        List<String> changes = new ArrayList<>();
        if (!there.ruleId().equals(here.ruleId())) {
            changes.add(Conditions.name(catalog.ruleSets(), there.ruleId()));
        }
        if (there.size() != here.size()) {
            changes.add(Conditions.size(there.size()));
        }
        return changes.isEmpty() ? opening.name() : tr("{0} (with {1})", opening.name(), String.join(", ", changes));
    }
}
