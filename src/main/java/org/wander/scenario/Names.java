package org.wander.scenario;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.wander.model.InputException;

/** Looks up Wander's own names as people type them: {@code Max_Ticks} and {@code maxTicks} are {@code max-ticks}. */
public final class Names {
    private static final int MAX_SHOWN = 60;
    private static final int MAX_LISTED = 40;

    private Names() {}

    static <T> Optional<T> find(String typed, Collection<T> known, Function<T, String> nameOf) {
        String wanted = bare(typed);
        return known.stream()
                .filter(item -> bare(nameOf.apply(item)).equals(wanted))
                .findFirst();
    }

    /** {@code what} names the kind of thing for the error, such as "world type". */
    public static <T> T require(String what, String typed, Collection<T> known, Function<T, String> nameOf) {
        return find(typed, known, nameOf)
                .orElseThrow(
                        () -> unknown(what, typed, known.stream().map(nameOf).toList()));
    }

    /** The error for a name that is not among the known ones, with the nearest of them. */
    public static InputException unknown(String what, String typed, List<String> known) {
        String shown = typed.length() > MAX_SHOWN ? typed.substring(0, MAX_SHOWN) + "..." : typed;
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        String hint = known.stream()
                .min(Comparator.comparing((String name) -> !bare(name).contains(bare(shown)))
                        .thenComparing(name -> distance.apply(bare(name), bare(shown))))
                .map(nearest -> "; did you mean '" + nearest + "'? Known: " + listed(known))
                .orElse("; there are none");
        return new InputException("unknown " + what + " '" + shown + "'" + hint);
    }

    /** The names with commas between them, cut short if there are very many. */
    public static String listed(List<String> names) {
        String first = String.join(", ", names.subList(0, Math.min(names.size(), MAX_LISTED)));
        return names.size() > MAX_LISTED ? first + " and " + (names.size() - MAX_LISTED) + " more" : first;
    }

    private static String bare(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }
}
