/** Words, tables and pages. */
@NullMarked
package org.wander.report.text;

import org.jspecify.annotations.NullMarked;
