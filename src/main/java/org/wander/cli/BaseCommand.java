package org.wander.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that gives an exit code. Results go to {@link #out}, progress and messages to {@link #err}. */
abstract class BaseCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    boolean hasOptions() {
        return !spec.commandLine().getParseResult().matchedOptions().isEmpty();
    }
}
