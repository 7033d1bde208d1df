package org.wander.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.wander.model.InputException;
import org.wander.world.WorldException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever ends a command into one message and an exit code. Only a fault in Wander shows a stack trace. */
final class Problems {
    private Problems() {}

    static int badArguments(ParameterException problem) {
        CommandLine command = problem.getCommandLine();
        PrintWriter err = command.getErr();
        err.println("wander: " + problem.getMessage());
        UnmatchedArgumentException.printSuggestions(problem, err);
        err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitCodes.BAD_INPUT;
    }

    static int report(Throwable problem, PrintWriter err) {
        switch (problem) {
            case InputException _, WorldException _ -> err.println("wander: " + problem.getMessage());
            case IOException failure -> err.println("wander: " + describe(failure));
            case UncheckedIOException failure ->
                err.println("wander: " + describe(Objects.requireNonNull(failure.getCause())));
            case OutOfMemoryError _ ->
                err.println("wander: out of memory; allow more with, for example, WANDER_OPTS=-Xmx8g");
            default -> problem.printStackTrace(err);
        }
        return problem instanceof InputException ? ExitCodes.BAD_INPUT : ExitCodes.FAILED;
    }

    /** These two exceptions give only a path as their message. */
    static String describe(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return failure.getMessage() + ": permission denied";
        }
        return failure.getMessage() + (failure instanceof NoSuchFileException ? ": no such file or folder" : "");
    }
}
