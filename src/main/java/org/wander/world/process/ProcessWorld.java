package org.wander.world.process;

import static org.wander.text.Words.quoted;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.wander.model.InputException;
import org.wander.world.TextWorld;

/**
 * A program that answers each line, the name of an action, with a line of tab-separated values. It is started at the
 * first action.
 */
public final class ProcessWorld extends TextWorld {
    private final Conversation conversation;

    /**
     * @param command the program and its arguments; no shell reads them
     * @param folder where the program runs
     * @param timeout how long each answer may take
     */
    public ProcessWorld(
            List<String> command, Path folder, List<String> actions, List<String> sensors, Duration timeout) {
        this(new Conversation(command, folder, timeout), actions, sensors);
    }

    private ProcessWorld(Conversation conversation, List<String> actions, List<String> sensors) {
        super(actions, sensors, action -> valuesIn(conversation.ask(action), sensors.size()));
        this.conversation = conversation;
        for (String action : actions) {
            if (action.contains("\n") || action.contains("\r")) {
                throw new InputException("the action " + quoted(action) + " must fit on one line");
            }
        }
    }

    private static List<String> valuesIn(String line, int sensorCount) {
        return sensorCount == 1 ? List.of(line) : Arrays.asList(line.split("\t", -1));
    }

    /** Ends the program and all that it started, within about a second. Any thread may call it, also during an action. */
    @Override
    public void close() {
        conversation.close();
    }
}
