/** Sweeps on Apache Spark. Only the jar of the {@code spark} profile has this package. */
@NullMarked
package org.wander.sweep.spark;

import org.jspecify.annotations.NullMarked;
