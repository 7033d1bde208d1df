/** The MASON simulation: robots, their ticks and their scores. */
@NullMarked
package org.wander.sim;

import org.jspecify.annotations.NullMarked;
