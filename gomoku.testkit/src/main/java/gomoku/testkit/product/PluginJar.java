package gomoku.testkit.product;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Builds a small real bundle from source text, compiled against the package's API jar as an outsider's would be. */
public final class PluginJar {
    private static final Pattern CLASS_NAME =
            Pattern.compile("package ([\\w.]+);.*?public (?:final )?class (\\w+)", Pattern.DOTALL);
    private static final Map<String, Map<String, byte[]>> COMPILED = new ConcurrentHashMap<>();

    private final Manifest manifest = new Manifest();
    private final Map<String, byte[]> entries = new TreeMap<>();

    public PluginJar(String symbolicName, String version) {
        header("Manifest-Version", "1.0");
        header("Bundle-ManifestVersion", "2");
        header("Bundle-SymbolicName", symbolicName);
        header("Bundle-Version", version);
        header("DynamicImport-Package", "gomoku.api,gomoku.api.*,org.osgi.*");
    }

    /** Sets a manifest header. */
    public PluginJar header(String name, String value) {
        manifest.getMainAttributes().putValue(name, value);
        return this;
    }

    /** Adds a file. */
    public PluginJar entry(String path, byte[] content) {
        entries.put(path, content);
        return this;
    }

    /** Adds the source's public class as a Declarative Services component that provides the service. */
    public PluginJar component(Class<?> service, String source) {
        String name = add(source);
        String description = """
                <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="%s">
                  <implementation class="%<s"/>
                  <service><provide interface="%s"/></service>
                </scr:component>
                """.formatted(name, service.getName());
        entry("OSGI-INF/" + name + ".xml", description.getBytes(StandardCharsets.UTF_8));
        return header("Service-Component", "OSGI-INF/*.xml");
    }

    /** Adds the source's public class as the bundle's activator. */
    public PluginJar activator(String source) {
        return header("Bundle-Activator", add(source));
    }

    public byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Writes the jar as {@code cp} would: in place, over any file of that name. */
    public Path writeTo(Path file) throws IOException {
        return Files.write(file, bytes());
    }

    private String add(String source) {
        Matcher names = CLASS_NAME.matcher(source);
        if (!names.find()) {
            throw new IllegalArgumentException("The source needs a package and a public class");
        }
        entries.putAll(COMPILED.computeIfAbsent(source, text -> compile(names.group(2), text)));
        return names.group(1) + "." + names.group(2);
    }

    private static Map<String, byte[]> compile(String simpleName, String source) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileObject unit = new SimpleJavaFileObject(URI.create(simpleName + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }
        };
        String classPath = Stream.concat(Stream.of(Product.API_JAR, Path.of("lib", "felix.jar")), swtJars())
                .map(jar -> Product.built().resolve(jar).toString())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> options = List.of("-proc:none", "-source", "17", "-target", "17", "-classpath", classPath);
        StringWriter messages = new StringWriter();
        ClassCollector collector = new ClassCollector(compiler.getStandardFileManager(null, null, null));
        if (!compiler.getTask(messages, collector, null, options, null, List.of(unit))
                .call()) {
            throw new IllegalArgumentException("The plug-in does not compile:\n" + messages);
        }
        return collector.classes;
    }

    private static Stream<Path> swtJars() {
        File bundles = Product.built().resolve("bundles").toFile();
        return Stream.of(
                        Objects.requireNonNull(bundles.listFiles((folder, name) -> name.startsWith("org.eclipse.swt"))))
                .map(File::toPath);
    }

    /** Keeps the compiler's output in memory, by its path in a jar. */
    private static final class ClassCollector extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, byte[]> classes = new HashMap<>();

        ClassCollector(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            String path = className.replace('.', '/') + kind.extension;
            return new SimpleJavaFileObject(URI.create(path), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(path, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
