package gomoku.runtime.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Notices;
import gomoku.api.app.Plugins;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.support.Printable;
import gomoku.support.TextTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku plugins}: the facts and the actions of the window's Plug-ins view. */
@Component
public final class PluginsCommand implements Command {
    private final PluginManager plugins;
    private final Notices notices;

    @Activate
    public PluginsCommand(@Reference PluginManager plugins, @Reference Notices notices) {
        this.plugins = plugins;
        this.notices = notices;
    }

    @Override
    public String name() {
        return "plugins";
    }

    @Override
    public String summary() {
        return tr("List the bundles, what each provides, and what failed and why.");
    }

    @Override
    public String arguments() {
        return "[verify JAR...]";
    }

    @Override
    public String details() {
        return whereJarsGo() + "\n\n"
                + tr("`verify` runs a jar without installing it, and says what to fix. It checks legal moves, the time"
                        + " limit, stopping and unloading. --rule, --opening and --size narrow the checks, and an AI"
                        + " gets 100ms a move unless --move-time is given. The jar runs with all of your rights.");
    }

    private String whereJarsGo() {
        return tr("A jar put into {0} is loaded at once, even during a game.", plugins.folder());
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("install", "JAR", tr("Copy a jar into the plug-in folder, if it works.")),
                new CommandOption("disable", "BUNDLE", tr("Stop loading a plug-in, given by bundle or file name.")),
                new CommandOption("enable", "BUNDLE", tr("Load it again.")));
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, InterruptedException {
        // In `--install a.jar b.jar`, the second is an argument.
        boolean installs = call.has("install") && !call.arguments().contains("verify");
        return call.arguments().isEmpty() || installs ? manage(call) : verify(call);
    }

    private int verify(Invocation call) throws UsageException, InterruptedException {
        List<String> words = call.arguments();
        if (!words.get(0).equals("verify")) {
            throw new UsageException(
                    tr("\"{0}\" is not understood here. To check a jar: gomoku plugins verify JAR", words.get(0)));
        }
        if (words.size() == 1) {
            throw new UsageException(tr("Name the jar to verify."));
        }
        if (options().stream().anyMatch(option -> call.has(option.name()))) {
            throw new UsageException(tr("`verify` changes nothing, so it takes no --install, --disable or --enable."));
        }
        return plugins.verify(words.subList(1, words.size()), call);
    }

    private int manage(Invocation call) {
        List<Ruling<Plugins.Jar>> changes = new ArrayList<>();
        if (call.has("install")) {
            changes.addAll(
                    plugins.installTogether(Stream.concat(call.values("install").stream(), call.arguments().stream())
                            .map(Path::of)
                            .toList()));
        }
        call.values("disable").forEach(name -> changes.add(setEnabled(name, false)));
        call.values("enable").forEach(name -> changes.add(setEnabled(name, true)));

        List<Plugins.Jar> jars = plugins.jars();
        if (call.has("json")) {
            jars.forEach(jar -> call.printJson(fields(jar)));
        } else if (changes.isEmpty()) {
            printTable(call, jars);
        } else {
            printTable(
                    call,
                    changes.stream()
                            .filter(Ruling::isAccepted)
                            .map(Ruling::value)
                            .toList());
        }
        printOtherProblems(call, jars);
        if (changes.isEmpty() && !call.has("json")) {
            call.err().println(whereJarsGo());
        }
        changes.stream().filter(Ruling::isRefused).forEach(change -> call.err().println(change.refusal()));
        return changes.stream().allMatch(Ruling::isAccepted) ? SUCCESS : INPUT_FAILED;
    }

    private Ruling<Plugins.Jar> setEnabled(String name, boolean enabled) {
        return plugins.jars().stream()
                .filter(jar ->
                        jar.bundle().orElse("").equals(name) || fileName(jar).equals(name))
                .findFirst()
                .map(jar -> plugins.setEnabled(jar, enabled))
                .orElseGet(() -> Ruling.refused(tr("There is no plug-in called {0}.", Printable.line(name))));
    }

    private static Map<String, @Nullable Object> fields(Plugins.Jar jar) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("file", jar.file());
        fields.put("bundle", jar.bundle().orElse(null));
        fields.put("version", jar.version().orElse(null));
        fields.put("name", jar.name());
        fields.put("state", jar.state());
        fields.put("provides", jar.provides());
        fields.put("error", jar.error().orElse(null));
        return fields;
    }

    private static void printTable(Invocation call, List<Plugins.Jar> jars) {
        Iterator<String> rows = TextTable.lines(
                        jars.stream()
                                .map(jar -> List.of(
                                        fileName(jar),
                                        jar.version().orElse("-"),
                                        jar.state(),
                                        String.join(", ", jar.provides())))
                                .toList(),
                        4)
                .iterator();
        Path folder = null;
        for (Plugins.Jar jar : jars) {
            if (!jar.file().resolveSibling("").equals(folder)) {
                folder = jar.file().resolveSibling("");
                call.out().println(Printable.line(folder.toString()));
            }
            call.out().println("  " + rows.next());
            jar.error().ifPresent(error -> call.out().println("      " + error));
        }
    }

    /** What is wrong with a jar belongs in the listing. */
    private void printOtherProblems(Invocation call, List<Plugins.Jar> jars) {
        notices.subscribe(notice -> {
                    if (jars.stream().flatMap(jar -> jar.error().stream()).noneMatch(notice.text()::contains)) {
                        call.err().println(notice.text());
                    }
                })
                .close();
    }

    private static String fileName(Plugins.Jar jar) {
        return Printable.line(String.valueOf(jar.file().getFileName()));
    }
}
