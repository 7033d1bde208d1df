package org.wander.scenario;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.ScannerException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.representer.StandardRepresenter;
import org.snakeyaml.engine.v2.resolver.ScalarResolver;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** YAML 1.2 as scenarios use it: every scalar is text but for {@code null}, and nothing contains itself. */
final class Yaml {
    private static final int MAX_CHARACTERS = 16_000_000;
    private static final int MAX_NESTING = 20;
    private static final int MAX_ALIASES = 10_000;
    private static final Set<String> NULLS = Set.of("null", "Null", "NULL", "~");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]");

    private static final Map<String, String> LACKING_ESCAPES =
            Map.of("found unknown escape character L(76)", "u2028", "found unknown escape character P(80)", "u2029");

    private Yaml() {}

    static Optional<Node> compose(String text) {
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new CoreSchema())
                .setCodePointLimit(MAX_CHARACTERS)
                .setBufferSize(text.length() + 1)
                .setMaxAliasesForCollections(MAX_ALIASES)
                .build();
        StringBuilder escaped = new StringBuilder(text);
        while (true) {
            try {
                return new TreeComposer(settings, escaped.toString()).getSingleNode();
            } catch (ScannerException e) {
                // The library lacks two of YAML's escapes, and release 0.1.0 stored scenarios with them.
                String code = LACKING_ESCAPES.get(e.getProblem());
                if (code == null) {
                    throw e;
                }
                int at = escaped.offsetByCodePoints(
                        0, e.getProblemMark().orElseThrow().getIndex());
                escaped.replace(at, at + 1, code);
            }
        }
    }

    static boolean isNull(Node node) {
        return node instanceof ScalarNode scalar && scalar.isPlain() && NULLS.contains(scalar.getValue());
    }

    static String write(Object root) {
        DumpSettings layout = DumpSettings.builder()
                .setSchema(new AllText())
                .setDefaultFlowStyle(FlowStyle.AUTO)
                .setSplitLines(false)
                .setDereferenceAliases(true)
                .build();
        return new Dump(layout, new StandardRepresenter(layout) {
                    @Override
                    protected Node representScalar(Tag tag, String value, ScalarStyle style) {
                        boolean needsQuotes = value.isEmpty()
                                || NULLS.contains(value)
                                || UNSEEN.matcher(value).find();
                        return super.representScalar(tag, value, needsQuotes ? ScalarStyle.DOUBLE_QUOTED : style);
                    }
                })
                .dumpToString(root);
    }

    /** Knows no numbers or booleans, so texts that look like them need no quotes. */
    private static final class AllText extends CoreSchema {
        @Override
        public ScalarResolver getScalarResolver() {
            return (value, isPlain) -> Tag.STR;
        }
    }

    private static final class TreeComposer extends Composer {
        private int depth;

        TreeComposer(LoadSettings settings, String text) {
            super(settings, new ParserImpl(settings, new StreamReader(settings, text)));
        }

        @Override
        protected SequenceNode composeSequenceNode(Optional<Anchor> anchor) {
            SequenceNode list = nested(() -> super.composeSequenceNode(anchor));
            list.getValue().forEach(TreeComposer::requireFinite);
            return list;
        }

        @Override
        protected Node composeMappingNode(Optional<Anchor> anchor) {
            return nested(() -> super.composeMappingNode(anchor));
        }

        @Override
        protected Node composeValueNode(MappingNode mapping) {
            return requireFinite(super.composeValueNode(mapping));
        }

        private <T> T nested(Supplier<T> composing) {
            if (++depth > MAX_NESTING) {
                throw new YamlEngineException("it is nested more than " + MAX_NESTING + " deep");
            }
            T node = composing.get();
            depth--;
            return node;
        }

        private static Node requireFinite(Node node) {
            if (node.isRecursive()) {
                throw new YamlEngineException("an alias is used inside the value that it names");
            }
            return node;
        }
    }
}
