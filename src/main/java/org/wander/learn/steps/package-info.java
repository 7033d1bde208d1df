/** Lets a published algorithm be written in its own order, and still take one action a tick. */
@NullMarked
package org.wander.learn.steps;

import org.jspecify.annotations.NullMarked;
