package org.wander.scenario;

/** A file that a scenario names. Its text travels with the scenario, so a run never needs the file again. */
public record InputFile(String name, String text) {}
