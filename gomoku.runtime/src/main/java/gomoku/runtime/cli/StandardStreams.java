package gomoku.runtime.cli;

import gomoku.support.Printable;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The streams of a call. */
record StandardStreams(InputStream in, PrintStream out, ErrorStream err) {
    /** The process's own streams, in UTF-8. Those of {@code System} are what bundles get, and lead elsewhere. */
    static StandardStreams ofProcess() {
        return new StandardStreams(
                new BufferedInputStream(new FileInputStream(FileDescriptor.in)),
                new PrintStream(open(FileDescriptor.out), true, StandardCharsets.UTF_8),
                new ErrorStream(open(FileDescriptor.err)));
    }

    /** Tells the user what went wrong. The text may quote a file or an argument, so it is given no control codes. */
    void printError(String message) {
        err.println("gomoku: " + Printable.lines(message));
    }

    private static OutputStream open(FileDescriptor descriptor) {
        return new BufferedOutputStream(new FileOutputStream(descriptor));
    }
}
