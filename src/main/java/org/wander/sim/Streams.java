package org.wander.sim;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.rng.RestorableUniformRandomProvider;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;

/** One robot's sources of chance. Each depends on the seed, the robot's name and a purpose, and on nothing else. */
public record Streams(long seed, String robot) {
    public RestorableUniformRandomProvider of(String purpose) {
        byte[] key = Normalizer.normalize(seed + "/" + robot + "/" + purpose, Normalizer.Form.NFC)
                .getBytes(UTF_8);
        return new XoRoShiRo128PlusPlus(MurmurHash3.hash128x64(key));
    }
}
