/** The update graph that best accounts for a trace, whoever chose its moves. Start at {@code Investigation}. */
@NullMarked
package org.wander.learn.diversity.inference;

import org.jspecify.annotations.NullMarked;
