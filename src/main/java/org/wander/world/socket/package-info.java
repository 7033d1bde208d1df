/** Servers that answer lines over TCP. */
@NullMarked
package org.wander.world.socket;

import org.jspecify.annotations.NullMarked;
