/** The worlds that robots act in. */
@NullMarked
package org.wander.world;

import org.jspecify.annotations.NullMarked;
