/** Wrappers that make any world noisy, unreliable or changing. */
@NullMarked
package org.wander.world.disturbed;

import org.jspecify.annotations.NullMarked;
