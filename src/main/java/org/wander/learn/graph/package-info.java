/** What the algorithms of chapter 3 of Schapire's thesis share: they build an update graph, then find its values. */
@NullMarked
package org.wander.learn.graph;

import org.jspecify.annotations.NullMarked;
