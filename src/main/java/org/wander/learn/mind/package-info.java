/** Joins learners and the tester into all that a robot thinks. Start at {@code Mind}, then {@code LearningLoop}. */
@NullMarked
package org.wander.learn.mind;

import org.jspecify.annotations.NullMarked;
