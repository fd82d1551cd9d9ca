import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tries a Java solution's candidates for a fix, as `candidates/mod.rs` describes. Arguments: CLASS
 * METHOD DEPTHS, with `-` for a program's. Classes with static fields are loaded anew for each
 * run, so nothing lasts.
 */
public final class LaddersCandidates extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final Error STOP = new Error();
    public static boolean[] on;
    private static LaddersCandidates loader;
    private static long stepsLeft;
    private static boolean hasExited;
    private final List<Class<?>> defined = new ArrayList<>();

    /** Counts a pass of a loop, or a call. */
    public static void step() {
        if (--stepsLeft < 0) throw STOP;
    }

    /** Stands for `System.exit`. */
    public static void exit(int status) {
        hasExited = status == 0;
        throw STOP;
    }

    /** Answers each request. */
    public static void main(String[] words) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        LaddersHarness.reply("ready");
        for (String request; (request = requests.readLine()) != null;) {
            LaddersHarness.reply("called");
            String[] fields = request.split("\t");
            on = new boolean[1 << 14];
            for (String flag : fields[1].split(",")) on[Integer.parseInt(flag) % on.length] = true;
            StringBuilder answer = new StringBuilder("answer 0 0 ");
            for (int at = 2; at < fields.length; at++) {
                stepsLeft = Long.parseLong(fields[0]);
                answer.append(run(words, fields[at].replace('|', '\n'))).append(';');
            }
            LaddersHarness.reply(answer.toString());
        }
    }

    private static String run(String[] words, String input) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        System.setOut(new PrintStream(printed));
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        StringBuilder returned = new StringBuilder();
        boolean isProgram = words[1].equals("-");
        hasExited = false;
        try {
            if (loader == null || loader.hasState()) loader = new LaddersCandidates();
            Class<?> solution = loader.loadClass(words[0]);
            if (isProgram) {
                Method main = solution.getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                Path answers = Paths.get(System.getenv("OUTPUT_PATH"));
                Files.deleteIfExists(answers);
                main.invoke(null, (Object) new String[0]);
                if (Files.exists(answers)) {
                    printed.reset();
                    printed.write(Files.readAllBytes(answers));
                }
            } else {
                Method method = LaddersHarness.find(solution, words[1], words[2]);
                for (String call : input.split("\n")) {
                    Object[] arguments = LaddersHarness.arguments(method, words[2], call);
                    returned.append(method.invoke(LaddersHarness.receiver(method), arguments));
                    returned.append(',');
                }
            }
        } catch (Throwable stopped) {
            if (!hasExited && stepsLeft >= 0) return "!";
        }
        if (stepsLeft < 0 || printed.size() > 1 << 16) return "?";
        return isProgram ? printed.toString().replaceAll("[\\s;]+", ",") : returned.toString();
    }

    private boolean hasState() {
        for (Class<?> one : defined)
            for (Field field : one.getDeclaredFields())
                if (Modifier.isStatic(field.getModifiers())) return true;
        return false;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
        boolean isShared = name.startsWith("Ladders") || name.contains(".");
        byte[] bytes = isShared ? null : CLASSES.computeIfAbsent(name, LaddersCandidates::read);
        if (bytes == null) return super.loadClass(name, resolves);
        Class<?> loaded = findLoadedClass(name);
        if (loaded == null) defined.add(loaded = defineClass(name, bytes, 0, bytes.length));
        return loaded;
    }

    private static byte[] read(String name) {
        try (InputStream file = getSystemResourceAsStream(name.concat(".class"))) {
            return file == null ? null : file.readAllBytes();
        } catch (IOException unread) {
            return null;
        }
    }
}
