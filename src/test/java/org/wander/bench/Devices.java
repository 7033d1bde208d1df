package org.wander.bench;

/** Ordinary devices that count something, and give no sign of it until the count is reached. */
public final class Devices {
    private Devices() {}

    /** A login that refuses even the right password after so many wrong ones in a row. */
    public static Device login(int tries, String refusal) {
        String name = "Login, " + refusal + " after " + tries + " tries";
        return Device.of(
                name,
                "good bad logout unlock",
                (s, action) -> {
                    boolean isIn = s[0] < 0;
                    if (action.equals("unlock") || (isIn && action.equals("logout"))) {
                        s[0] = 0;
                        return action.equals("unlock") ? "ok" : "bye";
                    }
                    if (isIn || action.equals("logout")) {
                        return isIn ? "already" : "error";
                    }
                    if (s[0] == tries) {
                        return refusal;
                    }
                    s[0] = action.equals("good") ? -1 : s[0] + 1;
                    return s[0] < 0 ? "welcome" : "denied";
                },
                0);
    }

    public static Device lamp(int timeout) {
        return Device.of(
                "Lamp, off after " + timeout + " waits",
                "press wait",
                (s, action) -> {
                    s[0] = s[0] > 0 ? (action.equals("wait") ? s[0] - 1 : 0) : action.equals("wait") ? 0 : timeout;
                    return s[0] > 0 ? "on" : "off";
                },
                0);
    }

    /** A can costs two coins, and the machine holds three. */
    public static Device vending(int cans, String actions) {
        return Device.of(
                "Vending machine, " + cans + " cans",
                actions,
                (s, action) -> {
                    int credit = s[0];
                    switch (action) {
                        case "coin" -> s[0] = Math.min(3, credit + 1);
                        case "refund" -> s[0] = 0;
                        case "refill" -> s[1] = cans;
                        default -> {
                            if (s[1] == 0 || credit < 2) {
                                return s[1] == 0 ? "sold out" : "pay";
                            }
                            s[0] -= 2;
                            s[1]--;
                        }
                    }
                    return action.equals("coin") || action.equals("refund") ? action + credit : action;
                },
                0,
                cans);
    }

    public static Device vending(int cans) {
        return vending(cans, "coin buy refund refill");
    }

    public static Device alarm(int period) {
        return Device.of(
                "Lamp with an alarm every " + period + " moves",
                "press wait",
                (s, action) -> {
                    s[0] ^= action.equals("press") ? 1 : 0;
                    s[1] = (s[1] + 1) % period;
                    return s[1] == 0 ? "alarm" : s[0] == 1 ? "on" : "off";
                },
                0,
                0);
    }

    public static Device buffer(int capacity) {
        return Device.of(
                "Buffer of " + capacity,
                "put take clear",
                (s, action) -> {
                    int held = s[0];
                    s[0] = action.equals("clear")
                            ? 0
                            : Math.max(0, Math.min(capacity, held + (action.equals("put") ? 1 : -1)));
                    return s[0] != held ? "ok" : held == 0 ? "empty" : "full";
                },
                0);
    }

    /** The first number is down, up or waiting. */
    public static Device link(int retries) {
        return Device.of(
                "Link, dropped after " + retries + " refusals",
                "connect send ack nack close",
                (s, action) -> {
                    String move = s[0] + action;
                    int refusals = move.equals("2nack") ? s[1] + 1 : move.equals("1send") ? s[1] : 0;
                    int phase = switch (move) {
                        case "0connect", "2ack" -> 1;
                        case "1send" -> 2;
                        case "1close", "2close" -> 0;
                        case "2nack" -> refusals == retries ? 0 : 1;
                        default -> -1;
                    };
                    if (phase < 0) {
                        return "error";
                    }
                    s[0] = phase;
                    s[1] = refusals % retries;
                    return refusals == retries ? "dropped" : action + "ed";
                },
                0,
                0);
    }

    /** A request both shows whether the session has expired, and renews it. */
    public static Device session(int timeout) {
        return Device.of(
                "Session, expired after " + timeout + " waits",
                "login request wait logout",
                (s, action) -> {
                    s[0] = switch (action) {
                        case "wait" -> Math.max(0, s[0] - 1);
                        case "request" -> s[0] > 0 ? timeout : 0;
                        default -> action.equals("login") ? timeout : 0;
                    };
                    return action.equals("request") && s[0] == 0 ? "who?" : action;
                },
                0);
    }

    public static Device clicker(int presses) {
        return Device.of(
                "Button, a click every " + presses + " presses",
                "press wait",
                (s, action) -> {
                    s[0] = (s[0] + (action.equals("press") ? 1 : 0)) % presses;
                    return action.equals("press") && s[0] == 0 ? "click" : "quiet";
                },
                0);
    }

    public static Device printer(int sheets, int pagesOfToner) {
        return Device.of(
                "Printer, " + sheets + " sheets and toner for " + pagesOfToner,
                "print paper toner",
                (s, action) -> {
                    if (!action.equals("print")) {
                        s[action.equals("paper") ? 0 : 1] = 0;
                        return "ok";
                    }
                    if (s[0] == sheets || s[1] == pagesOfToner) {
                        return s[0] == sheets ? "no paper" : "no toner";
                    }
                    s[0]++;
                    s[1]++;
                    return "page";
                },
                0,
                0);
    }

    /** The numbers are the floor, the direction, whether the door is open, and a bit for each call. None shows the calls. */
    public static Device lift() {
        return Device.of(
                "Lift, 3 floors",
                "0 1 2 wait",
                (s, action) -> {
                    int here = 1 << s[0];
                    if (!action.equals("wait")) {
                        s[3] |= 1 << Integer.parseInt(action);
                    } else if (s[2] == 1) {
                        s[2] = 0;
                    } else if ((s[3] & here) != 0) {
                        s[2] = 1;
                        s[3] &= ~here;
                    } else if (s[3] != 0) {
                        s[1] = s[3] > here && (s[1] > 0 || s[3] % here == 0) ? 1 : -1;
                        s[0] += s[1];
                    }
                    return s[0] + (s[2] == 1 ? " open" : " shut");
                },
                0,
                1,
                0,
                0);
    }

    public static Device kettle(int boils) {
        return Device.of(
                "Kettle, to be descaled after " + boils + " boils",
                "fill boil pour descale",
                (s, action) -> {
                    if (action.equals("descale")) {
                        s[1] = s[0] == 0 ? 0 : s[1];
                        return s[0] == 0 ? "clean" : "not empty";
                    }
                    if (!action.equals(s[0] == 0 ? "fill" : s[0] == 1 ? "boil" : "pour")) {
                        return "no";
                    }
                    s[0] = (s[0] + 1) % 3;
                    s[1] = Math.min(boils + 1, s[1] + (s[0] == 2 ? 1 : 0));
                    return s[0] == 2 && s[1] > boils ? "slow" : "ok";
                },
                0,
                0);
    }

    public static Device carPark(int places, int taken) {
        return Device.of(
                "Car park, " + taken + " of " + places + " places taken",
                "ticket enter leave",
                (s, action) -> {
                    if (action.equals("ticket")) {
                        s[0] = s[1] < places ? 1 : 0;
                        return s[0] == 1 ? "open" : "full";
                    }
                    boolean moves = action.equals("enter") ? s[0] == 1 : s[1] > 0;
                    s[1] += !moves ? 0 : action.equals("enter") ? 1 : -1;
                    s[0] = action.equals("enter") ? 0 : s[0];
                    return moves ? "passed" : "no";
                },
                0,
                taken);
    }

    public static Device phone(int rings) {
        return Device.of(
                "Phone, voicemail after " + rings + " rings",
                "dial wait answer hang-up",
                (s, action) -> {
                    boolean isRinging = s[0] > 0 && s[0] <= rings;
                    s[0] = switch (action) {
                        case "dial" -> s[0] == 0 ? 1 : s[0];
                        case "wait" -> isRinging ? s[0] + 1 : s[0];
                        case "answer" -> isRinging ? -1 : s[0];
                        default -> 0;
                    };
                    return s[0] == 0 ? "idle" : s[0] < 0 ? "talk" : s[0] > rings ? "voicemail" : "ring";
                },
                0);
    }

    /** Whether waiting adds to the count or takes from it depends on a state that no reading shows. */
    public static Device thermostat(int degrees) {
        return Device.of(
                "Thermostat, " + degrees + " degrees",
                "heat cool wait",
                (s, action) -> {
                    if (action.equals("wait")) {
                        s[0] = Math.max(0, Math.min(degrees, s[0] + s[1]));
                    } else {
                        s[1] = action.equals("heat") ? 1 : -1;
                    }
                    return s[0] < 5 ? "cold" : s[0] > degrees - 5 ? "hot" : "fine";
                },
                10,
                -1);
    }

    /** One count starts another, and that one's end clears the first. */
    public static Device keypad(int tries, int waits) {
        return Device.of(
                "Keypad, dead for " + waits + " waits after " + tries + " tries",
                "good bad wait",
                (s, action) -> {
                    if (s[0] >= tries) {
                        s[0] = action.equals("wait") ? (s[0] + 1) % (tries + waits) : s[0];
                    } else if (!action.equals("wait")) {
                        s[0] = action.equals("good") ? 0 : s[0] + 1;
                        return action;
                    }
                    return "-";
                },
                0);
    }
}
