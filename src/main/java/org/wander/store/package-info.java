/** The files in a run's folder. */
@NullMarked
package org.wander.store;

import org.jspecify.annotations.NullMarked;
