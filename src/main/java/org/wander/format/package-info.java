/** Model and machine files: model.json, DOT and KISS2. */
@NullMarked
package org.wander.format;

import org.jspecify.annotations.NullMarked;
