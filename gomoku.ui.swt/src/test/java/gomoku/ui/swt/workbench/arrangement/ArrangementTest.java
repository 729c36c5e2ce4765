package gomoku.ui.swt.workbench.arrangement;

import static gomoku.ui.swt.workbench.arrangement.ArrangementStore.format;
import static gomoku.ui.swt.workbench.arrangement.ArrangementStore.parse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;

class ArrangementTest {
    private static final int EM = 13;
    private static final List<Side> SIDES = List.of(Side.values());
    private static final Arrangement THREE = parse("right:100=a,b,c");
    private static final List<String> IDS = List.of("a", "b", "c", "with space", "棋,=:%");

    @Test
    void viewsAreReorderedSplitAndMoved() {
        assertThat(format(THREE.stacked("c", "a", false))).isEqualTo("right:100=c,a,b");
        assertThat(format(THREE.split("a", "a", true))).isEqualTo("right:100=b,c right:100=a");
        assertThat(format(THREE.split("b", "c", false))).isEqualTo("right:100=b right:100=a,c");
        assertThat(format(THREE.placed("b", Side.LEFT).joined("a", Side.LEFT))).isEqualTo("left:100=b,a right:100=c");
        assertThat(format(THREE.placed("a", Side.WINDOW).joined("b", Side.WINDOW)))
                .isEqualTo("right:100=c window:100=a window:100=b");
        assertThat(THREE.stacked("a", "unknown", true)).isEqualTo(THREE);
    }

    @Test
    void theStoredFormStaysReadable() {
        String stored = "left:150=tree right:100=moves,my+view below:100=log window:100=chat open=chat closed=rules"
                + " front=my+view size:left=240 size:below=180";
        Arrangement read = parse(stored);

        assertThat(read.on(Side.LEFT)).containsExactly(new Group(Side.LEFT, 150, List.of("tree")));
        assertThat(read.front(read.on(Side.RIGHT).get(0))).isEqualTo("my view");
        assertThat(read.open()).containsEntry("chat", true).containsEntry("rules", false);
        assertThat(read.sizes()).containsEntry(Side.BELOW, 180);
        assertThat(format(read)).isEqualTo(stored);
    }

    @Test
    void damagedWordsArePassedOverAndTheRestIsKept() {
        assertThat(format(parse("= ,, left:x=a top:100=b right:0=c,,c below:100=%zz size:left=-4 size:right=99999999999"
                        + " left:100=c,d \0 front= left:100")))
                .isEqualTo("left:100=d right:10=c");
    }

    @Test
    void anyMovesKeepEachViewOnceAndLeaveTheBoardItsRoom() {
        Random random = new Random(15);
        Arrangement all = Arrangement.EMPTY.withGroups(List.of(new Group(Side.RIGHT, 100, IDS)));
        for (int i = 0; i < 500; i++) {
            all = randomChange(random).apply(all);
            assertThat(all.groups().stream().flatMap(group -> group.views().stream()))
                    .containsExactlyInAnyOrderElementsOf(IDS);
            assertThat(parse(format(all))).isEqualTo(all);

            Point size = new Point(54 * EM + random.nextInt(1300), 32 * EM + random.nextInt(700));
            DockGeometry geometry = geometry(all.fitted(DockGeometry.room(size, EM)), size);
            assertThat(geometry.board().width).isGreaterThanOrEqualTo(28 * EM);
            assertThat(geometry.board().height).isGreaterThanOrEqualTo(32 * EM);
            Rectangle window = new Rectangle(0, 0, size.x, size.y);
            for (Rectangle group : geometry.groups().values()) {
                assertThat(window.union(group)).isEqualTo(window);
                assertThat(group.intersects(geometry.board())).isFalse();
                assertThat(geometry.groups().values().stream().filter(group::intersects))
                        .hasSize(1);
            }
        }
    }

    @Test
    void aDropGoesWhereThePointerIs() {
        DockGeometry geometry = geometry(THREE, new Point(1200, 800));

        assertThat(drop(geometry, 40, 300)).isEqualTo("left:100=a right:100=b,c");
        assertThat(drop(geometry, 430, 760)).isEqualTo("right:100=b,c below:100=a");
        assertThat(drop(geometry, 430, 300)).isEqualTo("right:100=b,c window:100=a");
        assertThat(drop(geometry, 1300, 300)).isEqualTo("right:100=b,c window:100=a");
        assertThat(drop(geometry, 1000, 150)).isEqualTo("right:100=a right:100=b,c");
        assertThat(drop(geometry, 1000, 700)).isEqualTo("right:100=b,c right:100=a");
        assertThat(drop(geometry, 1000, 400)).isEqualTo("right:100=a,b,c");
        assertThat(drop(geometry, 1000, 20)).isEqualTo("right:100=a,b,c");
    }

    @Test
    void everyDividerFollowsThePointer() {
        Point size = new Point(1800, 1000);
        Arrangement all = parse("left:100=a left:200=b left:100=c right:100=d below:100=e below:100=f");
        List<DockGeometry.Divider> dividers = geometry(all, size).dividers();

        assertThat(dividers).hasSize(6);
        for (int i = 0; i < dividers.size(); i++) {
            DockGeometry.Divider before = dividers.get(i);
            int to = (before.upright() ? before.bounds().x : before.bounds().y) - 40;
            Rectangle after = geometry(before.drag().apply(to).apply(all), size)
                    .dividers()
                    .get(i)
                    .bounds();
            assertThat(before.upright() ? after.x : after.y).as(before.name()).isBetween(to - 3, to + 3);
        }
    }

    private static String drop(DockGeometry geometry, int x, int y) {
        return format(geometry.dropAt("a", new Point(x, y)).apply(THREE));
    }

    private static DockGeometry geometry(Arrangement shown, Point size) {
        return new DockGeometry(
                shown, new DockGeometry.Frame(size, EM, true, width -> 100, width -> 50, "with space"::equals));
    }

    private static UnaryOperator<Arrangement> randomChange(Random random) {
        String id = IDS.get(random.nextInt(IDS.size()));
        String other = IDS.get(random.nextInt(IDS.size()));
        Side side = SIDES.get(random.nextInt(4));
        List<UnaryOperator<Arrangement>> changes = List.of(
                all -> all.placed(id, side),
                all -> all.joined(id, side),
                all -> all.stacked(id, other, random.nextBoolean()),
                all -> all.split(id, other, random.nextBoolean()),
                all -> all.withWeight(id, random.nextInt(2000)),
                all -> all.withSize(SIDES.get(random.nextInt(3)), random.nextInt(3000) - 100),
                all -> all.withOpen(id, random.nextBoolean()),
                all -> all.withFront(id));
        return changes.get(random.nextInt(changes.size()));
    }
}
