package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.play.Conditions;
import gomoku.ui.swt.play.GameStarter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The opening protocols that are installed. One that needs other rules or another board says which, and brings them. */
public final class OpeningMenu extends ConditionsMenu {
    private record Ground(String ruleId, int size) {}

    private final Catalog catalog;
    private final BoardService boards;

    public OpeningMenu(GameStarter starter, Catalog catalog, BoardService boards) {
        super(Menu.OPENING, 100, starter);
        this.catalog = catalog;
        this.boards = boards;
    }

    @Override
    List<MenuEntry> choices(Workbench workbench) {
        GameSettings now = starter.current();
        Ground here = new Ground(now.ruleId(), now.size());
        List<MenuEntry> entries =
                new ArrayList<>(List.of(entry(workbench, Conditions.noOpening(), Optional.empty(), here)));
        for (Catalog.Entry opening : catalog.openings(now.ruleId(), now.size())) {
            Optional<Ground> ground = opening.problem().isEmpty() ? Optional.of(here) : groundFor(opening, here);
            String label = ground.map(there -> label(opening, here, there)).orElse(opening.name());
            entries.add(entry(workbench, label, Optional.of(opening.id()), ground.orElse(here))
                    .withDescription(opening.summary())
                    .enabledIf(ground.isPresent()));
        }
        return entries;
    }

    private MenuEntry entry(Workbench workbench, String label, Optional<String> id, Ground ground) {
        boolean current = starter.current().openingId().equals(id);
        return MenuEntry.choice(label, current, () -> {
            if (!current) {
                restart(
                        workbench,
                        tr("Change to {0}?", label),
                        next -> next.rule(ground.ruleId()).size(ground.size()).opening(id));
            }
        });
    }

    /** The rules and size that the opening suits, with as little changed as possible. */
    private Optional<Ground> groundFor(Catalog.Entry opening, Ground here) {
        return Stream.concat(Stream.of(here.size()), boards.presetSizes().stream())
                .flatMap(size -> Stream.concat(
                                Stream.of(here.ruleId()),
                                catalog.ruleSets().stream().map(Catalog.Entry::id))
                        .map(rule -> new Ground(rule, size)))
                .filter(ground -> Conditions.offers(catalog.openings(ground.ruleId(), ground.size()), opening.id()))
                .findFirst();
    }

    private String label(Catalog.Entry opening, Ground here, Ground there) {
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
