/** The live window. */
@NullMarked
package org.wander.gui;

import org.jspecify.annotations.NullMarked;
