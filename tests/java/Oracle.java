import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Runs solutions on the real JDK. Each folder that it is given holds `source`, `owner` and `inputs`, with a JSON
 * list of arguments on each line. It writes `answers` there, a line for each input.
 */
class Oracle {
  public static void main(String[] folders) throws Exception {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    JavaFileManager platform = javac.getStandardFileManager(null, null, null);
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    for (String name : folders) {
      Path folder = Path.of(name);
      String source = Files.readString(folder.resolve("source"));
      JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Solution.java"), JavaFileObject.Kind.SOURCE) {
        @Override
        public CharSequence getCharContent(boolean lenient) {
          return source;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
          return !name.endsWith("-info");
        }
      };
      Map<String, ByteArrayOutputStream> classes = new HashMap<>();
      // In memory, since a Korean class name needs a file system that takes it.
      JavaFileManager files = new ForwardingJavaFileManager<>(platform) {
        @Override
        public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject sibling) {
          return new SimpleJavaFileObject(URI.create("string:///out.class"), kind) {
            @Override
            public OutputStream openOutputStream() {
              return classes.computeIfAbsent(name, absent -> new ByteArrayOutputStream());
            }
          };
        }
      };
      if (!javac.getTask(null, files, null, List.of("-proc:none"), null, List.of(file)).call()) System.exit(1);
      String owner = Files.readString(folder.resolve("owner"));
      List<String> answers = new ArrayList<>();
      for (String input : Files.readAllLines(folder.resolve("inputs"))) answers.add(run(classes, owner, input));
      Files.write(folder.resolve("answers"), answers, StandardCharsets.UTF_8);
    }
  }

  /** A loader for each case gives it fresh statics. */
  static String run(Map<String, ByteArrayOutputStream> classes, String owner, String input) throws Exception {
    ClassLoader loader = new ClassLoader(null) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
        byte[] bytes = classes.get(name).toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
    Class<?> type = loader.loadClass(owner);
    Constructor<?> constructor = type.getDeclaredConstructor();
    Method solution =
        Arrays.stream(type.getMethods()).filter(method -> method.getName().equals("solution")).findAny().get();
    constructor.setAccessible(true);
    solution.setAccessible(true);
    StreamTokenizer in = new StreamTokenizer(new StringReader(input));
    List<Object> arguments = new ArrayList<>();
    for (Class<?> parameter : solution.getParameterTypes()) {
      in.nextToken();
      arguments.add(read(in, parameter));
    }
    try {
      return json(solution.invoke(constructor.newInstance(), arguments.toArray()));
    } catch (InvocationTargetException wrapped) {
      Throwable thrown = wrapped.getCause();
      StackTraceElement own = Arrays.stream(thrown.getStackTrace())
          .filter(frame -> "Solution.java".equals(frame.getFileName())).findFirst().get();
      return thrown.getClass().getName() + " on line " + own.getLineNumber();
    }
  }

  static Object read(StreamTokenizer in, Class<?> type) throws IOException {
    in.nextToken();
    if (type == int.class) return (int) in.nval;
    if (type == long.class) return (long) in.nval;
    if (type == String.class) return in.sval;
    List<Object> items = new ArrayList<>();
    do items.add(read(in, type.getComponentType()));
    while (in.nextToken() == ',');
    Object array = Array.newInstance(type.getComponentType(), items.size());
    for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
    return array;
  }

  static String json(Object answer) {
    if (answer instanceof int[]) return Arrays.toString((int[]) answer);
    if (answer instanceof long[]) return Arrays.toString((long[]) answer);
    return answer.toString();
  }
}
