/**
 * Wander as a library. Start at {@link org.wander.Wander}.
 *
 * <p>This package is the supported API, together with the types that {@code docs/library.md} lists for plugins. Any
 * other may change in any release.
 */
@NullMarked
package org.wander;

import org.jspecify.annotations.NullMarked;
