package gomoku.gomocup.brain;

import gomoku.api.Ruling;

/** A command that cannot be carried out. The manager is told {@code ERROR} and the message, and nothing changes. */
final class CommandException extends Exception {
    private static final long serialVersionUID = 1;

    CommandException(String reason) {
        super(reason);
    }

    static <T> T unlessAccepted(Ruling<T> ruling) throws CommandException {
        if (ruling.isRefused()) {
            throw new CommandException(ruling.refusal());
        }
        return ruling.value();
    }
}
