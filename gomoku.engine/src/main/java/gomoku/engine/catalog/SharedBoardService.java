package gomoku.engine.catalog;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import gomoku.api.Ruling;
import gomoku.api.app.Notices;
import gomoku.api.board.Board;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The board service that every consumer is bound to. It passes each call on to a {@link ServiceChain}. */
@Component(
        service = {BoardService.class, SharedBoardService.class},
        immediate = true,
        property = {ServiceChain.BUILT_IN, ServiceChain.FIRST})
public final class SharedBoardService implements BoardService {
    private final InstalledServices installed;
    private final BoardService builtIn;
    private final ServiceChain<BoardService> chain;
    private final Set<ChainedReferee> referees =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    @Activate
    public SharedBoardService(@Reference InstalledServices installed, @Reference Notices notices) {
        this.installed = installed;
        builtIn = new DefaultBoardService(installed);
        chain = new ServiceChain<>(builtIn, Text.of("board service"), false, notices, this::changed);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC, target = ServiceChain.SUPPLIED, updated = "addSupplied")
    public void addSupplied(BoardService service, Map<String, ?> properties) {
        chain.put(service, properties);
    }

    public void removeSupplied(Map<String, ?> properties) {
        chain.remove(properties);
    }

    @Override
    public List<Integer> presetSizes() {
        return chain.call(service -> service.presetSizes().stream()
                .filter(size -> size >= Board.MIN_SIZE && size <= Board.MAX_SIZE)
                .toList());
    }

    @Override
    public Ruling<Referee> referee(String ruleId, Optional<String> openingId, int size) {
        return appoint(size, service -> service.referee(ruleId, openingId, size));
    }

    @Override
    public Referee plainReferee(int size) {
        return appoint(size, service -> Ruling.accepted(service.plainReferee(size)))
                .value();
    }

    private Ruling<Referee> appoint(int size, Function<BoardService, Ruling<Referee>> lookUp) {
        if (!chain.hasSuppliedBeneath(chain.caller())) {
            return lookUp.apply(builtIn);
        }
        ChainedReferee referee = new ChainedReferee(chain, size, lookUp);
        referees.add(referee);
        return referee.checked();
    }

    private void changed() {
        referees.forEach(ChainedReferee::forget);
        installed.announceChange();
    }
}
