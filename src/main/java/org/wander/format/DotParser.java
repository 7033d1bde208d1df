package org.wander.format;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.wander.format.DotGraph.Look;

/**
 * Parses the DOT language in one pass, without a syntax tree, so that large machines take little memory. It keeps
 * HTML labels apart from quoted ones, since the same characters mean other things in them.
 */
final class DotParser {
    private static final int MAX_NESTING = 100;

    private final Source source;
    private final DotLexer lexer;
    private final DotGraph graph = new DotGraph();
    private Look nodeDefaults = Look.PLAIN;
    private Look edgeDefaults = Look.PLAIN;
    private int nesting;
    private boolean isStrict;
    private final Map<EdgeName, Integer> namedEdges = new HashMap<>();

    /** Statements with the same one describe the same edge. In a strict graph, the ends alone name an edge. */
    private record EdgeName(int tail, int head, String key) {}

    private record Attribute(String key, DotLabel value) {}

    private DotParser(Source source) {
        this.source = source;
        this.lexer = new DotLexer(source);
    }

    static DotGraph parse(Source source) {
        return new DotParser(source).digraph();
    }

    private DotGraph digraph() {
        isStrict = lexer.accept("strict");
        if (lexer.at("graph")) {
            throw source.error(lexer.line(), "a machine's edges have a direction: use 'digraph' and '->'");
        }
        if (!lexer.accept("digraph")) {
            throw lexer.unexpected("a DOT file ('digraph'), a KISS2 file ('.i') or a model.json ('{')");
        }
        block();
        lexer.accept(";");
        if (lexer.kind() != DotLexer.Kind.END) {
            throw lexer.unexpected("the end of the file after the graph");
        }
        return graph;
    }

    /** Parses an optional name and statements in braces, and returns the nodes in them if they are a subgraph. */
    private IntSet block() {
        if (++nesting > MAX_NESTING) {
            throw source.error(lexer.line(), "subgraphs are nested more than " + MAX_NESTING + " deep");
        }
        if (lexer.atName()) {
            lexer.name("the graph's name");
        }
        Look outerNodeDefaults = nodeDefaults;
        Look outerEdgeDefaults = edgeDefaults;
        IntSet members = new IntLinkedOpenHashSet();
        lexer.expect("{");
        while (!lexer.accept("}")) {
            if (!lexer.accept(";")) {
                statement(members);
            }
        }
        nodeDefaults = outerNodeDefaults;
        edgeDefaults = outerEdgeDefaults;
        nesting--;
        return members;
    }

    private void statement(IntSet members) {
        int line = lexer.line();
        if (lexer.accept("node")) {
            nodeDefaults = apply(attributes(), nodeDefaults);
        } else if (lexer.accept("edge")) {
            edgeDefaults = apply(attributes(), edgeDefaults);
        } else if (lexer.accept("graph")) {
            attributes().forEach(this::setGraphAttribute);
        } else if (atSubgraph()) {
            nodesOrEdges(subgraph(), line, members);
        } else {
            String name = lexer.name("a node, an edge or '}'");
            if (lexer.at("=")) {
                setGraphAttribute(attribute(name));
            } else {
                nodesOrEdges(nodeList(name), line, members);
            }
        }
    }

    private void nodesOrEdges(IntList first, int line, IntSet members) {
        List<IntList> chain = new ArrayList<>(List.of(first));
        while (lexer.accept("->")) {
            chain.add(atSubgraph() ? subgraph() : nodeList(lexer.name("a node after '->'")));
        }
        if (nesting > 1) {
            chain.forEach(members::addAll);
        }
        List<Attribute> attributes = attributes();
        if (chain.size() == 1) {
            first.forEach(node -> graph.setLook(node, apply(attributes, graph.look(node))));
            return;
        }
        Look look = apply(attributes, edgeDefaults);
        if (look.isInvisible() && look.label().isBlank()) {
            return; // It is there only to guide the layout.
        }
        for (int i = 1; i < chain.size(); i++) {
            IntList tails = chain.get(i - 1);
            IntList heads = chain.get(i);
            source.checkSize(graph.edgeCount() + (long) tails.size() * heads.size());
            tails.forEach(tail -> heads.forEach(head -> addEdge(tail, head, look, attributes, line)));
        }
    }

    private void addEdge(int tail, int head, Look look, List<Attribute> attributes, int line) {
        Optional<String> key = isStrict
                ? Optional.of("")
                : attributes.stream()
                        .filter(attribute -> attribute.key().equals("key"))
                        .map(attribute -> attribute.value().text())
                        .findFirst();
        Integer earlier =
                key.isEmpty() ? null : namedEdges.putIfAbsent(new EdgeName(tail, head, key.get()), graph.edgeCount());
        if (earlier == null) {
            graph.addEdge(tail, head, look.label(), line);
        } else {
            graph.setLabel(
                    earlier,
                    apply(attributes, Look.PLAIN.with("label", graph.label(earlier)))
                            .label());
        }
    }

    private boolean atSubgraph() {
        return lexer.at("{") || lexer.at("subgraph");
    }

    private IntList subgraph() {
        lexer.accept("subgraph");
        return new IntArrayList(block());
    }

    private IntList nodeList(String firstId) {
        IntList nodes = IntArrayList.of(node(firstId));
        while (lexer.accept(",")) {
            nodes.add(node(lexer.name("a node after ','")));
        }
        return nodes;
    }

    private int node(String id) {
        while (lexer.accept(":")) {
            lexer.name("a port after ':'");
        }
        return graph.node(id, nodeDefaults);
    }

    private List<Attribute> attributes() {
        List<Attribute> attributes = new ArrayList<>();
        while (lexer.accept("[")) {
            while (!lexer.accept("]")) {
                if (!lexer.accept(",") && !lexer.accept(";")) {
                    attributes.add(attribute(lexer.name("an attribute or ']' (is a label missing its quotes?)")));
                }
            }
        }
        return attributes;
    }

    private Attribute attribute(String key) {
        lexer.expect("=");
        boolean isHtml = lexer.kind() == DotLexer.Kind.HTML;
        return new Attribute(key.toLowerCase(Locale.ROOT), new DotLabel(lexer.name("a value after '='"), isHtml));
    }

    private void setGraphAttribute(Attribute attribute) {
        graph.attributes().put(attribute.key(), attribute.value().text());
    }

    private static Look apply(List<Attribute> attributes, Look before) {
        Look look = before;
        for (Attribute attribute : attributes) {
            look = look.with(attribute.key(), attribute.value());
        }
        return look;
    }
}
