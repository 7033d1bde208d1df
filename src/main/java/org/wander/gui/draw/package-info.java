/** What the live window shows, as pictures that need no display. */
@NullMarked
package org.wander.gui.draw;

import org.jspecify.annotations.NullMarked;
