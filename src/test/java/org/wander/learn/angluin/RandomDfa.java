package org.wander.learn.angluin;

import de.learnlib.algorithm.lstar.ce.ObservationTableCEXHandlers;
import de.learnlib.algorithm.lstar.dfa.ExtensibleLStarDFA;
import de.learnlib.algorithm.lstar.dfa.ExtensibleLStarDFABuilder;
import de.learnlib.oracle.MembershipOracle.DFAMembershipOracle;
import de.learnlib.query.DefaultQuery;
import java.util.Random;
import net.automatalib.alphabet.Alphabet;
import net.automatalib.alphabet.impl.Alphabets;
import net.automatalib.automaton.fsa.DFA;
import net.automatalib.automaton.fsa.impl.CompactDFA;
import net.automatalib.util.automaton.Automata;
import net.automatalib.util.automaton.random.RandomAutomata;
import net.automatalib.word.Word;
import org.wander.learn.steps.SmallWorlds;
import org.wander.learn.steps.Trial;
import org.wander.model.MealyMachine;

/** A random DFA, to be learned by LearnLib's L* with Rivest and Schapire's counterexamples, and by ours. */
public final class RandomDfa {
    private final Alphabet<Integer> alphabet;
    private final CompactDFA<Integer> dfa;
    private final MealyMachine machine;
    private long peerQueries;

    public RandomDfa(int states, int letters, long seed) {
        alphabet = Alphabets.integers(0, letters - 1);
        dfa = RandomAutomata.randomICDFA(new Random(seed), states, alphabet, true);
        machine = toMachine(dfa);
    }

    public Trial learnWithWander() {
        return Trial.of("angluin-schapire", SmallWorlds.world(machine), 0).run();
    }

    public DFA<?, Integer> learnWithLearnLib() {
        peerQueries = 0;
        DFAMembershipOracle<Integer> oracle = queries -> {
            peerQueries += queries.size();
            queries.forEach(query -> {
                Integer state = dfa.getSuccessor(dfa.getState(query.getPrefix()), query.getSuffix());
                query.answer(dfa.isAccepting(state));
            });
        };
        ExtensibleLStarDFA<Integer> learner = new ExtensibleLStarDFABuilder<Integer>()
                .withAlphabet(alphabet)
                .withOracle(oracle)
                .withCexHandler(ObservationTableCEXHandlers.RIVEST_SCHAPIRE)
                .create();
        learner.startLearning();
        Word<Integer> z = Automata.findSeparatingWord(dfa, learner.getHypothesisModel(), alphabet);
        while (z != null) {
            learner.refineHypothesis(new DefaultQuery<>(z, dfa.accepts(z)));
            z = Automata.findSeparatingWord(dfa, learner.getHypothesisModel(), alphabet);
        }
        return learner.getHypothesisModel();
    }

    /** The membership queries of LearnLib's last run. */
    public long peerQueries() {
        return peerQueries;
    }

    /** Each action reads whether the state that it leads to accepts. */
    public <S> MealyMachine toMachine(DFA<S, Integer> automaton) {
        var ids = automaton.stateIDs();
        int letters = alphabet.size();
        int[] targets = new int[automaton.size() * letters];
        int[] outputs = new int[targets.length];
        for (int t = 0; t < targets.length; t++) {
            S next = automaton.getSuccessor(ids.getState(t / letters), t % letters);
            targets[t] = ids.getStateId(next);
            outputs[t] = automaton.isAccepting(next) ? 1 : 0;
        }
        return new MealyMachine(letters, 1, targets, outputs, ids.getStateId(automaton.getInitialState()));
    }
}
