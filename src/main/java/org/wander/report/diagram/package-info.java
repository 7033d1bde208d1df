/** Pictures of models as nodes and arrows. */
@NullMarked
package org.wander.report.diagram;

import org.jspecify.annotations.NullMarked;
