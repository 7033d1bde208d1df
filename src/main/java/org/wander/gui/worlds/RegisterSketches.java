package org.wander.gui.worlds;

import java.awt.Shape;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.wander.gui.draw.Pen;
import org.wander.gui.draw.Sketch;
import org.wander.gui.draw.Swatch;
import org.wander.text.Words;
import org.wander.world.EndlessRegister;
import org.wander.world.Register;

/** A register as a ring of bits, or as a stretch of tape when it is too long for that. */
final class RegisterSketches {
    private static final int MAX_RING_BITS = 64;
    private static final int TAPE_REACH = 6;
    private static final double BIT = 40;

    private RegisterSketches() {}

    static Sketch of(Register register, List<Belief> beliefs) {
        int[] bits = register.bits();
        if (bits.length <= MAX_RING_BITS) {
            return new Ring(swatches(register.values(), IntStream.of(bits)), beliefs);
        }
        String whole = "a ring of " + Words.count(bits.length, "bit");
        return tape(
                register.values(),
                offset -> bits[Math.floorMod(offset, bits.length)],
                offset -> beliefs.get(Math.floorMod(offset, bits.length)),
                whole);
    }

    static Sketch of(EndlessRegister register, List<Belief> beliefs) {
        return tape(
                register.values(),
                register::bit,
                offset -> beliefs.get(Math.floorMod(offset, beliefs.size() / 2)),
                "an endless tape");
    }

    private static Sketch tape(List<String> values, IntUnaryOperator bit, IntFunction<Belief> belief, String whole) {
        return new Tape(
                swatches(values, IntStream.rangeClosed(-TAPE_REACH, TAPE_REACH).map(bit)),
                IntStream.rangeClosed(-TAPE_REACH, TAPE_REACH).mapToObj(belief).toList(),
                whole);
    }

    private static List<Swatch> swatches(List<String> values, IntStream bits) {
        return bits.mapToObj(bit -> Swatch.of(values, bit)).toList();
    }

    private record Ring(List<Swatch> bits, List<Belief> beliefs) implements Sketch {
        private static final double OUTER_RADIUS = 192;
        private static final double LARGEST_BIT_RADIUS = 36;

        @Override
        public String caption() {
            return "It sees and flips the violet bit." + Belief.KEY;
        }

        @Override
        public void sketch(Pen pen) {
            double bitRadius = Math.min(LARGEST_BIT_RADIUS, 2.9 * OUTER_RADIUS / (bits.size() + Math.PI));
            double radius = OUTER_RADIUS - bitRadius;
            pen.stroke(Pen.disc(0, 0, radius), Pen.FAINT, 4);
            for (int i = 0; i < bits.size(); i++) {
                double angle = 2 * Math.PI * i / bits.size();
                Shape bit = Pen.disc(radius * Math.sin(angle), -radius * Math.cos(angle), bitRadius);
                pen.tile(bit, bits.get(i));
                beliefs.get(i).draw(pen, bit);
            }
            pen.mark(Pen.disc(0, -radius, bitRadius + 2));
            Props.robot(pen.at(0, bitRadius - radius + 48).scaled(1.5));
        }
    }

    private record Tape(List<Swatch> bits, List<Belief> beliefs, String whole) implements Sketch {
        @Override
        public String caption() {
            return "Part of " + whole + ". It sees and flips the violet bit." + Belief.KEY;
        }

        @Override
        public void sketch(Pen stage) {
            Pen pen = stage.at(0, -BIT);
            for (int i = 0; i < bits.size(); i++) {
                pen.tile(cell(i - TAPE_REACH), bits.get(i));
                beliefs.get(i).draw(pen, cell(i - TAPE_REACH));
            }
            for (int side = -1; side <= 1; side += 2) {
                pen.text("…", BIT / 2, Pen.MUTED).centred(side * (TAPE_REACH + 1) * BIT, 0);
            }
            pen.mark(cell(0));
            Props.robot(pen.at(0, 2 * BIT).scaled(1.8));
        }

        private static Shape cell(int offset) {
            return Pen.box(offset * BIT, 0, BIT - 3, 1.3 * BIT);
        }
    }
}
