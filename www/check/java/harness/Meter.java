package $stepstones;

/**
 * Counts turns, and times the lines that call the library. measuring.ts puts in the probes, and cpp/meter.ts has the
 * same rule: a line is timed whenever it runs, unless it is so quick that the clock would be most of its cost.
 * Such a line takes ever longer naps. Only time that was measured is charged, so a coarse clock misleads no more.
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

  private static long[] spent, samples;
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
    if (--naps[line = next] < 0 || timed != 0) lap(next);
    return false;
  }

  /** Charges the line that was being timed, and starts on the next unless that one naps. */
  public static void lap(int next) {
    long now = System.nanoTime() - Probe.paused;
    int last = timed;
    timed = naps[next] < 0 ? next : 0;
    overhead += lapCost;
    if (last != 0) {
      boolean isQuick = (spent[last] += now - opened - lapCost) < (samples[last] += QUICK_LAPS) * lapCost;
      boolean rests = isQuick && overhead > FREE_NANOSECONDS + (now - started) / 5;
      naps[last] = rests ? lastNaps[last] = Math.min(2 * lastNaps[last] + 1, LONGEST_NAP) : 0;
    }
    opened = now;
    if (now > Probe.deadline) Probe.fuel = 0;
  }

  private static void clear(int lines) {
    turns = new long[lines + 1];
    spent = new long[lines + 1];
    samples = new long[lines + 1];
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
