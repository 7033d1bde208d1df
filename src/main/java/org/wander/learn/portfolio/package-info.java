/** The default learner, in which any number of learners compete on one trace. Start at {@code Portfolio}. */
@NullMarked
package org.wander.learn.portfolio;

import org.jspecify.annotations.NullMarked;
