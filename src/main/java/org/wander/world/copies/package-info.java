/** Several copies of one world, which a team acts in together. */
@NullMarked
package org.wander.world.copies;

import org.jspecify.annotations.NullMarked;
