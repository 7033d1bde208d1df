/** Chapter 4 of Schapire's thesis: planned experiments in a world whose variables are all visible. */
@NullMarked
package org.wander.learn.visible;

import org.jspecify.annotations.NullMarked;
