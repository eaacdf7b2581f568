package $stepstones;

/**
 * Counts turns, and times the lines that call the library. measuring.ts puts in the probes, and cpp/meter.ts has the
 * same rule: a line is timed whenever it runs, unless it is so quick that the clock would be most of its cost.
 * Such a line takes ever longer naps. They are charged nothing: an estimate would multiply one tick of a coarse clock
 * by the whole nap, and so could make a quick line look like the slowest.
 */
public final class Meter {
  /** Quick lines are timed while laps have taken no more than this, and a fifth of the run. */
  private static final long FREE_NANOSECONDS = 1_000_000;
  /** A line is quick if it takes less than this many laps. */
  private static final int QUICK_LAPS = 3;
  private static final int LONGEST_NAP = 1 << 24;

  /** By line. */
  public static long[] turns;
  /** How many more times each line runs before it is timed again. */
  public static int[] naps;
  /** The line whose call of the library is running, and the one that is being timed. Zero is none. */
  public static int line, timed;

  private static long[] spent, timings;
  private static int[] lastNaps;
  private static long started, opened, overhead, lapCost;

  public static void begin(int lines) {
    if (lapCost == 0) lapCost = timeLap();
    clear(lines);
  }

  public static long[] turns() {
    return turns;
  }

  /** In nanoseconds. */
  public static long[] spent() {
    return spent;
  }

  /** Comes to a line. The probe before a statement does the same without a call. */
  public static boolean at(int next) {
    line = next;
    if (--naps[next] < 0 || timed != 0) lap(next);
    return false;
  }

  /** Charges the line that was being timed, and starts on the next unless that one naps. */
  public static void lap(int next) {
    long now = System.nanoTime() - Probe.paused;
    int last = timed;
    timed = naps[next] < 0 ? next : 0;
    overhead += lapCost;
    if (last != 0) {
      spent[last] += now - opened - lapCost;
      timings[last]++;
      boolean isQuick = spent[last] < timings[last] * QUICK_LAPS * lapCost;
      boolean rests = isQuick && overhead > FREE_NANOSECONDS + (now - started) / 5;
      if (rests) lastNaps[last] = Math.min(2 * lastNaps[last] + 1, LONGEST_NAP);
      naps[last] = rests ? lastNaps[last] : 0;
    }
    opened = now;
    if (now > Probe.deadline) Probe.fuel = 0;
  }

  private static void clear(int lines) {
    turns = new long[lines + 1];
    spent = new long[lines + 1];
    timings = new long[lines + 1];
    naps = new int[lines + 1];
    lastNaps = new int[lines + 1];
    naps[0] = Integer.MAX_VALUE;
    line = timed = 0;
    overhead = 0;
    started = Probe.now();
  }

  /** The best of a few rounds, since the machine may be busy. */
  private static long timeLap() {
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      clear(1);
      int count = 0;
      for (; count == 0 || opened - started < 2_000_000; count++) at(1);
      least = Math.min(least, (opened - started) / count);
    }
    return least;
  }
}
