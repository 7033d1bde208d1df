/** Worlds of several parts, and worlds with a controller that moves values. */
@NullMarked
package org.wander.world.structured;

import org.jspecify.annotations.NullMarked;
