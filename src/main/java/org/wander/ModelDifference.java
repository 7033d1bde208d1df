package org.wander;

import java.util.List;

/**
 * Actions after which two models read differently.
 *
 * @param isWording whether the one reading only stands for the other, wherever it comes
 */
public record ModelDifference(List<String> actions, Reading first, Reading second, boolean isWording) {}
