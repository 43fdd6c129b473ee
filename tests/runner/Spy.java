package spy;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Runs a program that spy_java.py has rewritten, and writes the same log as spy_python.py. */
public class Spy {
    static final int MOST_EVENTS = 10000;

    static class Endless extends Error {}

    /** The indices of the last call of at(). */
    public static int i, j;

    static final List<String> events = new ArrayList<>();
    static final Deque<Integer> testLines = new ArrayDeque<>();
    static final Deque<List<Object>> testValues = new ArrayDeque<>();
    static final Set<Object> grids = new LinkedHashSet<>();
    static boolean isOver;

    static String json(Object value) {
        if (value instanceof List) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (Object item : (List<?>) value) items.add(json(item));
            return items.toString();
        }
        if (!(value instanceof String)) return String.valueOf(value);
        StringBuilder text = new StringBuilder("\"");
        for (char c : ((String) value).toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') text.append(c);
            else text.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
        }
        return text.append('"').toString();
    }

    static void log(String kind, Object... facts) {
        StringBuilder event = new StringBuilder("{\"kind\":").append(json(kind));
        for (int k = 0; k < facts.length; k += 2)
            event.append(',').append(json(facts[k])).append(':').append(json(facts[k + 1]));
        events.add(event.append('}').toString());
        if (events.size() > MOST_EVENTS && !isOver) throw new Endless();
    }

    static void logGrids() {
        List<Object> all = new ArrayList<>();
        for (Object grid : grids) {
            List<Object> rows = new ArrayList<>();
            for (int[] row : (int[][]) grid) {
                List<String> cells = new ArrayList<>();
                for (int cell : row) cells.add(String.valueOf(cell));
                rows.add(cells);
            }
            all.add(rows);
        }
        grids.clear();
        log("grids", "grids", all);
    }

    public static void nextCase() {
        logGrids();
        log("case");
    }

    public static <T> T at(int line, String text, T array, int... indices) {
        List<Integer> given = new ArrayList<>(), shape = new ArrayList<>();
        boolean isInside = true;
        Object part = array;
        for (int index : indices) {
            int length = part == null ? 0 : Array.getLength(part);
            given.add(index);
            shape.add(length);
            isInside &= index >= 0 && index < length;
            part = length == 0 ? null : Array.get(part, isInside ? index : 0);
        }
        if (!isInside) log("index", "line", line, "text", text, "indices", given, "shape", shape);
        i = indices[0];
        j = indices[indices.length - 1];
        return array;
    }

    public static void put(int line, String text, boolean[][] grid, int r, int c, boolean value) {
        at(line, text, grid, r, c)[r][c] = value;
    }

    public static void put(int line, String text, int[][] grid, int r, int c, int value) {
        at(line, text, grid, r, c);
        if (grid != null) grids.add(grid);
        log("write", "line", line, "number", value,
            "cells", Collections.singletonList(Arrays.asList(r, c)));
        grid[r][c] = value;
    }

    /** Variables have values even in the parts of a test that are skipped. */
    public static int begin(int line, Object... variables) {
        testLines.push(line);
        testValues.push(new ArrayList<>());
        for (int k = 0; k < variables.length; k += 2) note((String) variables[k], variables[k + 1]);
        return line;
    }

    public static <T> T note(String text, T value) {
        boolean isTrue = Boolean.TRUE.equals(value);
        testValues.peek().add(Arrays.asList(text, String.valueOf(value), isTrue));
        return value;
    }

    // Boxed numbers would be compared by identity.
    public static int note(String text, int value) {
        return Spy.<Integer>note(text, Integer.valueOf(value));
    }

    public static char note(String text, char value) {
        return Spy.<Character>note(text, Character.valueOf(value));
    }

    public static <T> T test(int line, T value) {
        log("test", "line", testLines.pop(), "values", testValues.pop());
        return value;
    }

    static List<Integer> lines(Throwable where) {
        List<Integer> lines = new ArrayList<>();
        for (StackTraceElement frame : where.getStackTrace())
            if ("Main.java".equals(frame.getFileName())) lines.add(frame.getLineNumber());
        return lines;
    }

    public static void main(String[] args) throws Exception {
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                log("print", "line", lines(new Throwable()).get(0),
                    "text", new String(bytes, start, length, "UTF-8"));
            }
        }, true, "UTF-8"));

        Method main = Class.forName(args[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        Throwable error = null;
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            error = thrown.getCause();
        }
        isOver = true;
        while (!testLines.isEmpty()) test(0, null);
        logGrids();
        log("end", "ending", error == null ? "normal" : error instanceof Endless ? "hang" : "crash",
            "lines", error == null ? Collections.emptyList() : lines(error));
        Files.write(Paths.get("spy.log"), events.toString().getBytes("UTF-8"));
    }
}
