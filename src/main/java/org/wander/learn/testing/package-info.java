/** The one tester, which looks for what a model gets wrong and says when to stop. Start at {@code Tester}. */
@NullMarked
package org.wander.learn.testing;

import org.jspecify.annotations.NullMarked;
