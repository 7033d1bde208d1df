package org.wander.sweep.spark;

import java.util.Optional;
import org.wander.sweep.Site;
import org.wander.sweep.runs.Design;

/** Sends a sweep to Spark when {@code spark-submit} has started Wander. Otherwise it loads none of Spark's classes. */
public final class SparkFinder implements Site.Finder {
    @Override
    public Optional<Site> find(Design design) {
        return System.getProperty("spark.master") == null ? Optional.empty() : Optional.of(new SparkSite(design));
    }
}
