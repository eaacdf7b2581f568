
// Stepstones test block. Paste it under your code, then run:
//   /*COMMAND*/
// Use your own file's name. If it has a package, the last word is your.package.StepstonesCheck.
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
    String[] pieces = text.split("[<>]");
    for (int at = 0; at < pieces.length; at++) {
      String piece = pieces[at];
      String[] run = piece.split(":");
      if (at % 2 == 0) out.append(piece.replace('\'', '"'));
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

  static void fail(String[] test, String what) throws java.io.IOException {
    String where = test[0].isEmpty() ? "" : " on a large input (" + test[0] + ")";
    OUT.println("// FAILED" + where + ": " + what.substring(0, Math.min(300, what.length())).replaceAll("\\R", " "));
    StringBuilder input = new StringBuilder();
    for (int i = 0; i < NAMES.length; i++) input.append(NAMES[i] + " = " + test[i + 2] + "\n");
    input.append("result = " + test[test.length - 1]);
    if (test[1].startsWith("~")) {
      java.nio.file.Files.writeString(java.nio.file.Path.of("stepstones-input.txt"), input);
      OUT.println("// The input is in stepstones-input.txt. Paste this into Stepstones to watch one like it:");
    } else {
      OUT.println("// Paste this into Stepstones to watch it:");
    }
    OUT.println(test[1].isEmpty() ? input : "recipe = " + test[1].replace("~", ""));
    OUT.flush();
    Runtime.getRuntime().halt(1);
  }

  // A public one comes first, since a helper may share its name.
  static java.lang.reflect.Method solutionOf(Class<?> type) {
    return java.util.Arrays.stream(type.getDeclaredMethods())
        .filter(m -> m.getName().equals("solution") && m.getParameterCount() == NAMES.length)
        .min(java.util.Comparator.comparing(m -> !java.lang.reflect.Modifier.isPublic(m.getModifiers())))
        .orElse(null);
  }

  // The class of this source file that has a solution method, whatever its name. Solution wins a tie.
  static String solutionClass() throws Exception {
    java.io.File own = new java.io.File(StepstonesCheck.class.getResource("StepstonesCheck.class").toURI());
    byte[] file = new Throwable().getStackTrace()[0].getFileName().getBytes("UTF-8");
    // A class file holds its source's name, after that name's length.
    String source = (char) file.length + new String(file, "ISO-8859-1");
    String prefix = StepstonesCheck.class.getName().replace("StepstonesCheck", ""), found = null;
    java.io.File[] files = own.getParentFile().listFiles((folder, name) -> name.endsWith(".class"));
    java.util.Arrays.sort(files, java.util.Comparator.comparing(java.io.File::lastModified).reversed());
    for (java.io.File compiled : files) {
      // One that is much older is left from an earlier version of the file.
      if (found != null && compiled.lastModified() < own.lastModified() - 1000) break;
      if (!new String(java.nio.file.Files.readAllBytes(compiled.toPath()), "ISO-8859-1").contains(source)) continue;
      String name = prefix + compiled.getName().replaceAll("\\.class$", "");
      Class<?> type = new FreshLoader().loadClass(name);
      boolean isAbstract = java.lang.reflect.Modifier.isAbstract(type.getModifiers());
      if (!isAbstract && solutionOf(type) != null && (found == null || name.endsWith("Solution"))) found = name;
    }
    return found;
  }

  // An inner class needs an instance of the class around it.
  static Object create(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
    java.lang.reflect.Constructor<?> make =
        isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    make.setAccessible(true);
    return isInner ? make.newInstance(create(type.getEnclosingClass())) : make.newInstance();
  }

  public static void main(String[] unused) throws Exception {
    String name = solutionClass();
    if (name == null || CASES.length == 0) {
      OUT.println(name == null
          ? "// FAILED: this file has no method solution(" + String.join(", ", NAMES) + ")"
          : "// FAILED: this block has no cases. Copy it again.");
      System.exit(1);
    }
    System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
    for (String line : CASES) {
      String[] test = expand(line).split("\\|");
      Class<?> type = new FreshLoader().loadClass(name);
      java.lang.reflect.Method method = solutionOf(type);
      boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
      method.setAccessible(true);
      Object[] args = new Object[NAMES.length];
      for (int i = 0; i < args.length; i++) args[i] = read(test[i + 2], method.getParameterTypes()[i]);
      java.util.concurrent.FutureTask<Object> task =
          new java.util.concurrent.FutureTask<>(() -> method.invoke(isStatic ? null : create(type), args));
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

  // name|recipe|arguments|answer, the smallest first.
  static final String[] CASES = {
/*CASES*/
  };
}
