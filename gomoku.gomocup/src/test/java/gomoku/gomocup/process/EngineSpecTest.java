package gomoku.gomocup.process;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.api.Ruling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
class EngineSpecTest {
    @TempDir
    Path folder;

    @Test
    void takesItsNameFromTheFileAndForgivesPastedQuotes() throws IOException {
        Path file = file("pbrain-My Engine.exe", "#!/bin/sh", true);
        assertEquals(
                new EngineSpec("My Engine", file, List.of(), List.of()),
                EngineSpec.at(" \"" + file + "\" ").value());
    }

    @Test
    void saysWhyAFileCannotBeAnEngine() throws IOException {
        assertRefused(EngineSpec.at(""), "is missing");
        assertRefused(EngineSpec.at("a\0b"), "is not a path");
        assertRefused(EngineSpec.at(folder + "/none"), "does not exist");
        assertRefused(EngineSpec.at(folder.toString()), "is a folder");
        assertRefused(EngineSpec.at(file("plain", "#!/bin/sh", false).toString()), "chmod +x");
        assertRefused(EngineSpec.at(file("brain.exe", "MZ\0\0", false).toString()), "is a Windows program");
        assertRefused(EngineSpec.at(file("text", "echo OK", true).toString()), "must start with a #! line");
    }

    @Test
    void readsOptionsHoweverTheyAreWritten() throws IOException {
        List<String> options = List.of("max_depth=10", " INFO thread_num 2", "", "folder = a b=c", "x=1\nEND");
        assertEquals(
                List.of("max_depth 10", "thread_num 2", "folder a b=c", "x 1 END"),
                withOptions(options).value().options());
    }

    @Test
    void refusesOptionsThatCannotWork() throws IOException {
        assertRefused(withOptions(List.of("max_depth=")), "needs a key and a value");
        assertRefused(withOptions(List.of("RULE=4")), "each game sets it");
    }

    private Ruling<EngineSpec> withOptions(List<String> options) throws IOException {
        return EngineSpec.of("", file("engine", "#!/bin/sh", true).toString(), List.of(), options);
    }

    private Path file(String name, String content, boolean executable) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content);
        assertTrue(file.toFile().setExecutable(executable));
        return file;
    }

    private static void assertRefused(Ruling<EngineSpec> ruling, String reason) {
        assertTrue(ruling.refusal().contains(reason), ruling.toString());
    }
}
