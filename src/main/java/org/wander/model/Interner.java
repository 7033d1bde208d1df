package org.wander.model;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Numbers things from 0 in the order in which they first appear. */
public final class Interner<T> {
    private final Object2IntOpenHashMap<T> ids = new Object2IntOpenHashMap<>();
    private final List<T> items = new ArrayList<>();

    /** The item's number, which is new if the item is. The item must not change afterwards. */
    public int id(T item) {
        int id = find(item);
        if (id == Model.UNKNOWN) {
            id = items.size();
            ids.put(item, id);
            items.add(item);
        }
        return id;
    }

    /** The item's number, or {@link Model#UNKNOWN} if it has none. */
    public int find(T item) {
        return ids.getOrDefault(item, Model.UNKNOWN);
    }

    /** A live view of the items, by number. */
    public List<T> items() {
        return Collections.unmodifiableList(items);
    }

    public int size() {
        return items.size();
    }
}
