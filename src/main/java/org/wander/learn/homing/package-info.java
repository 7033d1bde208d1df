/** Rivest and Schapire's form of L* that needs no reset. */
@NullMarked
package org.wander.learn.homing;

import org.jspecify.annotations.NullMarked;
