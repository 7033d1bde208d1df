/** Learns counters and timers from a trace, as a small machine with counters. Start at {@code CounterLearner}. */
@NullMarked
package org.wander.learn.counters;

import org.jspecify.annotations.NullMarked;
