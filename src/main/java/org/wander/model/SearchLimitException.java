package org.wander.model;

/** A search grew past its limit before it had an answer. */
public final class SearchLimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int depth;

    SearchLimitException(int depth) {
        super("the search reached its limit after all sequences of up to " + depth + " actions");
        this.depth = depth;
    }

    /** No sequence of this many actions or fewer is an answer. */
    public int depth() {
        return depth;
    }
}
