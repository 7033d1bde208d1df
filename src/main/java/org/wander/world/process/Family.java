package org.wander.world.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A process and all that it has started, including those that have since lost their parent. */
final class Family {
    private final ProcessHandle head;
    private final Optional<String> outputPipe;
    private final Set<ProcessHandle> known = ConcurrentHashMap.newKeySet();

    /** The process must be new, and write to a pipe that was made for it. */
    Family(ProcessHandle head) {
        this.head = head;
        this.outputPipe = outputPipe(head);
    }

    /** Remembers the present descendants, since they can no longer be found once their parent has died. */
    void noteDescendants() {
        if (head.isAlive()) {
            head.descendants().forEach(known::add);
        }
    }

    /** The members that are still alive, the head first, so that it starts no more. */
    List<ProcessHandle> members() {
        noteDescendants();
        Stream<ProcessHandle> writers = outputPipe.isEmpty()
                ? Stream.empty()
                : ProcessHandle.allProcesses().filter(other -> outputPipe(other).equals(outputPipe));
        List<ProcessHandle> alive = Stream.concat(Stream.of(head), Stream.concat(known.stream(), writers))
                .filter(ProcessHandle::isAlive)
                .flatMap(member -> Stream.concat(Stream.of(member), member.descendants()))
                .distinct()
                .toList();
        known.addAll(alive);
        return alive;
    }

    /** Linux names each pipe, which gives away an orphan that inherited the program's output and keeps it open. */
    private static Optional<String> outputPipe(ProcessHandle process) {
        try {
            Path target = Files.readSymbolicLink(Path.of("/proc", Long.toString(process.pid()), "fd", "1"));
            return Optional.of(target.toString()).filter(name -> name.startsWith("pipe:"));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
