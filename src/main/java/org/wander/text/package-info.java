/** Words, tables and pages. */
@NullMarked
package org.wander.text;

import org.jspecify.annotations.NullMarked;
