/** Learns how a controller moves values. Start at {@code ControllerLearner}. */
@NullMarked
package org.wander.learn.values;

import org.jspecify.annotations.NullMarked;
