package org.wander.learn;

public final class X {
    public static volatile java.util.Map<String, Double> m = new java.util.HashMap<>();

    public static double d(String k, double v) {
        Double x = m.get(k);
        return x == null ? v : x;
    }

    public static boolean off(String k) {
        return m.containsKey(k);
    }

    public static Object truth;
}
