/** Finds that a world has parts, or a controller and values. Start at {@code StructureSearch}. */
@NullMarked
package org.wander.learn.structure;

import org.jspecify.annotations.NullMarked;
