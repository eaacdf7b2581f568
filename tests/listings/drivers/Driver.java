import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Calls the Solution of the package named by the first argument.
 * Each line in holds one call's arguments as JSON, and each line out its answer.
 */
class Driver {
  static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  public static void main(String[] args) throws Exception {
    Class<?> type = Class.forName(args[0] + ".Solution");
    Constructor<?> constructor = type.getDeclaredConstructor();
    Method solution =
        Arrays.stream(type.getMethods()).filter(method -> method.getName().equals("solution")).findAny().get();
    constructor.setAccessible(true);
    solution.setAccessible(true);
    // One instance serves every call, which exposes state left over from the call before.
    Object instance = constructor.newInstance();
    while (in.nextToken() == '[') {
      List<Object> arguments = new ArrayList<>();
      for (Class<?> parameter : solution.getParameterTypes()) {
        arguments.add(read(parameter));
        in.nextToken();
      }
      System.out.println(json(solution.invoke(instance, arguments.toArray())));
    }
  }

  static Object read(Class<?> type) throws IOException {
    in.nextToken();
    if (type == int.class) return (int) in.nval;
    if (type == long.class) return (long) in.nval;
    if (type == String.class) return in.sval;
    List<Object> items = new ArrayList<>();
    do items.add(read(type.getComponentType()));
    while (in.nextToken() == ',');
    Object array = Array.newInstance(type.getComponentType(), items.size());
    for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
    return array;
  }

  static String json(Object answer) {
    if (answer instanceof int[]) return Arrays.toString((int[]) answer);
    if (answer instanceof long[]) return Arrays.toString((long[]) answer);
    return answer.toString();
  }
}
