/** Charts, tables and pages made from a run's files. */
@NullMarked
package org.wander.report;

import org.jspecify.annotations.NullMarked;
