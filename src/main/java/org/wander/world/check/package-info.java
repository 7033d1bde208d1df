/** Tries a world for protocol errors and determinism before a robot relies on it. */
@NullMarked
package org.wander.world.check;

import org.jspecify.annotations.NullMarked;
