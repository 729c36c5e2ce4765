package gomoku.api.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * What some sources export, as one line for each thing that a plug-in may rely on. A set that must not grow is a
 * single line: a closed enum's constants, a sealed type's cases, a record's components, and the methods that an
 * implementer owes. So every incompatible change takes a line away, which is all that {@link Baseline} looks for.
 */
final class Surface {
    /** In an enum's documentation, these words warn plug-ins that it may gain constants. */
    private static final String OPEN_ENUM = "Later releases may add";

    private static final Set<Modifier> PROMISED =
            Set.of(Modifier.PROTECTED, Modifier.STATIC, Modifier.FINAL, Modifier.ABSTRACT);

    final Set<String> lines = new TreeSet<>();
    final List<String> undocumented = new ArrayList<>();
    private final Elements elements;

    Surface(Path sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        var problems = new DiagnosticCollector<JavaFileObject>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
                Stream<Path> paths = Files.walk(sources)) {
            var units = files.getJavaFileObjectsFromPaths(
                    paths.filter(path -> path.toString().endsWith(".java")).toList());
            var task = (JavacTask) compiler.getTask(null, files, problems, List.of("-proc:none"), null, units);
            elements = task.getElements();
            Set<PackageElement> packages = new HashSet<>();
            task.analyze().forEach(element -> packages.add(elements.getPackageOf(element)));
            assertThat(problems.getDiagnostics()).isEmpty();
            packages.stream()
                    .filter(each -> annotation(each, "Export").isPresent())
                    .forEach(this::add);
        }
    }

    private void add(PackageElement exported) {
        String version = annotation(exported, "Version").orElseThrow().replaceAll("[^\\d.]", "");
        lines.add(exported.getQualifiedName() + Baseline.VERSION + version);
        requireComment(exported, exported.getQualifiedName().toString());
        ElementFilter.typesIn(exported.getEnclosedElements()).stream()
                .filter(Surface::isVisible)
                .forEach(this::add);
    }

    private void add(TypeElement type) {
        String role = Stream.of("ConsumerType", "ProviderType")
                .flatMap(name -> annotation(type, name).stream())
                .collect(Collectors.joining());
        String kind = type.getKind().name().toLowerCase(Locale.ROOT);
        String modifiers = type.getKind() == ElementKind.CLASS ? modifiers(type) : "";
        add(type, String.join(" ", role, modifiers, kind, typeParameters(type), closedSet(type)));
        requireComment(type, type.getQualifiedName().toString());
        if (type.getKind() == ElementKind.INTERFACE && role.isEmpty() && !isSealed(type)) {
            undocumented.add(type + ": @ConsumerType or @ProviderType");
        }
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .map(Object::toString)
                .filter(parent -> !parent.matches("none|java\\.lang\\.(Object|Record|Enum<.*)"))
                .forEach(parent -> add(type, "extends " + parent));
        type.getEnclosedElements().stream().filter(Surface::isVisible).forEach(member -> add(type, member));
    }

    private void add(TypeElement type, Element member) {
        if (member instanceof TypeElement nested) {
            add(nested);
        } else if (member instanceof VariableElement field && field.getKind().isField()) {
            Object value = field.getConstantValue();
            String constant = value == null ? "" : "= " + elements.getConstantExpression(value);
            add(type, String.join(" ", modifiers(field), field.asType().toString(), field.getSimpleName(), constant));
            requireComment(field, type + "." + field);
        } else if (member instanceof ExecutableElement method && !isImplied(type, method)) {
            boolean isConstructor = method.getKind() == ElementKind.CONSTRUCTOR;
            String modifiers = type.getKind() == ElementKind.INTERFACE
                    ? modifiers(method).replace("abstract", "")
                    : modifiers(method);
            String thrown = method.getThrownTypes().isEmpty() ? "" : "throws " + listed(method.getThrownTypes());
            String result = isConstructor ? "" : method.getReturnType().toString();
            add(type, String.join(" ", modifiers, typeParameters(method), result, signature(method), thrown));
            if (annotation(method, "Override").isEmpty()) {
                requireComment(method, type + "." + signature(method));
            }
        }
    }

    private void add(TypeElement type, String fact) {
        lines.add(type.getQualifiedName() + ": "
                + withoutPackages(fact).replaceAll(" +", " ").strip());
    }

    private String closedSet(TypeElement type) {
        if (type.getKind() == ElementKind.RECORD) {
            return "("
                    + listed(type.getRecordComponents().stream()
                            .map(part -> part.asType() + " " + part.getSimpleName())
                            .toList())
                    + ")";
        }
        if (type.getKind() == ElementKind.ENUM) {
            boolean isOpen = String.valueOf(elements.getDocComment(type))
                    .replaceAll("\\s+", " ")
                    .contains(OPEN_ENUM);
            return isOpen
                    ? "that may grow"
                    : "of "
                            + listed(type.getEnclosedElements().stream()
                                    .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                                    .toList());
        }
        if (isSealed(type)) {
            return "permits " + listed(type.getPermittedSubclasses());
        }
        if (!type.getModifiers().contains(Modifier.ABSTRACT)
                || annotation(type, "ProviderType").isPresent()) {
            return "";
        }
        return "requiring [" + listed(owedMethods(type)) + "]";
    }

    private List<String> owedMethods(TypeElement type) {
        List<ExecutableElement> all = ElementFilter.methodsIn(elements.getAllMembers(type));
        return all.stream()
                .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                .filter(method -> all.stream().noneMatch(other -> elements.overrides(other, method, type)))
                .map(Surface::signature)
                .sorted()
                .toList();
    }

    /** What the language gives every object, record or enum, and so needs no line or comment of its own. */
    private static boolean isImplied(TypeElement type, ExecutableElement method) {
        String name = method.getSimpleName().toString();
        List<String> parts = type.getRecordComponents().stream()
                .map(part -> part.asType().toString())
                .toList();
        boolean isAccessor = method.getParameters().isEmpty()
                && type.getRecordComponents().stream()
                        .anyMatch(part -> part.getSimpleName().contentEquals(name));
        return name.matches("equals|hashCode|toString")
                || (type.getKind() == ElementKind.ENUM && name.matches("values|valueOf"))
                || (type.getKind() == ElementKind.RECORD
                        && (isAccessor
                                || (name.equals("<init>") && parameters(method).equals(parts))));
    }

    private static String signature(ExecutableElement method) {
        String name = method.getKind() == ElementKind.CONSTRUCTOR
                ? "new"
                : method.getSimpleName().toString();
        String signature = name + "(" + listed(parameters(method)) + ")";
        return method.isVarArgs() ? signature.replaceFirst("\\[]\\)$", "...)") : signature;
    }

    private static List<String> parameters(ExecutableElement method) {
        return method.getParameters().stream()
                .map(parameter -> parameter.asType().toString())
                .toList();
    }

    private static String typeParameters(Parameterizable generic) {
        List<String> parameters = generic.getTypeParameters().stream()
                .map(each -> (each + " extends " + listed(each.getBounds())).replace(" extends java.lang.Object", ""))
                .toList();
        return parameters.isEmpty() ? "" : "<" + listed(parameters) + ">";
    }

    private void requireComment(Element element, String name) {
        if (Objects.requireNonNullElse(elements.getDocComment(element), "").isBlank()) {
            undocumented.add(name);
        }
    }

    private static Optional<String> annotation(Element element, String name) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals(name))
                .map(mirror -> withoutPackages(mirror.toString()))
                .findAny();
    }

    private static String modifiers(Element element) {
        return element.getModifiers().stream()
                .filter(PROMISED::contains)
                .sorted()
                .map(Modifier::toString)
                .collect(Collectors.joining(" "));
    }

    private static boolean isVisible(Element element) {
        return element.getModifiers().contains(Modifier.PUBLIC)
                || element.getModifiers().contains(Modifier.PROTECTED);
    }

    private static boolean isSealed(TypeElement type) {
        return type.getModifiers().contains(Modifier.SEALED);
    }

    private static String listed(List<?> items) {
        return items.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }

    /** Compilers differ on whether a type's annotation goes before or after its package. */
    private static String withoutPackages(String text) {
        return text.replaceAll("\\b(java|org|gomoku)\\.([a-z]+\\.)*", "");
    }
}
