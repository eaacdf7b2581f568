package $stepstones;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/**
 * Runs one case at a time. worker.ts calls the public methods, and fills the arrays that they give. They take an int
 * for a boolean, since TraceJVM sets only one of a boolean argument's four bytes, and so false may arrive as true.
 */
public final class Harness {
  private static final int KEPT_BYTES = 2000;

  private static final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private static int prints;
  private static long[] input;
  private static long[] answer;
  private static long started;

  private static final OutputStream OUTPUT = new OutputStream() {
    @Override
    public void write(int letter) {
      write(new byte[] {(byte) letter}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      prints++;
      printed.write(bytes, start, Math.min(length, KEPT_BYTES - printed.size()));
      if (Tracer.isOn) Tracer.print(new String(bytes, start, length, StandardCharsets.UTF_8));
    }

    @Override
    public void close() {
      isClosed = true;
    }
  };
  private static PrintStream console;
  private static boolean isClosed;

  static {
    System.setIn(new InputStream() {
      @Override
      public int read() {
        throw Probe.halt("read-input", 0);
      }
    });
  }

  public static Object program(int reloads) {
    return new Program(reloads != 0);
  }

  public static byte[] classFile(Object program, String name, int length) {
    return ((Program) program).add(name, length);
  }

  public static long[] input(int length) {
    return input = new long[length];
  }

  /** What the last run returned, if it ended as "listed". */
  public static long[] answer() {
    return answer;
  }

  public static int[] alarm() {
    return Probe.alarm;
  }

  public static String run(Object compiled, String text, int pick, double limitMs, int isWarm, int tracing, int weighs) {
    Program program = (Program) compiled;
    Probe.begin(program, pick);
    Scale.isOn = false;
    openConsole();
    if (tracing != 0) Tracer.clear();
    started = Probe.now();
    try {
      Object[] arguments = Values.read(input, text);
      Method solution = program.find(arguments);
      if (solution == null) return report("no-function", 0, "", "solution(…)");
      Class<?>[] types = solution.getParameterTypes();
      for (int index = 0; index < types.length; index++) {
        arguments[index] = Values.convert(arguments[index], types[index]);
      }
      started = Probe.startClock((long) (limitMs * 1e6), isWarm != 0);
      Object owner = program.start();
      if (weighs != 0) Scale.tare();
      Object result = call(solution, owner, arguments, tracing != 0);
      if (Probe.halted != null) throw Probe.halted;
      if (Probe.inThread != null) throw Probe.inThread;
      return returned(result);
    } catch (Program.Misfit misfit) {
      return report("no-function", 0, "", misfit.getMessage());
    } catch (Throwable thrown) {
      return failed(program, Probe.inThread == null ? thrown : Probe.inThread);
    }
  }

  /** The learner's code may have closed the last one, or put another in its place. */
  private static void openConsole() {
    if (isClosed || System.out != console) {
      console = new PrintStream(OUTPUT, true, StandardCharsets.UTF_8);
      System.setOut(console);
      System.setErr(console);
    }
    isClosed = false;
    prints = 0;
    printed.reset();
  }

  private static Object call(Method solution, Object owner, Object[] arguments, boolean tracing)
      throws ReflectiveOperationException {
    if (!tracing) return solution.invoke(owner, arguments);
    Tracer.begin(solution.getDeclaringClass(), owner);
    try {
      return solution.invoke(owner, arguments);
    } finally {
      Tracer.isOn = false;
    }
  }

  private static String returned(Object result) {
    long ended = System.nanoTime();
    answer = Values.asNumbers(result);
    String text = answer == null ? Values.write(result) : "";
    started += System.nanoTime() - ended;
    return report(answer == null ? "returned" : "listed", 0, Values.oddType(result), text);
  }

  private static String failed(Program program, Throwable wrapped) {
    Throwable thrown = wrapped instanceof InvocationTargetException ? wrapped.getCause() : wrapped;
    if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) thrown = thrown.getCause();
    Probe.Halt halt = Probe.halted;
    // A class whose first initialisation failed can never be used again.
    if (Probe.initialising > 0) program.unload();
    if (halt != null) return report(halt.end, halt.line > 0 ? halt.line : lineOf(halt), "", "");
    // javac knows of a few classes that the library here lacks.
    if (thrown instanceof ClassNotFoundException || thrown instanceof NoClassDefFoundError) {
      return report("missing-package", lineOf(thrown), "", String.valueOf(thrown.getMessage()).replace('/', '.'));
    }
    if (thrown instanceof UnsatisfiedLinkError) {
      String method = String.valueOf(thrown.getMessage()).replaceFirst("Method (\\S+) on class (\\S+).*", "$2.$1");
      return report("missing-package", lineOf(thrown), "", method);
    }
    return report(endOf(thrown), lineOf(thrown), "", thrown.toString());
  }

  private static String endOf(Throwable thrown) {
    if (thrown instanceof StackOverflowError) return "stack";
    if (thrown instanceof OutOfMemoryError) return "heap";
    // Code that compiles meets these only where this virtual machine lacks something.
    return thrown instanceof LinkageError || thrown instanceof InternalError ? "missing-package" : "threw";
  }

  private static int lineOf(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if ("Solution.java".equals(frame.getFileName())) return Math.max(0, frame.getLineNumber());
    }
    return 0;
  }

  /** The fields in the order in which worker.ts reads them. */
  private static String report(String end, int line, String type, String text) {
    long nanoseconds = Probe.now() - started;
    return new StringBuilder(end)
        .append('\0').append(nanoseconds)
        .append('\0').append(line)
        .append('\0').append(prints)
        .append('\0').append(Probe.lines.isEmpty() ? "" : Probe.lines.toString())
        .append('\0').append(type)
        .append('\0').append(text.replace('\0', ' '))
        .append('\0').append(prints == 0 ? "" : printed.toString(StandardCharsets.UTF_8))
        .toString();
  }
}
