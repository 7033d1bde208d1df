package org.wander.world.socket;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where a server is, and how to tell that it has answered.
 *
 * @param silence how long it may take to begin an answer
 * @param quiet the pause that ends an answer, unless its last line can be told
 */
public record Server(
        String host, int port, String lineEnd, Optional<Pattern> lastLine, Duration silence, Duration quiet) {
    String address() {
        return host + ":" + port;
    }
}
