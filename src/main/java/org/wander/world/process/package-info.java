/** An external program as a world. */
@NullMarked
package org.wander.world.process;

import org.jspecify.annotations.NullMarked;
