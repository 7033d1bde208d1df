package org.wander.report.diagram;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Sets the nodes in layers down the page, by the Eclipse Layout Kernel, so that no text hides another. */
final class LayeredLayout {
    private static final double PADDING = 6;
    private static final double GAP = 10;

    private LayeredLayout() {}

    static DiagramLayout of(Diagram diagram) {
        // ELK knows its options only once this has been called.
        LayoutMetaDataService.getInstance();
        ElkNode page = ElkGraphUtil.createGraph();
        page.setProperty(LayeredOptions.DIRECTION, Direction.DOWN)
                .setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL)
                .setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST)
                .setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX)
                .setProperty(LayeredOptions.SPACING_NODE_NODE, GAP)
                .setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, GAP);
        List<ElkNode> nodes = diagram.nodes().stream()
                .map(node -> sized(ElkGraphUtil.createNode(page), node.lines(), PADDING))
                .toList();
        List<ElkEdge> edges =
                diagram.arrows().stream().map(arrow -> edge(arrow, nodes)).toList();
        new LayeredLayoutProvider().layout(page, new BasicProgressMonitor());
        return DiagramLayout.around(
                nodes.stream().map(LayeredLayout::boxOf).toList(),
                edges.stream().map(LayeredLayout::routeOf).toList());
    }

    private static ElkEdge edge(Diagram.Arrow arrow, List<ElkNode> nodes) {
        ElkEdge edge = ElkGraphUtil.createSimpleEdge(nodes.get(arrow.from()), nodes.get(arrow.to()));
        // A label with no text would be ignored.
        sized(ElkGraphUtil.createLabel("label", edge), arrow.lines(), 0)
                .setProperty(LayeredOptions.EDGE_LABELS_INLINE, true);
        return edge;
    }

    private static <S extends ElkShape> S sized(S shape, List<String> lines, double padding) {
        Rectangle2D box = DiagramLayout.grown(DiagramLayout.textBox(lines, 0, 0), padding);
        shape.setDimensions(box.getWidth(), box.getHeight());
        return shape;
    }

    private static Rectangle2D boxOf(ElkShape shape) {
        return new Rectangle2D.Double(shape.getX(), shape.getY(), shape.getWidth(), shape.getHeight());
    }

    private static Route routeOf(ElkEdge edge) {
        return new Route(
                ElkUtil.createVectorChain(edge.getSections().getFirst()).stream()
                        .<Point2D>map(point -> new Point2D.Double(point.x, point.y))
                        .toList(),
                boxOf(edge.getLabels().getFirst()));
    }
}
