/** The commands. */
@NullMarked
package org.wander.cli;

import org.jspecify.annotations.NullMarked;
