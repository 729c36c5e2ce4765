package gomoku.runtime.boot;

import java.io.IOException;
import java.io.InputStream;

/**
 * {@code System.in} as bundles see it. Commands run on the main thread, and may read it. To any other thread it is
 * empty, so that a bundle in the background takes no typed move and no line of a protocol.
 */
final class MainThreadInput extends InputStream {
    private final Thread main = Thread.currentThread();
    private final InputStream real;

    MainThreadInput(InputStream real) {
        this.real = real;
    }

    @Override
    public int read() throws IOException {
        return source().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return source().read(bytes, offset, length);
    }

    @Override
    public int available() throws IOException {
        return source().available();
    }

    private InputStream source() {
        return Thread.currentThread().equals(main) ? real : nullInputStream();
    }
}
