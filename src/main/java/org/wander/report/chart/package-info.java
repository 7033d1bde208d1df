/** Charts in one style, and their PNG files. */
@NullMarked
package org.wander.report.chart;

import org.jspecify.annotations.NullMarked;
