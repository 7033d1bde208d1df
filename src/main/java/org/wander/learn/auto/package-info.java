/** The default learner, which lets both representations compete on one trace. */
@NullMarked
package org.wander.learn.auto;

import org.jspecify.annotations.NullMarked;
