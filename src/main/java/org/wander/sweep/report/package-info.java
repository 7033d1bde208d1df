/** The tables, charts and page of a sweep. */
@NullMarked
package org.wander.sweep.report;

import org.jspecify.annotations.NullMarked;
