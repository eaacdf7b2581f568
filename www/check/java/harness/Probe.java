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

  private static final int TICKS_BETWEEN_CHECKS = 500;

  /** The edit to run, of those that were compiled together. */
  public static int pick;
  /** The turns and calls that are left until the next look at the clock. */
  public static int fuel;

  static final BitSet lines = new BitSet();
  /** Kept, since the learner's code may catch it and return. */
  static Halt halted;
  static Program running;
  /** How many classes have begun their first initialisation and not ended it. */
  static int initialising;
  private static long limit;
  private static long deadline;

  static void begin(Program program, int edit, long nanoseconds) {
    running = program;
    pick = edit;
    limit = nanoseconds;
    fuel = TICKS_BETWEEN_CHECKS;
    deadline = 0;
    initialising = 0;
    halted = null;
    lines.clear();
  }

  /** The clock starts at the first look. Before that, the time goes mostly into loading classes. */
  public static void check(int line) {
    long now = System.nanoTime();
    if (deadline == 0) deadline = now + limit;
    if (now > deadline || halted != null) throw halt("timed-out", line);
    fuel = TICKS_BETWEEN_CHECKS;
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
    running.initialisers.add(statics);
  }

  static Halt halt(String end, int line) {
    if (halted == null) halted = new Halt(end, line);
    return halted;
  }
}
