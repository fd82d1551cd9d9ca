import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls a Java solution's method for `ladders check`. Arguments: JUDGE METHOD CLASS... */
final class LaddersHarness {
    private static final InputStream BOARDS = new FileInputStream(FileDescriptor.in);
    private static final OutputStream REPLIES = new FileOutputStream(FileDescriptor.out);
    private static final byte[] BUFFER = new byte[1 << 16];
    private static int next, filled;

    public static void main(String[] words) throws Exception {
        Method method = find(words);
        reply(method == null ? "missing" : "ready");
        while (method != null) {
            int size = number(), height = number(), width = number();
            int[][] rows = new int[height][width];
            for (int[] row : rows) {
                for (int column = 0; column < width; column++) row[column] = number();
            }
            Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            for (int at = 0; at < types.length; at++)
                arguments[at] = argument(types[at], size, rows);
            reply("called");
            try {
                reply(String.valueOf(method.invoke(receiver(method), arguments)));
            } catch (InvocationTargetException thrown) {
                report(thrown.getCause());
            }
        }
    }

    /** Of several overloads, the judge's is the one with its number of parameters. */
    private static Method find(String[] words) throws ClassNotFoundException {
        int parameters = words[0].equals("leetcode") ? 1 : 2;
        List<Class<?>> classes = new ArrayList<>();
        for (int at = 2; at < words.length; at++) classes.add(Class.forName(words[at]));
        for (int at = 0; at < classes.size(); at++) {
            classes.addAll(Arrays.asList(classes.get(at).getDeclaredClasses()));
            for (Method method : classes.get(at).getDeclaredMethods()) {
                if (method.getName().equals(words[1]) && method.getParameterCount() == parameters) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return null;
    }

    /** As on the judge, each board gets a new `Solution`. */
    private static Object receiver(Method method) throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
    }

    /** An inner class needs an instance of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
            isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    private static Object argument(Type type, int size, int[][] rows) {
        if (type == int.class || type == long.class || type == Integer.class)
            return size;
        if (type == int[][].class)
            return rows;
        if (type.getTypeName().contains("int[]"))
            return new ArrayList<>(Arrays.asList(rows));
        List<List<Integer>> lists = new ArrayList<>(rows.length);
        for (int[] row : rows) {
            List<Integer> list = new ArrayList<>(row.length);
            for (int cell : row) list.add(cell);
            lists.add(list);
        }
        return lists;
    }

    /** Prints the innermost frames, without the harness's own. */
    private static void report(Throwable error) {
        System.err.println(error);
        StackTraceElement[] frames = error.getStackTrace();
        for (int at = 0; at < Math.min(frames.length, 10); at++) {
            if (frames[at].getClassName().contains(".reflect."))
                break;
            System.err.println("    at " + frames[at]);
        }
        System.exit(1);
    }

    private static void reply(String words) throws IOException {
        REPLIES.write("\001ladders:".concat(words.replace('\n', ' ')).concat("\n").getBytes());
    }

    /** Each number is followed by one space or newline. */
    private static int number() throws IOException {
        int value = 0, sign = 1;
        while (true) {
            if (next == filled) {
                next = 0;
                filled = BOARDS.read(BUFFER);
                if (filled < 0)
                    System.exit(0);
            }
            byte symbol = BUFFER[next++];
            if (symbol <= ' ')
                return sign * value;
            if (symbol == '-')
                sign = -1;
            else
                value = 10 * value + (symbol - '0');
        }
    }
}
