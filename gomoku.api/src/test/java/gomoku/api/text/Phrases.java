package gomoku.api.text;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Finds the calls of {@link Text} in source files, with the compiler's own parser. */
final class Phrases extends TreeScanner<Void, Boolean> {
    /** One call. {@code many} is the plural form, or the English again. */
    record Phrase(Path file, String context, String english, String many, int arguments) {
        String key() {
            return PoFile.key(context, english);
        }
    }

    private static final Pattern CALL =
            Pattern.compile("(?:(?:gomoku\\.api\\.text\\.)?Text\\.)?(tr[nc]?)|(?:gomoku\\.api\\.text\\.)?Text\\.of");

    final List<Phrase> found = new ArrayList<>();
    final List<String> faults = new ArrayList<>();
    private Path file;

    static Phrases in(List<Path> files) throws IOException {
        Phrases phrases = new Phrases();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, manager, null, List.of("-proc:none"), null, manager.getJavaFileObjectsFromPaths(files));
            for (CompilationUnitTree unit : files.isEmpty() ? List.<CompilationUnitTree>of() : task.parse()) {
                phrases.file = manager.asPath(unit.getSourceFile());
                phrases.scan(unit, false);
            }
        }
        return phrases;
    }

    @Override
    public Void visitVariable(VariableTree variable, Boolean inConstant) {
        return super.visitVariable(
                variable, inConstant || variable.getModifiers().getFlags().contains(Modifier.STATIC));
    }

    @Override
    public Void visitMethod(MethodTree method, Boolean inConstant) {
        return super.visitMethod(method, false);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean inConstant) {
        return super.visitLambdaExpression(lambda, false);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Boolean inConstant) {
        Matcher name = CALL.matcher(call.getMethodSelect().toString());
        if (name.matches()) {
            String method = Objects.requireNonNullElse(name.group(1), "of");
            if (inConstant && !method.equals("of")) {
                faults.add(file + ": a constant would keep its first language; use Text.of: " + call);
            }
            List<? extends ExpressionTree> given = call.getArguments();
            int count = given.size();
            found.add(
                    switch (method) {
                        case "trn" -> new Phrase(file, "", literal(given.get(1)), literal(given.get(2)), count - 2);
                        case "trc" -> single(literal(given.get(0)), literal(given.get(1)), count - 2);
                        default -> single("", literal(given.get(0)), count - 1);
                    });
            found.removeIf(phrase -> phrase.english().isEmpty());
        }
        return super.visitMethodInvocation(call, inConstant);
    }

    private Phrase single(String context, String english, int arguments) {
        return new Phrase(file, context, english, english, arguments);
    }

    private String literal(ExpressionTree argument) {
        if (argument instanceof LiteralTree literal && literal.getValue() instanceof String words) {
            return words;
        }
        faults.add(file + ": the English must be a literal: " + argument);
        return "";
    }
}
