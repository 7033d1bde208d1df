/** Version P of Schapire's thesis, for permutation worlds. */
@NullMarked
package org.wander.learn.permutation;

import org.jspecify.annotations.NullMarked;
