package $stepstones;

/** Finds the most memory that a run holds at once, by collecting its garbage at a few of its statements. */
public final class Scale {
  /** A collection is not worth its time for less. */
  private static final int LEAST_GAIN = 1024;

  /** How many more times each place is passed before the next look. */
  public static int[] skips;

  /** The heap's bytes, with any garbage. Java cannot see them, so meters.ts writes them here between slices. */
  private static final int[] gauge = {0};
  private static int[] lastSkips;
  private static int before, most;
  static boolean isOn;

  public static int[] gauge() {
    return gauge;
  }

  public static void begin(int places) {
    skips = new int[places];
    lastSkips = new int[places];
    most = 0;
  }

  public static int most() {
    return most;
  }

  /** Each place looks ever more seldom. */
  public static void pass(int place) {
    skips[place] = lastSkips[place] = Math.min(4 * lastSkips[place] + 3, 1 << 28);
    look();
  }

  /** Sets aside what the runtime and the input take. */
  static void tare() {
    Probe.collect();
    before = used();
    isOn = true;
  }

  static void look() {
    if (!isOn || used() - before < most + most / 4 + LEAST_GAIN) return;
    Probe.collect();
    most = Math.max(most, used() - before);
  }

  private static int used() {
    Thread.yield();
    return gauge[0];
  }
}
