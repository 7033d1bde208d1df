/** The locks of chapter 4 of Schapire's thesis: worlds whose variables are all visible, yet hard to reach. */
@NullMarked
package org.wander.world.locks;

import org.jspecify.annotations.NullMarked;
