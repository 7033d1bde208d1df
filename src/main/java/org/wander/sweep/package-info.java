/** Many runs of one scenario, across seeds and settings. */
@NullMarked
package org.wander.sweep;

import org.jspecify.annotations.NullMarked;
