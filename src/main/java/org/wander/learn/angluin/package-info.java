/** Angluin's L* with Schapire's treatment of counterexamples. */
@NullMarked
package org.wander.learn.angluin;

import org.jspecify.annotations.NullMarked;
