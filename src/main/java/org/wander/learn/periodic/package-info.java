/** Version M of Schapire's thesis, for any world of small diversity. */
@NullMarked
package org.wander.learn.periodic;

import org.jspecify.annotations.NullMarked;
