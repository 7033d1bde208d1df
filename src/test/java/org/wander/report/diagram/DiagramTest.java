package org.wander.report.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.wander.model.LabelledModel;
import org.wander.model.Model;
import org.wander.model.SmallModels;
import org.wander.model.UpdateGraph;
import org.wander.report.diagram.Diagram.Arrow;
import org.xml.sax.InputSource;

class DiagramTest {
    @Property(tries = 100, seed = "1")
    void anySmallModelIsDrawnWholeWithNoOverlap(
            @ForAll @IntRange(min = 1, max = 14) int size,
            @ForAll @IntRange(min = 1, max = 10) int actions,
            @ForAll long seed)
            throws Exception {
        Diagram diagram = ModelDiagram.of(named(SmallModels.ofSize(size, new Random(seed), actions, 1, 0.15)))
                .orElseThrow();

        DiagramLayout layout = DiagramLayout.of(diagram);

        assertThat(layout.boxes()).hasSize(size).allMatch(layout.bounds()::contains);
        for (Rectangle2D box : layout.boxes()) {
            assertThat(layout.boxes()).filteredOn(box::intersects).hasSize(1);
        }
        for (int i = 0; i < diagram.arrows().size(); i++) {
            Rectangle2D target = DiagramLayout.grown(
                    layout.boxes().get(diagram.arrows().get(i).to()), 1);
            assertThat(target.contains(layout.routes().get(i).head().getFirst()))
                    .isTrue();
        }
        String svg = Svg.of(diagram);
        assertThat(svg).doesNotContain("NaN");
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new InputSource(new StringReader(svg)))
                        .getElementsByTagName("g")
                        .getLength())
                .isEqualTo(size);
    }

    @Test
    void valuesFlowAlongAnUpdateGraphsArrows() {
        UpdateGraph graph = new UpdateGraph(new int[][] {{1, 1}}, new int[] {0}, new int[] {0, Model.UNKNOWN});

        Diagram diagram = ModelDiagram.of(named(graph)).orElseThrow();

        assertThat(diagram.arrows()).containsExactly(new Arrow(1, 0, false, 0, List.of()));
        assertThat(diagram.nodes())
                .extracting(Diagram.Node::lines)
                .containsExactly(List.of("lamp", "= off"), List.of("<a0> lamp", "= ?"));
    }

    @Test
    void aLargeModelHasNoPicture() {
        assertThat(ModelDiagram.of(named(SmallModels.ofSize(ModelDiagram.MAX_NODES + 1, new Random(1), 1, 1, 0))))
                .isEmpty();
    }

    private static LabelledModel named(Model model) {
        List<String> actions = IntStream.range(0, model.actionCount())
                .mapToObj(a -> "<a" + a + ">")
                .toList();
        return new LabelledModel(model, actions, List.of("lamp"), List.of("off", "on & \"bright\"", "dim"));
    }
}
