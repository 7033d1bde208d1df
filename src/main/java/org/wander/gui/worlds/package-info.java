/** Each built-in world, drawn as a person pictures it. */
@NullMarked
package org.wander.gui.worlds;

import org.jspecify.annotations.NullMarked;
