package org.wander.learn.signatures;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * What followed some moments, as a tree with a node for each sequence of symbols. This is raw evidence: it depends on
 * no hypothesis. A node's children are worked out when they are first needed.
 */
final class ObservationTree implements Place {
    private static final int NEVER = Integer.MAX_VALUE;

    private final Stretch history;
    private final ObservationTree root;
    /** The symbol that leads here from the parent. */
    final int symbol;

    final int depth;
    /** The moments at which the runs were here. */
    private final IntArrayList moments;

    private @Nullable ObservationTree child;
    private @Nullable ObservationTree sibling;
    private boolean grown;
    /** In the root: the moment after which the history holds more of some run than the tree does. */
    private int expiry = NEVER;

    /** Two sets of runs that took the same actions, and read the same until the last. */
    record Disagreement(ObservationTree minority, ObservationTree majority) {}

    /** The shortest disagreement, if any, and the number of sequences on which runs were found to agree. */
    record Audit(@Nullable Disagreement disagreement, int agreements) {}

    ObservationTree(Stretch history, IntArrayList moments) {
        this.history = history;
        this.moments = moments;
        root = this;
        symbol = UNKNOWN;
        depth = 0;
    }

    private ObservationTree(ObservationTree parent, int symbol) {
        this.symbol = symbol;
        history = parent.history;
        root = parent.root;
        depth = parent.depth + 1;
        moments = new IntArrayList(1);
        sibling = parent.child;
    }

    boolean isOutOfDate() {
        return history.now() > expiry;
    }

    int action() {
        return history.actionOf(symbol);
    }

    int count() {
        return moments.size();
    }

    /** The moment at which one of the runs was here. */
    int end() {
        return moments.getInt(0);
    }

    /** The moment at which that run began. */
    int start() {
        return end() - depth;
    }

    IntArrayList starts() {
        return IntArrayList.toList(moments.intStream().map(moment -> moment - depth));
    }

    @Nullable
    ObservationTree firstChild() {
        if (!grown && depth < history.horizon()) {
            grown = true;
            history.charge(4L * moments.size());
            for (int i = 0; i < moments.size(); i++) {
                grow(moments.getInt(i));
            }
        }
        return child;
    }

    @Nullable
    ObservationTree nextSibling() {
        return sibling;
    }

    private void grow(int tick) {
        if (tick == history.now()) {
            root.expiry = Math.min(root.expiry, tick);
        } else if (!history.breaksBefore(tick)) {
            ObservationTree next = child;
            while (next != null && next.symbol != history.symbol(tick)) {
                next = next.sibling;
            }
            if (next == null) {
                next = new ObservationTree(this, history.symbol(tick));
                child = next;
            }
            next.moments.add(tick + 1);
        }
    }

    /** {@inheritDoc} If runs disagree, this is where most of them went. */
    @Override
    public @Nullable ObservationTree after(int action) {
        ObservationTree best = null;
        for (ObservationTree next = firstChild(); next != null; next = next.sibling) {
            best = next.action() == action && (best == null || next.count() > best.count()) ? next : best;
        }
        return best;
    }

    @Override
    public int symbol(int action) {
        ObservationTree next = after(action);
        return next == null ? UNKNOWN : next.symbol;
    }

    @Override
    public int lead(int action) {
        int most = 0;
        int all = 0;
        for (ObservationTree next = firstChild(); next != null; next = next.sibling) {
            int count = next.action() == action ? next.count() : 0;
            most = Math.max(most, count);
            all += count;
        }
        return most - (all - most);
    }

    /** Looks for a sign that the moments were not all in one state. */
    Audit audit() {
        int agreements = 0;
        Queue<ObservationTree> nodes = new ArrayDeque<>();
        for (ObservationTree node = count() < 2 ? null : this; node != null; node = nodes.poll()) {
            for (ObservationTree next = node.firstChild(); next != null; next = next.sibling) {
                ObservationTree most = node.after(next.action());
                if (most != null && most != next) {
                    return new Audit(new Disagreement(next, most), agreements);
                }
                if (next.count() > 1) {
                    agreements++;
                    nodes.add(next);
                }
            }
        }
        return new Audit(null, agreements);
    }
}
