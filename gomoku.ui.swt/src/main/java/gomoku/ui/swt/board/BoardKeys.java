package gomoku.ui.swt.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Navigation;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** The keys of the board: arrows look back, Shift and arrows point, and a typed move is played with Enter. */
final class BoardKeys {
    private static final int LONGEST_ENTRY = 12;

    private final BoardCanvas board;
    private final BoardSelection selection;
    private final Messages messages;
    private String typed = "";
    private Optional<Messages.Message> echo = Optional.empty();

    BoardKeys(BoardCanvas board, BoardSelection selection, Messages messages) {
        this.board = board;
        this.selection = selection;
        this.messages = messages;
    }

    void press(Event key) {
        if ((key.stateMask & (SWT.CTRL | SWT.ALT | SWT.COMMAND)) != 0) {
            return;
        }
        boolean shift = (key.stateMask & SWT.SHIFT) != 0;
        switch (key.keyCode) {
            case SWT.ARROW_LEFT -> arrow(shift, -1, 0, Navigation.BACK);
            case SWT.ARROW_RIGHT -> arrow(shift, 1, 0, Navigation.FORWARD);
            case SWT.ARROW_UP -> arrow(shift, 0, 1, Navigation.UP);
            case SWT.ARROW_DOWN -> arrow(shift, 0, -1, Navigation.DOWN);
            case SWT.HOME -> selection.navigate(Navigation.START);
            case SWT.END -> selection.navigate(Navigation.END);
            case SWT.DEL -> selection.navigate(Navigation.DELETE);
            case SWT.CR, SWT.KEYPAD_CR -> enter(shift);
            case SWT.BS -> type(typed.substring(0, Math.max(0, typed.length() - 1)));
            case SWT.ESC -> {
                boolean wasTyping = !typed.isEmpty();
                type("");
                board.point(Optional.empty(), false);
                if (!wasTyping) {
                    selection.navigate(Navigation.ESCAPE);
                }
            }
            default -> letter(key.character);
        }
    }

    private void arrow(boolean pointing, int columns, int rows, Navigation way) {
        if (pointing) {
            Point target =
                    board.pointer().map(point -> point.plus(columns, rows)).orElseGet(board::home);
            if (board.board().contains(target)) {
                board.point(Optional.of(target), true);
            }
        } else {
            selection.navigate(way);
        }
    }

    private void letter(char letter) {
        if (letter == ' ' && typed.isEmpty()) {
            enter(false);
        } else if ((Character.isLetterOrDigit(letter) || letter == ' ') && typed.length() < LONGEST_ENTRY) {
            type(typed + letter);
        }
    }

    private void type(String text) {
        typed = text;
        echo.ifPresent(Messages.Message::withdraw);
        echo = text.isEmpty()
                ? Optional.empty()
                : Optional.of(messages.offer(tr("Your move: {0}   (Enter plays it, Esc clears it)", text)));
        board.point(Point.parse(text).filter(board.board()::contains), true);
    }

    private void enter(boolean shift) {
        String text = typed;
        if (text.isEmpty()) {
            board.pointer().ifPresent(point -> selection.model().choose(point, shift));
            return;
        }
        type("");
        Optional<Action> action = Action.parse(text).or(() -> Action.parse("count " + text));
        if (action.isEmpty()) {
            messages.refuse(tr("\"{0}\" is not a move. Type a letter and a number, such as h8.", text));
        } else {
            selection.model().play(action.get(), shift);
        }
    }
}
