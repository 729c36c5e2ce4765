package gomoku.api.rules;

import gomoku.api.Ruling;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that lays out boards and appoints their referees. A bundle may supply its own, with a {@code
 * service.ranking} from 1 up. The service that consumers hold stays, and passes their calls on to the best there is.
 */
@ProviderType
public interface BoardService {
    /** The sizes that menus offer first. Any size from 5 to 25 can be played. */
    List<Integer> presetSizes();

    /** A referee from the installed services, or the reason that there is none, with the ids that there are. */
    Ruling<Referee> referee(String ruleId, Optional<String> openingId, int size);

    /** A referee with no opening protocol. */
    default Ruling<Referee> referee(String ruleId, int size) {
        return referee(ruleId, Optional.empty(), size);
    }

    /** Like {@link #referee}, but never missing: it places stones and judges nothing, so that any record can be shown. */
    Referee plainReferee(int size);
}
