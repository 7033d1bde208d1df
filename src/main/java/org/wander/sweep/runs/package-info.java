/** The runs of a sweep: which there are, how one is done, and where their outcomes are kept. */
@NullMarked
package org.wander.sweep.runs;

import org.jspecify.annotations.NullMarked;
