package org.wander.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wander.model.InputException;

class LogTest {
    /** Each row as its action and values, with a bar before each stretch. */
    private static String read(String text) {
        return Log.read("a.csv", text).rows().stream()
                .map(row -> (row.beginsStretch() ? "|" : "") + row.action() + row.reading())
                .collect(joining(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "action,lamp\npress,on\nwait,off\n",
                "\uFEFFAction;lamp\r\npress;on\r\n\r\n;\r\nwait;off",
                "lamp\tACTION\ron\tpress\roff\twait\r",
                "Bench log, Monday\n\n\"action\",\"lamp\"\n\"press\",\"on\"\nwait,off\n",
                "sep=;\naction; lamp;\n press ; on;\nwait;off;\n",
                "episode,action,lamp\n7,press,on\n,wait,off\n"
            })
    void isReadTheSameHoweverItWasSaved(String text) {
        assertThat(read(text)).isEqualTo("|press[on] wait[off]");
    }

    @Test
    void aNewEpisodeOrHeaderBeginsAStretch() {
        assertThat(read("episode,action,v\n1,a,0\n2,a,0\n2,b,1\nepisode,action,v\n2,a,\n"))
                .isEqualTo("|a[0] |a[0] b[1] |a[]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "step,lamp~press,on # needs a header with 'action'",
                "action,lamp~ # no rows",
                "action,v,v~a,1,2 # line 1: the header needs",
                "action,lamp~press,on~wait # line 3: the row has 1 cell",
                "action,lamp~press,on,off # put a value that holds the separator in quotes",
                "action,lamp~,on # line 2: the row has no action",
                "action,lamp~a,b~press,\"on # line 3: the quotes do not match"
            })
    void aBadOneGetsItsCause(String lines, String cause) {
        assertThatThrownBy(() -> read(lines.replace('~', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "'=1", "''@x", "-ERR", "+OK", "-1.5", "'tis", "-", ""})
    void aGuardedCellIsNoFormulaAndReadsBackEqual(String text) {
        assertThat(Cells.guard(text)).doesNotMatch("[=@].*|[-+].*\\p{L}.*");
        assertThat(Cells.unguard(Cells.guard(text))).isEqualTo(text);
    }
}
