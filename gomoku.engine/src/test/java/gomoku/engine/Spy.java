package gomoku.engine;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.BiConsumer;

/** Makes a plug-in that works as another does, but first runs a step of the test's at each call. */
final class Spy {
    private Spy() {}

    /** The step is given the method's name and its arguments. */
    static <S> S on(Class<S> type, S real, BiConsumer<String, List<Object>> step) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> {
                    step.accept(method.getName(), arguments == null ? List.of() : List.of(arguments));
                    try {
                        return method.invoke(real, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }
}
