package org.wander.bench;

import java.util.List;
import java.util.stream.Stream;
import org.wander.text.Table;

/** The default learner on {@link Devices}, through the library. */
record DeviceFigures(long firstSeed) {
    private static final int SEEDS = 10;
    private static final int MAX_TICKS = 500_000;
    private static final int MAX_SECONDS = 20;

    static final List<Device> TUNED_ON = List.of(
            Devices.login(5, "locked"),
            Devices.login(64, "locked"),
            Devices.login(20, "denied"),
            Devices.lamp(50),
            Devices.session(64),
            Devices.vending(10),
            Devices.vending(25),
            Devices.alarm(60),
            Devices.alarm(1000),
            Devices.buffer(50),
            Devices.link(20),
            Devices.clicker(100),
            Devices.printer(12, 35),
            Devices.lift(),
            Devices.thermostat(30));
    static final List<Device> HELD_OUT =
            List.of(Devices.kettle(40), Devices.carPark(30, 12), Devices.phone(24), Devices.keypad(4, 20));

    String figures() {
        record Row(Device device, boolean isHeldOut, Trials trials) {}
        List<Row> rows = Stream.concat(TUNED_ON.stream(), HELD_OUT.stream())
                .map(device -> new Row(
                        device,
                        HELD_OUT.contains(device),
                        Trials.of(
                                device.name(),
                                seed -> device.simulation(seed, MAX_TICKS),
                                MAX_SECONDS,
                                firstSeed,
                                SEEDS)))
                .toList();
        return Docs.filed(
                "devices",
                Table.of(rows)
                        .text("Device", row -> row.device().name() + (row.isHeldOut() ? " (held out)" : ""))
                        .number(
                                "States",
                                row -> Docs.moves(
                                        row.device().model().model().minimal().size()))
                        .number("Converged and exact", row -> row.trials().rightlyConverged() + "/" + SEEDS)
                        .number("Converged but wrong", row -> "" + row.trials().wronglyConverged())
                        .number("Until exact", row -> Docs.moves(row.trials().untilExact()))
                        .number("Until it stops", row -> Docs.moves(row.trials().untilStopped()))
                        .number("Seconds", row -> Docs.seconds(row.trials().seconds()))
                        .build(),
                rows.stream().map(Row::trials).toList());
    }
}
