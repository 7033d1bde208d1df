package org.wander.sweep;

import java.io.IOException;
import java.util.Optional;
import java.util.ServiceLoader;
import org.wander.sweep.runs.Design;

/** Where a sweep's runs are done: on this machine, or on a cluster. */
public interface Site extends AutoCloseable {
    /** Finds a cluster. {@link ServiceLoader} finds these in turn, so that the plain jar needs no cluster's library. */
    interface Finder {
        /** The cluster, if Wander was started for it. */
        Optional<Site> find(Design design);
    }

    static Site of(Design design) {
        return ServiceLoader.load(Finder.class).stream()
                .flatMap(finder -> finder.get().find(design).stream())
                .findFirst()
                .orElseGet(() -> new LocalSite(design));
    }

    /** How many threads in {@link #work} would keep the site busy just now. */
    int capacity();

    /** Takes runs from the backlog and reports their outcomes, until it has no more. Many threads call it at once. */
    void work(Backlog backlog) throws IOException;

    /** Abandons the runs that are under way, and ends their programs. */
    @Override
    void close();
}
