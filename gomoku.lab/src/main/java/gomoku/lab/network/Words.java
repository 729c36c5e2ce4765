package gomoku.lab.network;

import gomoku.ai.minimax.network.NetworkFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A command's arguments, taken in order. Each complaint names the one that is wrong. */
final class Words {
    private final Deque<String> left;

    Words(List<String> words) {
        left = new ArrayDeque<>(words);
    }

    String next(String name) {
        if (left.isEmpty()) {
            throw new IllegalArgumentException(name + " is missing.");
        }
        return left.remove();
    }

    /** Takes the next word if it is this one. */
    boolean skip(String word) {
        return word.equals(left.peek()) && left.remove(word);
    }

    int number(String name, int least, int most) {
        String word = next(name);
        if (!word.matches("\\d{1,10}") || Long.parseLong(word) < least || Long.parseLong(word) > most) {
            throw new IllegalArgumentException(
                    name + " must be a whole number from " + least + " to " + most + ", not " + word + ".");
        }
        return Integer.parseInt(word);
    }

    int number(String name, int least) {
        return number(name, least, Integer.MAX_VALUE);
    }

    double fraction(String name) {
        String word = next(name);
        if (!word.matches("0?\\.\\d*[1-9]\\d*")) {
            throw new IllegalArgumentException(name + " must be a decimal between 0 and 1, not " + word + ".");
        }
        return Double.parseDouble(word);
    }

    NetworkFile network(String name) throws IOException {
        Path file = Path.of(next(name));
        if (!Files.isRegularFile(file)) {
            throw new IOException("There is no file " + file + ".");
        }
        try {
            return NetworkFile.read(file);
        } catch (IOException e) {
            throw new IOException("Cannot use " + file + ": " + e.getMessage(), e);
        }
    }

    /** A file that is to be written, after work that would be lost if its folder were missing. */
    Path target(String name) throws IOException {
        Path file = Path.of(next(name));
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder) || Files.isDirectory(file)) {
            throw new IOException(name + " must be a file in a folder that exists, not " + file + ".");
        }
        return file;
    }

    /** All the words that are left, which are at least one. */
    List<String> rest(String name) {
        left.push(next(name));
        return List.copyOf(left);
    }

    void end() {
        if (!left.isEmpty()) {
            throw new IllegalArgumentException("Too many arguments: " + String.join(" ", left));
        }
    }
}
