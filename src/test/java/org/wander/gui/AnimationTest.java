package org.wander.gui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wander.cli.Cli;

class AnimationTest {
    @Test
    void aRunIsRecordedWithoutADisplay(@TempDir Path temp) throws IOException {
        Path gif = temp.resolve("maze.gif");

        assertThat(Cli.wander("record", "scenarios/maze.yaml", "--max-ticks=5", "--out", gif)
                        .exit())
                .isZero();

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(6);
        }
    }
}
