/** What every learner shares. Nothing here or below may see a world. */
@NullMarked
package org.wander.learn;

import org.jspecify.annotations.NullMarked;
