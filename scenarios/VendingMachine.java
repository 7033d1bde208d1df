import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** An example of a process world. It reads an action a line, and answers with its tray and its lamp. */
public class VendingMachine {
    private static final int TEA_PRICE = 2;
    private static final int COFFEE_PRICE = 3;
    private static final int MAX_CREDIT = 4;

    private int credit;

    public static void main(String[] args) {
        VendingMachine machine = new VendingMachine();
        Scanner actions = new Scanner(System.in, StandardCharsets.UTF_8);
        while (actions.hasNextLine()) {
            String tray = machine.press(actions.nextLine());
            System.out.println(tray + "\t" + (machine.credit >= TEA_PRICE ? "lit" : "dark"));
            System.out.flush(); // Wander waits for each answer before it sends the next action.
        }
    }

    private String press(String action) {
        return switch (action) {
            case "coin" -> takeCoin();
            case "tea" -> sell("tea", TEA_PRICE);
            case "coffee" -> sell("coffee", COFFEE_PRICE);
            case "refund" -> refund();
            default -> throw new IllegalArgumentException("Unknown action: " + action);
        };
    }

    private String takeCoin() {
        if (credit == MAX_CREDIT) {
            return "coins";
        }
        credit++;
        return "empty";
    }

    private String sell(String drink, int price) {
        if (credit < price) {
            return "empty";
        }
        credit -= price;
        return drink;
    }

    private String refund() {
        String tray = credit > 0 ? "coins" : "empty";
        credit = 0;
        return tray;
    }
}
