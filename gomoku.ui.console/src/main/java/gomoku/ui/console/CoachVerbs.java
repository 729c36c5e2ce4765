package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.coach.Coach;
import gomoku.api.text.Text;
import gomoku.support.play.ProgressWords;
import java.util.ArrayList;
import java.util.List;

/** The commands that turn the coach on, and tell how the person is doing. */
record CoachVerbs(TerminalServices services, Console console, CurrentGame current) {
    List<Verb> verbs() {
        List<Verb> verbs = new ArrayList<>();
        services.coach()
                .ifPresent(coach -> verbs.add(new Verb(
                        "coach",
                        Text.verbatim("[on|off]"),
                        Text.of("Be warned before you ignore a four or an open three."),
                        setting -> set(coach, setting))));
        services.progress()
                .ifPresent(log -> verbs.add(Verb.bare(
                        "progress",
                        Text.of("Show your rating and your results against the computer."),
                        () -> ProgressWords.report(
                                        log.read(), current.snapshot().settings())
                                .forEach(console::say))));
        return verbs;
    }

    private void set(Coach coach, InputLine setting) {
        if (setting.tidy().matches("on|off")) {
            coach.setOn(setting.tidy().equals("on"));
        } else if (!setting.isEmpty()) {
            console.say(tr("coach takes on or off, not {0}.", setting.quoted()));
            return;
        }
        console.say(coach.isOn() ? tr("The coach is on.") : tr("The coach is off."));
    }
}
