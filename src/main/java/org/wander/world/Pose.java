package org.wander.world;

/** Where a robot is on a map. Columns count to the east and rows to the south, both from 0. */
public record Pose(int column, int row, Heading heading) {
    /** The ways that a robot can face, clockwise. */
    public enum Heading {
        NORTH(0, -1),
        EAST(1, 0),
        SOUTH(0, 1),
        WEST(-1, 0);

        private static final Heading[] CLOCKWISE = values();

        private final int east;
        private final int south;

        Heading(int east, int south) {
            this.east = east;
            this.south = south;
        }

        /** How many columns a step this way adds. */
        public int east() {
            return east;
        }

        /** How many rows a step this way adds. */
        public int south() {
            return south;
        }

        /** The heading after some right turns, or left turns if they are negative. */
        @SuppressWarnings("EnumOrdinal") // The order is the meaning.
        public Heading turned(int rightTurns) {
            return CLOCKWISE[Math.floorMod(ordinal() + rightTurns, CLOCKWISE.length)];
        }
    }
}
