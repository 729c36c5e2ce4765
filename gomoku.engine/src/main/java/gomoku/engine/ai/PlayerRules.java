package gomoku.engine.ai;

import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import gomoku.engine.catalog.InstalledServices;
import gomoku.engine.catalog.Registration;
import gomoku.support.guard.Guard;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands between one player and the rules that it plays by, so that their faults are not taken for its own. */
final class PlayerRules {
    private final InstalledServices installed;
    private final Map<String, Boolean> knownClasses = new ConcurrentHashMap<>();
    private volatile @Nullable Guard lastLent;

    PlayerRules(InstalledServices installed) {
        this.installed = installed;
    }

    /** The rule set behind its guard, unless the player could cast it to a type that the two share. */
    RuleSet lend(RuleSet rules, Class<?> player) {
        Optional<Registration<RuleSet>> registration = installed.ruleSets().of(rules);
        if (registration.isEmpty()) {
            return rules;
        }
        RuleSet bare = registration.get().service();
        if (knownClasses.computeIfAbsent(bare.getClass().getName(), name -> knows(player, bare.getClass()))) {
            return bare;
        }
        lastLent = registration.get().guard();
        return registration.get().guardedRules().orElseThrow();
    }

    /** Whether the player may be waiting for a thread of its own that the rule set has hung. */
    boolean areSetAside() {
        Guard guard = lastLent;
        return guard != null && guard.isSetAside();
    }

    /** A rule set or opening that throws when it is asked about an answer would otherwise cost the player the game. */
    void noteRefusal(Referee referee, Text refusal) {
        Stream.concat(
                        installed.ruleSets().of(referee.rules()).stream(),
                        referee.opening().flatMap(installed.openings()::of).stream())
                .forEach(plugin -> plugin.guard().setAsideIfItFailedWith(refusal));
    }

    /** So would one that throws in the player's search. */
    void noteFailure(Throwable failure) {
        Guard guard = lastLent;
        if (guard != null) {
            guard.setAsideIfItThrew(failure);
        }
    }

    private static boolean knows(Class<?> player, Class<?> rules) {
        // Without a framework every class sees every other, which then means nothing.
        return !Objects.equals(player.getClassLoader(), PlayerRules.class.getClassLoader())
                && Stream.concat(Stream.of(rules), Stream.of(rules.getInterfaces()))
                        .filter(type -> !type.equals(RuleSet.class) && type.getClassLoader() != null)
                        .anyMatch(type -> sees(player, type));
    }

    private static boolean sees(Class<?> player, Class<?> type) {
        try {
            return Class.forName(type.getName(), false, player.getClassLoader()).equals(type);
        } catch (ClassNotFoundException | LinkageError unknown) {
            return false;
        }
    }
}
