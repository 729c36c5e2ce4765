package gomoku.runtime.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.cli.UsageException;
import gomoku.api.options.Option;
import gomoku.api.options.OptionPages;
import gomoku.api.options.Options;
import gomoku.support.cli.Assignment;
import java.util.ArrayList;
import java.util.List;

/** Carries {@code --option NAME=VALUE} out. */
record OptionOverrides(Options options, OptionPages pages) {
    /** Sets all of them for this run, or none. */
    void apply(List<String> assignments) throws UsageException {
        List<Option<?>> declared =
                pages.pages().stream().flatMap(page -> page.options().stream()).toList();
        List<Assignment<?>> checked = new ArrayList<>();
        for (String text : assignments) {
            checked.add(
                    UsageException.unlessAccepted(Assignment.parse(text, declared, name -> unknown(name, declared))));
        }
        checked.forEach(this::override);
    }

    private <T> void override(Assignment<T> assignment) {
        options.override(assignment.option(), assignment.value());
    }

    private static String unknown(String name, List<Option<?>> declared) {
        return tr(
                "No bundle declares an option \"{0}\".{1} `gomoku options` lists them, and tells how to set those of an AI.",
                name,
                Spelling.suggestion(name, declared.stream().map(Option::key).toList()));
    }
}
