package specimen.boards;

import gomoku.api.Ruling;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import java.util.List;
import java.util.Optional;

/** Outranks the program's board service, and leaves all to it but one size. */
public final class NoThirteen implements BoardService {
    private final BoardService next;

    public NoThirteen(BoardService next) {
        this.next = next;
    }

    @Override
    public List<Integer> presetSizes() {
        return List.of(9, 15);
    }

    @Override
    public Ruling<Referee> referee(String ruleId, Optional<String> openingId, int size) {
        return size == 13 ? Ruling.refused("Thirteen is unlucky.") : next.referee(ruleId, openingId, size);
    }

    @Override
    public Referee plainReferee(int size) {
        return next.plainReferee(size);
    }
}
