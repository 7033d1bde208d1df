/** Runs the experiments of table 3.1 of Schapire's thesis again, and sets the results beside the published ones. */
@NullMarked
package org.wander.run.thesis;

import org.jspecify.annotations.NullMarked;
