
// Stepstones test block. Paste it under your code in Solution.java, then run:
//   javac Solution.java && java StepstonesCheck
class StepstonesCheck {
  static final String[] NAMES = {/*NAMES*/};
  static final int SECONDS = /*SECONDS*/;
  static final java.io.PrintStream OUT = System.out;

  // Each case loads your classes again, so that static fields start fresh.
  static class FreshLoader extends ClassLoader {
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      ClassLoader home = StepstonesCheck.class.getClassLoader();
      if (name.matches("(javax?|jdk|sun)\\..*")) return home.loadClass(name);
      try (java.io.InputStream file = home.getResourceAsStream(name.replace('.', '/') + ".class")) {
        if (file == null) return home.loadClass(name);
        byte[] bytes = file.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (java.io.IOException error) {
        throw new ClassNotFoundException(name, error);
      }
    }
  }

  // <first:step:count> stands for a run of numbers.
  static String expand(String text) {
    StringBuilder out = new StringBuilder();
    for (String piece : text.split("[<>]")) {
      String[] run = piece.split(":");
      if (run.length != 3) out.append(piece.replace('\'', '"'));
      else for (long i = 0, n = Long.parseLong(run[2]); i < n; i++)
        out.append(i > 0 ? "," : "").append(Long.parseLong(run[0]) + i * Long.parseLong(run[1]));
    }
    return out.toString();
  }

  static Object read(String text, Class<?> type) {
    if (type == int.class) return Integer.parseInt(text);
    if (type == long.class) return Long.parseLong(text);
    String inner = text.substring(1, text.length() - 1);
    if (type == String.class) return inner;
    String[] items = inner.split(inner.startsWith("[") ? "(?<=])," : ",");
    Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), items.length);
    for (int i = 0; i < items.length; i++)
      java.lang.reflect.Array.set(array, i, read(items[i], type.getComponentType()));
    return array;
  }

  static String show(Object value) {
    String text = java.util.Arrays.deepToString(new Object[] {value}).replace(" ", "");
    return text.substring(1, text.length() - 1);
  }

  static void fail(String[] test, String what) {
    String where = test[0].isEmpty() ? "" : " on a large input (" + test[0] + ")";
    OUT.println("// FAILED" + where + ": " + what.substring(0, Math.min(300, what.length())));
    if (test[0].isEmpty()) {
      OUT.println("// Paste this into Stepstones to watch it:");
      for (int i = 0; i < NAMES.length; i++) OUT.println(NAMES[i] + " = " + test[i + 1]);
      OUT.println("result = " + test[test.length - 1]);
    }
    OUT.flush();
    Runtime.getRuntime().halt(1);
  }

  public static void main(String[] unused) throws Exception {
    System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
    for (String line : CASES) {
      String[] test = expand(line).split("\\|");
      Class<?> type = new FreshLoader().loadClass(Solution.class.getName());
      java.lang.reflect.Method method = java.util.Arrays.stream(type.getDeclaredMethods())
          .filter(m -> m.getName().equals("solution") && m.getParameterCount() == NAMES.length)
          .findFirst().orElseThrow(() -> new NoSuchMethodException("solution"));
      java.lang.reflect.Constructor<?> make = type.getDeclaredConstructor();
      method.setAccessible(true);
      make.setAccessible(true);
      Object[] args = new Object[NAMES.length];
      for (int i = 0; i < args.length; i++) args[i] = read(test[i + 1], method.getParameterTypes()[i]);
      java.util.concurrent.FutureTask<Object> task =
          new java.util.concurrent.FutureTask<>(() -> method.invoke(make.newInstance(), args));
      long start = System.nanoTime();
      new Thread(null, task, "solution", 1 << 28).start();
      try {
        Object result = task.get(SECONDS, java.util.concurrent.TimeUnit.SECONDS);
        long ms = (System.nanoTime() - start) / 1000000;
        if (!show(result).equals(test[test.length - 1])) fail(test, "wrong answer " + show(result));
        if (!test[0].isEmpty()) OUT.println("// " + test[0] + ": " + ms + " ms");
      } catch (java.util.concurrent.TimeoutException late) {
        fail(test, "still running after " + SECONDS + " s");
      } catch (java.util.concurrent.ExecutionException wrapped) {
        Throwable error = wrapped;
        while (error.getCause() != null) error = error.getCause();
        fail(test, error + java.util.Arrays.stream(error.getStackTrace())
            .filter(frame -> frame.getModuleName() == null).findFirst().map(frame -> " at " + frame).orElse(""));
      }
    }
    OUT.println("// PASSED all " + CASES.length + " cases. The judge has its own tests and time limits.");
  }

  // name|arguments|answer, the smallest first.
  static final String[] CASES = {
/*CASES*/
  };
}
