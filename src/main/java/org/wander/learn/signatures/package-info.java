/** Learns a Mealy machine without faults, by experiments of its own. Start at {@code SignatureLearner}. */
@NullMarked
package org.wander.learn.signatures;

import org.jspecify.annotations.NullMarked;
