package wordladder;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/** Runs a Java solution, in the steps that runner.py gives. It keeps to Java 8. */
public class Driver {
    private static final long STACK_BYTES = 64 << 20;
    private static final File CLASSES = new File("../classes");
    private static final Path DRAFT = Paths.get("../draft");

    private static URLClassLoader loader;
    private static Method solution;

    public static void main(String[] arguments) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        // The solution runs on another thread, so that this one sees when the grader has gone.
        ThreadFactory withADeepStack = job -> new Thread(null, job, "case", STACK_BYTES);
        ExecutorService worker = Executors.newSingleThreadExecutor(withADeepStack);
        // If there is no room for that thread, it must show before the solution can be blamed.
        worker.submit(() -> Files.createFile(Paths.get("../ready")));
        for (String line; (line = requests.readLine()) != null; ) {
            String[] request = line.split(" ");
            worker.execute(() -> answer(arguments[0], request));
        }
        Runtime.getRuntime().halt(0);
    }

    private static void answer(String function, String[] request) {
        String text;
        try {
            if (request[0].equals("fresh") || solution == null) {
                load(function);
            }
            String[] styleAndWords = Arrays.copyOfRange(request, 1, request.length);
            text = "returned\n" + json(call(solution, styleAndWords));
        } catch (Throwable error) {
            text = "raised\n" + described(error);
        }
        try {
            Files.write(DRAFT, text.getBytes(StandardCharsets.UTF_8));
            Files.move(DRAFT, Paths.get("../answer"), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** A new loader gives new static fields. */
    private static void load(String function) throws Exception {
        if (loader != null) {
            loader.close();
        }
        loader = new URLClassLoader(new URL[] {CLASSES.toURI().toURL()});
        solution = find(function, loader);
    }

    /** Among several attempts, the judge runs the class named Solution. */
    private static Method find(String function, ClassLoader loader) throws Exception {
        String[] files = CLASSES.list((folder, name) -> name.endsWith(".class"));
        Arrays.sort(files);
        Method found = null;
        for (String file : files) {
            Class<?> owner = loader.loadClass(file.replace(".class", ""));
            for (Method method : owner.getDeclaredMethods()) {
                boolean fits = method.getName().equals(function) && takesACase(method);
                if (fits && (found == null || owner.getSimpleName().equals("Solution"))) {
                    found = method;
                }
            }
        }
        if (found == null) {
            throw new NoSuchMethodException("no " + function + " takes two strings and the words");
        }
        return found;
    }

    private static boolean takesACase(Method method) {
        Class<?>[] types = method.getParameterTypes();
        return types.length == 3
                && types[0] == String.class
                && types[1] == String.class
                && (types[2] == String[].class || Iterable.class.isAssignableFrom(types[2]));
    }

    private static Object call(Method method, String[] request) throws Exception {
        // Literals that are equal are one object. Strings that were read are not.
        if (request[0].equals("shared")) {
            Arrays.setAll(request, at -> request[at].intern());
        }
        String[] array = Arrays.copyOfRange(request, 3, request.length);
        List<String> list = new ArrayList<>(Arrays.asList(array));
        Class<?> wanted = method.getParameterTypes()[2];
        Object words = wanted.isArray() ? array : wanted == Set.class ? new HashSet<>(list) : list;
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        Object owner = isStatic ? null : instance(method.getDeclaringClass());
        method.setAccessible(true);
        return method.invoke(owner, request[1], request[2], words);
    }

    private static Object instance(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instance(outer));
    }

    private static String json(Object value) {
        if (value == null || value instanceof Number) {
            return String.valueOf(value);
        }
        if (value instanceof Iterable) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (Object item : (Iterable<?>) value) {
                items.add(json(item));
            }
            return items.toString();
        }
        StringBuilder text = new StringBuilder("\"");
        for (char letter : value.toString().toCharArray()) {
            boolean isPlain = letter >= ' ' && letter != '"' && letter != '\\';
            text.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return text.append('"').toString();
    }

    private static String described(Throwable error) {
        while (error.getCause() != null) {
            error = error.getCause();
        }
        for (StackTraceElement place : error.getStackTrace()) {
            if ("Student.java".equals(place.getFileName())) {
                return "line " + place.getLineNumber() + " threw " + error;
            }
        }
        return error.toString();
    }
}
