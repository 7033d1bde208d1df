package org.wander.learn;

import static org.wander.model.Model.UNKNOWN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.wander.model.Costs;
import org.wander.model.SearchTree;

/** Finds the shortest actions that are known to read differently from two places of a machine that is being learned. */
public final class Separator {
    private static final int MAX_PAIRS = 2000;

    private Separator() {}

    /** The symbol that an action gives at a place, or UNKNOWN. */
    public interface Symbols<P> {
        int at(P place, int action);
    }

    /** Where an action with a known symbol leads, if that is known. */
    public interface Targets<P> {
        @Nullable
        P after(P place, int action);
    }

    private record Pair<P>(P first, P second) {}

    /** No actions, if there are none. Dear actions are a last resort, and ties fall at random. */
    public static <P> IntArrayList between(
            P first,
            P second,
            int actionCount,
            Costs costs,
            Symbols<P> symbols,
            Targets<P> targets,
            UniformRandomProvider random) {
        Symbols<P> cheapSymbols = (place, action) -> costs.isDear(action) ? UNKNOWN : symbols.at(place, action);
        IntArrayList cheap = costs.areEven()
                ? new IntArrayList()
                : search(first, second, actionCount, cheapSymbols, targets, random);
        return cheap.isEmpty() ? search(first, second, actionCount, symbols, targets, random) : cheap;
    }

    private static <P> IntArrayList search(
            P first, P second, int actionCount, Symbols<P> symbols, Targets<P> targets, UniformRandomProvider random) {
        SearchTree words = new SearchTree();
        List<Pair<P>> pairs = new ArrayList<>(List.of(new Pair<>(first, second)));
        Set<Pair<P>> seen = new HashSet<>();
        words.addRoot();
        int offset = random.nextInt(actionCount);
        for (int node = 0; node < Math.min(pairs.size(), MAX_PAIRS); node++) {
            Pair<P> pair = pairs.get(node);
            for (int i = 0; i < actionCount; i++) {
                int action = (offset + i) % actionCount;
                int symbol = symbols.at(pair.first(), action);
                int otherSymbol = symbols.at(pair.second(), action);
                if (symbol == UNKNOWN || otherSymbol == UNKNOWN) {
                    continue;
                }
                if (symbol != otherSymbol) {
                    words.add(node, action);
                    return IntArrayList.wrap(words.pathTo(words.size() - 1));
                }
                P next = targets.after(pair.first(), action);
                P otherNext = targets.after(pair.second(), action);
                if (next != null
                        && otherNext != null
                        && !next.equals(otherNext)
                        && seen.add(new Pair<>(next, otherNext))) {
                    words.add(node, action);
                    pairs.add(new Pair<>(next, otherNext));
                }
            }
        }
        return new IntArrayList();
    }
}
