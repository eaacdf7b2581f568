package $stepstones;

import java.util.BitSet;

/** What the learner's rewritten code calls. */
public final class Probe {
  /** Ends a run. It is an Error, so that it passes `catch (Exception e)`. */
  static final class Halt extends Error {
    final String end;
    final int line;

    Halt(String end, int line) {
      this.end = end;
      this.line = line;
    }
  }

  /** Stands in for a thread that asks for a deep stack. It gets none here, and its overflow would pass unseen. */
  public static class DeepThread extends Thread {
    public DeepThread(ThreadGroup group, Runnable task, String name, long stackBytes) {
      super(group, task, name, stackBytes);
    }

    @Override
    public void run() {
      try {
        super.run();
      } catch (Throwable thrown) {
        inThread = thrown;
      }
    }
  }

  /** Ticks between two looks at the clock. A tick is a loop's turn or a call. */
  private static final int LEAST_STRIDE = 4, MOST_STRIDE = 512;
  private static final long SLOW_STRIDE_NANOSECONDS = 10_000_000;
  /** Unless the run is warm, its first ticks' time goes mostly into loading classes, and some of it is not counted. */
  private static final int WARM_TICKS = 500;
  private static final long WARM_NANOSECONDS = 3_000_000_000L;
  /** The same numbers as in alarm.ts. */
  private static final int CALM = 0, COLLECT = 1, COLLECTED = 2, FULL = 3;

  /** The edit to run, of those that were compiled together. */
  public static int pick;
  /** The ticks that are left until the next look at the clock. */
  public static int fuel;
  /** A bit for the line of each loop that has begun. */
  public static long met;

  static final int[] alarm = {CALM};
  static final BitSet lines = new BitSet();
  /** Kept, since the learner's code may catch it and return. */
  static Halt halted;
  static Throwable inThread;
  static Program running;
  /** How many classes have begun their first initialisation and not ended it. */
  static int initialising;
  /** The time that our own collections of garbage have taken, which no run is charged for. */
  static long paused;
  static long deadline;
  private static long limit, checked, ticks;
  private static int stride;

  static void begin(Program program, int edit) {
    running = program;
    pick = edit;
    initialising = 0;
    alarm[0] = CALM;
    halted = null;
    inThread = null;
    lines.clear();
  }

  /** Gives the time. */
  static long startClock(long nanoseconds, boolean isWarm) {
    limit = nanoseconds;
    fuel = stride = LEAST_STRIDE;
    ticks = met = 0;
    checked = now();
    deadline = checked + limit + (isWarm ? 0 : WARM_NANOSECONDS);
    return checked;
  }

  static long now() {
    return System.nanoTime() - paused;
  }

  static void collect() {
    long before = System.nanoTime();
    System.gc();
    paused += System.nanoTime() - before;
  }

  public static void meet(int line) {
    met |= 1L << line;
    stride = LEAST_STRIDE;
    fuel = Math.min(fuel, stride);
  }

  /** Looks at the clock: seldom while the ticks come quickly, and often once each is a long call. */
  public static void check(int line) {
    long now = System.nanoTime() - paused;
    if (alarm[0] == FULL) throw halt("heap", line);
    if (alarm[0] == COLLECT) {
      collect();
      alarm[0] = COLLECTED;
    }
    if (now > deadline && halted == null) Scale.look();
    if (now > deadline || halted != null) throw halt("timed-out", line);
    ticks += stride;
    if (ticks > WARM_TICKS) deadline = Math.min(deadline, now + limit);
    stride = now - checked > SLOW_STRIDE_NANOSECONDS ? LEAST_STRIDE : Math.min(stride * 2, MOST_STRIDE);
    fuel = stride;
    checked = now;
  }

  public static void ran(int line) {
    lines.set(line);
  }

  public static void exit(int status) {
    throw halt("exited", 0);
  }

  public static void initialise(Runnable statics) {
    initialising++;
    statics.run();
    initialising--;
    running.initialiser = statics;
  }

  static Halt halt(String end, int line) {
    if (halted == null) halted = new Halt(end, line);
    return halted;
  }
}
