package $stepstones;

import java.util.Arrays;

/** What the learner's code reports to when it is traced. */
public final class Tracer {
  private static final int STEPS_BETWEEN_CHECKS = 16;
  private static final Object NOTHING = new Object(), THROWN = new Object();

  /** Off outside `solution`, and while we read a collection, whose methods the learner may have overridden. */
  static boolean isOn;
  private static Heap heap;
  /** How each call is about to end: with its result, with NOTHING or with THROWN. */
  private static Object[] endings;
  private static int depth;
  private static int steps;
  private static int printed;
  private static long deadline;

  static void begin() {
    heap = new Heap();
    endings = new Object[Limits.depth + 1];
    depth = steps = printed = 0;
    deadline = System.nanoTime() + Limits.milliseconds * 1_000_000L;
    isOn = true;
  }

  public static long[] log() {
    return Arrays.copyOf(Log.entries, Log.length);
  }

  public static String texts() {
    return Log.texts.toString();
  }

  public static void value(long value) {
    if (isOn) Log.number(value);
  }

  public static void value(double value) {
    if (isOn) Log.text(Log.WORD, Double.toString(value));
  }

  public static void value(boolean value) {
    if (isOn) Log.text(Log.WORD, value ? "true" : "false");
  }

  public static void value(char value) {
    if (isOn) Log.text(Log.TEXT, String.valueOf(value));
  }

  public static void value(float value) {
    if (isOn) Log.text(Log.WORD, Float.toString(value));
  }

  public static void value(Object value) {
    if (isOn) heap.log(value);
  }

  public static void enter(int function) {
    if (!isOn) return;
    if (depth == Limits.depth) stop("depth");
    endings[++depth] = NOTHING;
    heap.age++;
    Log.add(Log.ENTER, function);
  }

  public static void look(int site) {
    if (isOn) note(Log.LOOK, site);
  }

  public static void step(int site, boolean writes) {
    if (isOn) note(Log.STEP, site);
    count(writes);
  }

  public static void turn(int site, boolean writes) {
    if (isOn) Log.add(Log.TURN, site);
    count(writes);
  }

  public static int result(int value) {
    return result((Integer) value);
  }

  public static long result(long value) {
    return result((Long) value);
  }

  public static float result(float value) {
    return result((Float) value);
  }

  public static double result(double value) {
    return result((Double) value);
  }

  public static boolean result(boolean value) {
    return result((Boolean) value);
  }

  public static char result(char value) {
    return result((Character) value);
  }

  public static <T> T result(T value) {
    if (isOn) endings[depth] = value;
    return value;
  }

  public static void unwind() {
    if (isOn) endings[depth] = THROWN;
  }

  public static void exit() {
    if (!isOn) return;
    Object ending = endings[depth--];
    heap.age++;
    if (ending == THROWN) {
      Log.add(Log.UNWIND, 0);
      return;
    }
    if (ending != NOTHING) heap.log(ending);
    note(Log.LEAVE, 0);
    heap.age++;
  }

  public static void caught(Throwable thrown) {
    if (!isOn) return;
    isOn = false;
    Log.text(Log.CAUGHT, thrown.toString());
    isOn = true;
  }

  static void print(String text) {
    if (printed <= Limits.printed) Log.text(Log.PRINT, text);
    printed += text.length();
  }

  private static void note(int tag, int site) {
    isOn = false;
    heap.read();
    isOn = true;
    Log.add(tag, site);
  }

  private static void count(boolean writes) {
    // The learner's code may have caught the end of the trace.
    if (Probe.halted != null) throw Probe.halted;
    if (!isOn) return;
    if (writes) heap.age++;
    if (++steps % STEPS_BETWEEN_CHECKS != 0) return;
    // A loop's first turn is counted here, but is no step of the trace.
    if (steps > Limits.steps * 2) stop("steps");
    if (Log.isFull() || heap.isFull()) stop("size");
    if (System.nanoTime() > deadline) stop("time");
  }

  private static void stop(String reason) {
    Log.text(Log.CUT, reason);
    isOn = false;
    throw Probe.halt("timed-out", 0);
  }
}
