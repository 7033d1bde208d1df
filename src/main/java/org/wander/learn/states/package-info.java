/** The learner of Mealy machines, which chooses between two others. */
@NullMarked
package org.wander.learn.states;

import org.jspecify.annotations.NullMarked;
