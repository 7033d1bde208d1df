/** Worlds that are drawn in text. */
@NullMarked
package org.wander.world.map;

import org.jspecify.annotations.NullMarked;
