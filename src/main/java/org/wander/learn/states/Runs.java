package org.wander.learn.states;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** What followed some moments, as a tree. This is raw evidence: it depends on no hypothesis. */
final class Runs {
    /** Where readings can be wrong, a minority is real only if it is this share of the majority. */
    private static final double REAL_MINORITY = 0.3;

    /** The end of some ticks that followed one or more of the moments. */
    final class Node implements Place {
        final int symbol;
        final int depth;
        /** A moment at which a run was here. */
        final int moment;

        int count;
        private boolean grown;
        private @Nullable IntArrayList others;
        private @Nullable Node child;

        @Nullable
        Node sibling;

        private Node(int symbol, int depth, int moment) {
            this.symbol = symbol;
            this.depth = depth;
            this.moment = moment;
        }

        /** The first of the nodes one tick on. They are worked out when first needed. */
        @Nullable
        Node child() {
            if (!grown && depth < history.horizon()) {
                grown = true;
                grow(moment);
                for (int i = 0; others != null && i < others.size(); i++) {
                    grow(others.getInt(i));
                }
            }
            return child;
        }

        private void grow(int tick) {
            history.work += 2;
            if (tick == history.length()) {
                unfinished = true;
            }
            if (tick == UNKNOWN || tick == history.length() || history.breaksBefore(tick)) {
                return;
            }
            Node next = child;
            while (next != null && next.symbol != history.symbol(tick)) {
                next = next.sibling;
            }
            if (next == null) {
                next = new Node(history.symbol(tick), depth + 1, tick + 1);
                next.sibling = child;
                child = next;
            } else {
                next.others = next.others == null ? new IntArrayList(2) : next.others;
                next.others.add(tick + 1);
            }
            next.count++;
        }

        int action() {
            return history.actionOf(symbol);
        }

        /** The moments that the runs through here began at. */
        IntArrayList starts() {
            IntArrayList starts = IntArrayList.of(moment - depth);
            for (int i = 0; others != null && i < others.size(); i++) {
                starts.add(others.getInt(i) - depth);
            }
            return starts;
        }

        @Override
        public @Nullable Node after(int action) {
            Node best = null;
            for (Node next = child(); next != null; next = next.sibling) {
                best = next.action() == action && (best == null || next.count > best.count) ? next : best;
            }
            return best;
        }

        @Override
        public int symbol(int action) {
            Node next = after(action);
            return next == null ? UNKNOWN : next.symbol;
        }

        @Override
        public int lead(int action) {
            Node best = after(action);
            int lead = 0;
            for (Node next = child(); next != null; next = next.sibling) {
                lead += next == best ? next.count : next.action() == action ? -next.count : 0;
            }
            return lead;
        }
    }

    /** Two sets of runs that took the same actions, and read the same until the last. */
    record Disagreement(Node minority, Node majority) {}

    private final History history;
    private final Node root;
    private final int madeAt;
    private boolean unfinished;
    private int agreement;

    Runs(History history, IntArrayList moments) {
        this.history = history;
        madeAt = history.length();
        root = new Node(UNKNOWN, 0, UNKNOWN);
        root.others = moments;
        root.count = moments.size();
    }

    Node root() {
        return root;
    }

    boolean isCurrent() {
        return madeAt == history.length() || !unfinished;
    }

    /** The shortest sign that the moments were not all in one state. */
    @Nullable
    Disagreement disagreement(int quorum) {
        agreement = 0;
        Queue<Node> nodes = new ArrayDeque<>();
        for (Node node = root; node != null; node = nodes.poll()) {
            for (Node next = node.child(); next != null; next = next.sibling) {
                Node most = node.after(next.action());
                if (most != null
                        && most != next
                        && next.count >= quorum
                        && (quorum == 1 || next.count >= REAL_MINORITY * most.count)) {
                    return new Disagreement(next, most);
                }
                if (next.count >= 2 * quorum) {
                    agreement++;
                    nodes.add(next);
                }
            }
        }
        return null;
    }

    /** The number of different sequences on which the last search for a disagreement found the runs to agree. */
    int agreement() {
        return agreement;
    }
}
