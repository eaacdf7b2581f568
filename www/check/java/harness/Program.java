package $stepstones;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;

/** A learner's compiled classes. */
final class Program {
  private final class Loader extends ClassLoader {
    Loader() {
      super(null);
      // This virtual machine runs `assert` statements, which `java` does not.
      clearAssertionStatus();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] file = files.get(name);
      if (file == null) throw new ClassNotFoundException(name);
      return defineClass(name, file, 0, file.length);
    }
  }

  /** Says why the judge could not call this `solution` either. */
  static final class Misfit extends RuntimeException {
    Misfit(String reason) {
      super(reason);
    }
  }

  /** What sets the statics, once their class has been used. */
  Runnable initialiser;
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  /** Whether only loading the classes anew gives them fresh statics. */
  private final boolean reloads;
  private Method solution;

  Program(boolean reloads) {
    this.reloads = reloads;
  }

  /** Gives the room for a class file. */
  byte[] add(String name, int length) {
    files.put(name, new byte[length]);
    return files.get(name);
  }

  /** The next case loads the classes anew. */
  void unload() {
    solution = null;
  }

  /** The `solution` that takes such arguments, or null. A class named Solution comes before any other. */
  Method find(Object[] arguments) throws ClassNotFoundException {
    if (solution != null && !reloads) return solution;
    solution = null;
    initialiser = null;
    Loader loader = new Loader();
    boolean hasPreferred = false;
    for (String name : files.keySet()) {
      boolean isPreferred = name.equals("Solution") || name.endsWith(".Solution") || name.endsWith("$Solution");
      // Of several that are named so, the least nested.
      if (solution != null && (!isPreferred || (hasPreferred && name.indexOf('$') >= 0))) continue;
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        if (method.getName().equals("solution") && Values.fit(arguments, method.getParameterTypes())) {
          method.setAccessible(true);
          solution = method;
          hasPreferred = isPreferred;
        }
      }
    }
    return solution;
  }

  /** Sets all statics afresh, and gives the object to call `solution` on. */
  Object start() throws ReflectiveOperationException {
    if (initialiser != null) initialiser.run();
    return Modifier.isStatic(solution.getModifiers()) ? null : instanceOf(solution.getDeclaringClass());
  }

  /** An inner class's constructor takes an object of the class around it. */
  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      Class<?>[] parameters = constructor.getParameterTypes();
      boolean takesOuter = parameters.length == 1 && parameters[0] == type.getDeclaringClass();
      if (parameters.length > 0 && !takesOuter) continue;
      constructor.setAccessible(true);
      return takesOuter ? constructor.newInstance(instanceOf(parameters[0])) : constructor.newInstance();
    }
    throw new Misfit(type.getSimpleName().concat(" needs a constructor with no parameters"));
  }
}
