/** Tests a world against a given model, and finds short ways to show where they differ. */
@NullMarked
package org.wander.verify;

import org.jspecify.annotations.NullMarked;
