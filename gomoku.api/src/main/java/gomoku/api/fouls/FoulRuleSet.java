package gomoku.api.fouls;

import gomoku.api.rules.RuleSet;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A rule set whose fouls {@link RuleSet#description()} cannot say. It leaves that empty, so that an AI which knows of
 * nothing else is not misled. Register it as a {@link RuleSet}.
 */
@ConsumerType
public interface FoulRuleSet extends RuleSet {
    /** These rules as data; empty if {@link FoulRules} cannot say them either. Read it by {@link FoulRules#of(RuleSet)}. */
    Optional<FoulRules> foulRules();
}
