/**
 * The learner of update graphs. Start at {@link org.wander.learn.diversity.DiversityLearner}; {@code
 * docs/diversity-learner.md} explains the terms.
 */
@NullMarked
package org.wander.learn.diversity;

import org.jspecify.annotations.NullMarked;
