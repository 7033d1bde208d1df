package org.wander.world.check;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.wander.model.Model;
import org.wander.model.Simulator;
import org.wander.text.Words;
import org.wander.world.SimulatedWorld;

/** Tries what a {@link SimulatedWorld} adds to a world, on which scores and checkpoints depend. */
final class SimulationCheck {
    /** How many actions each model from {@code truth()} must predict. */
    private static final int LOOK_AHEAD = 97;

    private SimulationCheck() {}

    static void checkTruth(Trial fresh, Transcript transcript) {
        SimulatedWorld world = (SimulatedWorld) fresh.world();
        int[] predicted = new int[world.sensors().size()];
        for (int start = 0; start < transcript.size(); start += LOOK_AHEAD) {
            Simulator truth = truthOf(world).simulator();
            for (int move = start; move < Math.min(start + LOOK_AHEAD, transcript.size()); move++) {
                int action = transcript.action(move);
                List<String> answer = fresh.act(move, action);
                truth.step(action, predicted);
                for (int sensor = 0; sensor < predicted.length; sensor++) {
                    int value = predicted[sensor];
                    if (value != Model.UNKNOWN && !world.values().get(value).equals(answer.get(sensor))) {
                        throw new Fault("truth() says that '" + world.sensors().get(sensor) + "' reads "
                                + Words.quoted(world.values().get(value)) + " after "
                                + Fault.at(move, world.actions().get(action)) + ", but it read "
                                + Words.quoted(answer.get(sensor)) + ".");
                    }
                }
            }
        }
    }

    private static Model truthOf(SimulatedWorld world) {
        Model truth = world.truth();
        if (truth.actionCount() != world.actions().size()
                || truth.sensorCount() != world.sensors().size()) {
            throw new Fault("truth() has other numbers of actions or sensors than the world.");
        }
        return truth;
    }

    /** Saves one copy halfway through the transcript, and has the other finish it. */
    static void checkRestore(Trial fresh, Trial other, Transcript transcript) {
        int halfway = transcript.size() / 2;
        for (int move = 0; move < halfway; move++) {
            fresh.act(move, transcript.action(move));
        }
        try {
            ByteArrayOutputStream saved = new ByteArrayOutputStream();
            ((SimulatedWorld) fresh.world()).save(new DataOutputStream(saved));
            ByteArrayInputStream unread = new ByteArrayInputStream(saved.toByteArray());
            ((SimulatedWorld) other.world()).restore(new DataInputStream(unread));
            if (unread.available() > 0) {
                throw new Fault("restore() does not read all that save() writes.");
            }
        } catch (IOException e) {
            throw new Fault("restore() cannot read what save() writes: " + e);
        }
        transcript.replay(other, halfway).ifPresent(difference -> {
            throw new Fault("A copy restored from save() does not carry on as the original did: " + difference);
        });
    }
}
