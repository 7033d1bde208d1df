/** Figure 3.1 of Schapire's thesis, with an exact oracle. */
@NullMarked
package org.wander.learn.oracle;

import org.jspecify.annotations.NullMarked;
