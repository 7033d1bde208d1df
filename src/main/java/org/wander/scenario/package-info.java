/** Scenario files, and the world and learner types that they name. */
@NullMarked
package org.wander.scenario;

import org.jspecify.annotations.NullMarked;
