/**
 * Wander as a library. Start at {@link org.wander.Wander}.
 *
 * <p>This package is the supported API, together with what plugins are written against: {@link org.wander.world},
 * {@link org.wander.learn}, {@link org.wander.model}, {@link org.wander.scenario} and {@link org.wander.sim}, but not
 * their subpackages. Any other package may change in any release.
 */
@NullMarked
package org.wander;

import org.jspecify.annotations.NullMarked;
