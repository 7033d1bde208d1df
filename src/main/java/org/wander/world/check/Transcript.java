package org.wander.world.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.wander.text.Words;

/** The actions that a world's first copy took and what it answered, which other copies must repeat. */
final class Transcript {
    private final IntArrayList actions = new IntArrayList();
    private final List<List<String>> answers = new ArrayList<>();

    void add(int action, List<String> answer) {
        actions.add(action);
        answers.add(answer);
    }

    int size() {
        return actions.size();
    }

    int action(int move) {
        return actions.getInt(move);
    }

    long distinctValues(int sensor) {
        return answers.stream().map(answer -> answer.get(sensor)).distinct().count();
    }

    /** Gives another copy the actions from one move to the last, and says how its answers differ if they do. */
    Optional<String> replay(Trial copy, int from) {
        int differences = 0;
        String first = "";
        for (int move = from; move < size(); move++) {
            List<String> answer = copy.act(move, action(move));
            if (!answer.equals(answers.get(move)) && differences++ == 0) {
                first = Fault.at(move, copy.world().actions().get(action(move))) + ", which read "
                        + shown(answers.get(move)) + " and then " + shown(answer);
            }
        }
        return differences == 0
                ? Optional.empty()
                : Optional.of(Words.number(differences) + " of " + Words.count(size() - from, "answer")
                        + " differ, first at " + first + ".");
    }

    static String shown(List<String> answer) {
        return Words.quoted(String.join("\t", answer));
    }
}
