package gomoku.arena.fairness;

import gomoku.arena.plan.MatchConditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A way to play, whose fairness is in question. */
public record GameVariant(String ruleId, int size, Optional<String> protocol) {
    /** Stands for play without an opening protocol. */
    public static final String NO_PROTOCOL = "none";

    /** Every combination, in the order of the lists. */
    public static List<GameVariant> combinations(List<String> ruleIds, List<Integer> sizes, List<String> protocols) {
        List<GameVariant> variants = new ArrayList<>();
        for (String ruleId : ruleIds) {
            for (int size : sizes) {
                for (String protocol : protocols) {
                    variants.add(
                            new GameVariant(ruleId, size, Optional.of(protocol).filter(id -> !id.equals(NO_PROTOCOL))));
                }
            }
        }
        return variants.stream().distinct().toList();
    }

    public static GameVariant of(MatchConditions conditions) {
        return new GameVariant(conditions.ruleId(), conditions.size(), conditions.protocol());
    }

    public String protocolName() {
        return protocol.orElse(NO_PROTOCOL);
    }

    /** A name such as "renju-15-rif", which is safe whatever ids a plug-in has chosen. */
    public String folderName() {
        return (ruleId + "-" + size + "-" + protocolName()).replaceAll("[^\\p{L}\\p{N}-]", "_");
    }
}
