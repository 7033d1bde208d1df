/** Drives a simulation to its end, and keeps its folder up to date. */
@NullMarked
package org.wander.run;

import org.jspecify.annotations.NullMarked;
