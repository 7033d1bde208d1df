package org.wander.world.process;

/** Starts the threads that attend a program, none of which may keep Wander from exiting. */
final class Threads {
    private Threads() {}

    static Thread startDaemon(String job, Runnable task) {
        Thread thread = new Thread(task, "wander-program-" + job);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
