package org.wander.report.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.wander.sim.CurvePoint;

class CurveChartTest {
    private final CurveChart chart = new CurveChart(ChartOptions.titled(""), List.of());
    private final CombinedDomainXYPlot plot =
            (CombinedDomainXYPlot) chart.chart().getPlot();

    @Test
    void turnsLogarithmicOnlyWhenScalesDiffer() {
        chart.show(List.of(exactAt(40), exactAt(200)));
        assertThat(plot.getDomainAxis()).isNotInstanceOf(LogAxis.class);

        chart.show(List.of(exactAt(40), exactAt(5000)));
        assertThat(plot.getDomainAxis()).isInstanceOf(LogAxis.class);
    }

    @Test
    void showsTheHorizonOnlyForAModelThatIsNotExact() {
        chart.show(List.of(exactAt(40)));
        assertThat(plot.getSubplots().size()).isEqualTo(2);

        chart.show(List.of(Line.of("endless", false, List.of(CurveTest.risingAt(40)), null, List.of())));
        assertThat(plot.getSubplots().size()).isEqualTo(3);
    }

    @Test
    void theLegendExplainsEveryMark() {
        chart.show(List.of(Line.of("a\nb", true, List.of(CurveTest.risingAt(2000)), 2000L, List.of(1500L))));

        LegendItemCollection legend = plot.getLegendItems();
        assertThat(IntStream.range(0, legend.getItemCount())
                        .mapToObj(i -> legend.get(i).getLabel()))
                .containsExactly("a b (assisted)", "model became exact", "converged model failed at tick 1,500");
    }

    @Test
    void thePngHoldsEachLineInItsColour() throws IOException {
        chart.show(List.of(exactAt(40), exactAt(200)));

        BufferedImage image = ImageIO.read(new ByteArrayInputStream(Png.of(chart.chart(), 450, 300)));

        int[] upperHalf = image.getRGB(0, 0, 900, 300, null, 0, 900);
        assertThat(IntStream.of(upperHalf).distinct())
                .contains(Palette.colour(0).getRGB(), Palette.colour(1).getRGB());
    }

    @Test
    void anImageSaysThatItPrintsAt300DotsAnInch() throws IOException {
        CurveChart chart = new CurveChart(ChartOptions.titled(""), List.of(exactAt(40)));
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(Png.of(chart.chart(), 450, 300))));

        Element metadata = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_1.0");
        Element pixel =
                (Element) metadata.getElementsByTagName("HorizontalPixelSize").item(0);

        assertThat(25.4 / Double.parseDouble(pixel.getAttribute("value"))).isCloseTo(300, within(0.1));
    }

    @Test
    void aLateRecoveryGetsRoomOfItsOwn() {
        Curve curve = CurveTest.risingAt(400);
        curve.add(new CurvePoint("", 100_000, 1, 4, 9));
        chart.show(List.of(Line.of("changed", false, List.of(curve), 50_200L, List.of(50_000L))));
        DoubleUnaryOperator place = tick ->
                plot.getDomainAxis().valueToJava2D(tick, new Rectangle2D.Double(0, 0, 100, 1), RectangleEdge.BOTTOM);

        assertThat(place.applyAsDouble(400)).isGreaterThan(15);
        assertThat(place.applyAsDouble(50_200) - place.applyAsDouble(50_000)).isGreaterThan(15);
    }

    @Test
    void anSvgKeepsALabelAsText() throws Exception {
        chart.show(List.of(Line.of("<b>&\u00e9", false, List.of(CurveTest.risingAt(40)), 40L, List.of())));
        byte[] svg = VectorImage.of(chart.chart(), 900, 600, 1);

        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(svg))
                        .getDocumentElement()
                        .getTextContent())
                .contains("<b>&\u00e9", "Ticks");
    }

    private static Line exactAt(long tick) {
        return Line.of("robot", false, List.of(CurveTest.risingAt(tick)), tick, List.of());
    }
}
