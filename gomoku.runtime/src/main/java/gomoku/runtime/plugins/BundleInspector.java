package gomoku.runtime.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.AiProvider;
import gomoku.api.ai.AiScheme;
import gomoku.api.cli.Command;
import gomoku.api.format.RecordFormat;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.api.ui.Workbench;
import gomoku.support.Printable;
import gomoku.support.guard.Guard;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.ComponentConstants;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import org.osgi.service.component.runtime.dto.ComponentDescriptionDTO;

/** Finds out whether a started bundle really works, and what it provides. This runs the bundle's own code. */
final class BundleInspector {
    /** A service as commands and files name it, and as people do. */
    record Feature(String id, Text name) {}

    /** What a bundle provides, and a service that one of its components still lacks. */
    record Report(List<Feature> provides, Optional<Text> lacks) {}

    private final BundleContext context;
    private final ServiceComponentRuntime components;

    BundleInspector(BundleContext context, ServiceComponentRuntime components) {
        this.context = context;
        this.components = components;
    }

    /** Fails if the bundle has a service or component that cannot be made, which the framework would only log. */
    Report inspect(Bundle bundle) throws BundleException {
        List<Feature> provides = features(bundle);
        Collection<ComponentDescriptionDTO> descriptions = components.getComponentDescriptionDTOs(bundle);
        if (descriptions.isEmpty() && bundle.getHeaders().get(ComponentConstants.SERVICE_COMPONENT) != null) {
            throw new BundleException("the components named by its Service-Component header are missing or malformed");
        }
        Optional<Text> lacks = Optional.empty();
        for (ComponentDescriptionDTO description : descriptions) {
            for (ComponentConfigurationDTO component : components.getComponentConfigurationDTOs(description)) {
                if (component.failure != null) {
                    throw new BundleException("its component " + description.name + " failed: "
                            + FailureCauses.inTrace(component.failure));
                }
                lacks = lacks.or(() -> missingService(component));
            }
        }
        return new Report(provides, lacks);
    }

    private List<Feature> features(Bundle bundle) throws BundleException {
        List<Feature> features = new ArrayList<>();
        ServiceReference<?>[] references = bundle.getRegisteredServices();
        for (ServiceReference<?> reference : references == null ? new ServiceReference<?>[0] : references) {
            for (String type : (String[]) reference.getProperty(Constants.OBJECTCLASS)) {
                if (type.startsWith("gomoku.api.") && !reference.isAssignableTo(context.getBundle(), type)) {
                    throw new BundleException("it has its own copy of " + type + ", which it must import instead");
                }
            }
            requireClass(bundle, reference);
            Object service = context.getService(reference);
            if (service == null) {
                continue;
            }
            try {
                id(service).ifPresent(id -> features.add(new Feature(id, name(service, id))));
            } finally {
                context.ungetService(reference);
            }
        }
        features.sort(Comparator.comparing(Feature::id));
        return features;
    }

    /**
     * Declarative Services records no failure for a component whose class cannot be loaded. If only a type in one of
     * its methods is missing, as when an import was forgotten, it also keeps whoever asks for the service waiting.
     */
    private void requireClass(Bundle bundle, ServiceReference<?> service) throws BundleException {
        ComponentDescriptionDTO component =
                service.getProperty(ComponentConstants.COMPONENT_NAME) instanceof String name
                        ? components.getComponentDescriptionDTO(bundle, name)
                        : null;
        if (component == null) {
            return;
        }
        try {
            var unused = bundle.loadClass(component.implementationClass).getDeclaredMethods();
        } catch (ClassNotFoundException | LinkageError e) {
            throw new BundleException("its class " + component.implementationClass + " cannot be loaded: "
                    + FailureCauses.of(e).in(Language.ENGLISH));
        }
    }

    private static Optional<String> id(Object service) throws BundleException {
        String id;
        if (service instanceof AiProvider ai) {
            id = ai.id();
        } else if (service instanceof RuleSet rules) {
            id = rules.id();
        } else if (service instanceof OpeningProtocol opening) {
            id = opening.id();
        } else if (service instanceof AiScheme scheme) {
            id = scheme.prefix();
        } else if (service instanceof RecordFormat format) {
            id = format.type().extensions().get(0);
        } else if (service instanceof Command command) {
            // Every start asks all commands for these, so one that hangs in them must not get in.
            Guard.run(command::defaultRank);
            Guard.run(command::summary);
            id = command.name();
        } else {
            return Optional.empty();
        }
        if (id == null || id.isBlank()) {
            throw new BundleException(service.getClass().getName() + " gives no id");
        }
        return Optional.of(id);
    }

    private static Text name(Object service, String id) {
        Supplier<String> name;
        if (service instanceof AiProvider ai) {
            name = ai::name;
        } else if (service instanceof RuleSet rules) {
            name = rules::name;
        } else if (service instanceof OpeningProtocol opening) {
            name = opening::name;
        } else if (service instanceof RecordFormat format) {
            name = () -> format.type().name();
        } else if (service instanceof AiScheme) {
            name = () -> tr("players whose names begin with “{0}”", id);
        } else {
            name = () -> tr("the command “{0}”", id);
        }
        return Text.capture(() -> Printable.line(String.valueOf(name.get())));
    }

    /** The workbench comes with the window, so a component that waits for it lacks nothing. */
    private static Optional<Text> missingService(ComponentConfigurationDTO component) {
        return Stream.of(component.description.references)
                .filter(needed -> !needed.interfaceName.equals(Workbench.class.getName()))
                .filter(needed ->
                        Stream.of(component.unsatisfiedReferences).anyMatch(unmet -> unmet.name.equals(needed.name)))
                .map(needed -> Text.of(
                        "its component {0} waits for the service {1}",
                        component.description.name,
                        needed.interfaceName + (needed.target == null ? "" : " " + needed.target)))
                .findFirst();
    }
}
