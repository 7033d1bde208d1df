package org.wander.learn.annealing.inference;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Predicts the next item of a collection from those in it, and leaves a share of the chance to a broader collection,
 * which counts each kind of item in this one once. The bits that the items cost do not depend on their order, so they
 * can be taken out again in any.
 */
final class PitmanYor {
    private static final double STRENGTH = 0.5;

    /** An item seen once says little, and one seen twice says much. */
    private static final double DISCOUNT = 0.4;

    private final Int2IntOpenHashMap counts = new Int2IntOpenHashMap(2);
    private final @Nullable PitmanYor broader;
    private final double chanceOfNovelty;
    private int total;

    /** The broadest collection, in which a given item that has never been seen has this chance. */
    PitmanYor(double chanceOfNovelty) {
        this.broader = null;
        this.chanceOfNovelty = chanceOfNovelty;
    }

    PitmanYor(PitmanYor broader) {
        this.broader = broader;
        this.chanceOfNovelty = broader.chanceOfNovelty;
    }

    double chance(int item) {
        double fallback = broader != null ? broader.chance(item) : counts.containsKey(item) ? 0 : chanceOfNovelty;
        return (Math.max(0, counts.get(item) - DISCOUNT) + weightOfNovelty() * fallback) / (total + STRENGTH);
    }

    /** Adds an item or takes one out, and returns its chance given the others. */
    double count(int item, int change) {
        if (change < 0) {
            tally(item, change);
        }
        int others = counts.get(item);
        double weight = others > 0
                ? others - DISCOUNT
                : weightOfNovelty() * (broader == null ? chanceOfNovelty : broader.count(item, change));
        double chance = weight / (total + STRENGTH);
        if (change > 0) {
            tally(item, change);
        }
        return chance;
    }

    /** The commonest item of the narrowest collection that has any. */
    int likeliest(int otherwise) {
        int best = counts.isEmpty() && broader != null ? broader.likeliest(otherwise) : otherwise;
        int most = 0;
        for (Int2IntMap.Entry entry : counts.int2IntEntrySet()) {
            best = entry.getIntValue() > most ? entry.getIntKey() : best;
            most = Math.max(most, entry.getIntValue());
        }
        return best;
    }

    private double weightOfNovelty() {
        return STRENGTH + DISCOUNT * counts.size();
    }

    private void tally(int item, int change) {
        total += change;
        if (counts.addTo(item, change) + change == 0) {
            counts.remove(item);
        }
    }
}
