package org.wander.world.process;

/** Starts the threads that attend a program, none of which may keep Wander from exiting. */
final class Threads {
    private Threads() {}

    static Thread startDaemon(String job, Runnable task) {
        return Thread.ofPlatform().name("wander-program-" + job).daemon().start(task);
    }
}
