/** The two representations of a finite-state world, and what can be computed from them. */
@NullMarked
package org.wander.model;

import org.jspecify.annotations.NullMarked;
