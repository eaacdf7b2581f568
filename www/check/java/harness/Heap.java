package $stepstones;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;

/** Logs the learner's values, and the changes inside those that hold others. It calls no `toString` of theirs. */
final class Heap {
  /** In the order of KINDS in replay.ts. */
  private static final int LIST = 0, MAP = 1, SET = 2, RECORD = 3;
  /** Every object that the trace has met stays in memory, so their lengths have a limit. */
  private static final int MOST_HELD = 8_000_000;

  /** An object, with what the log last said of it. */
  private static final class Watched {
    Object value;
    int number, kind, length;
    /** The items that are kept: a copy for an array of primitives, and otherwise an Object[]. */
    Object items;
    final List<Watched> inside = new ArrayList<>();
    int readAt = -1;
  }

  private final Map<Object, Watched> known = new IdentityHashMap<>();
  private final Map<Class<?>, Field[]> fields = new HashMap<>();
  private final ArrayDeque<Watched> unread = new ArrayDeque<>();
  private long held;
  /** Goes up whenever an object may have changed. */
  int age;

  boolean isFull() {
    return held > MOST_HELD;
  }

  /** Gives what watches the value, if it has parts. Those are logged by the next `read`. */
  private Watched write(Object value) {
    if (value instanceof String text) Log.text(Log.TEXT, text);
    else if (value instanceof Integer || value instanceof Long) Log.number(((Number) value).longValue());
    else if (value == null) Log.text(Log.WORD, "null");
    else {
      Watched watched = known.get(value);
      if (watched == null) watched = watch(value);
      if (watched == null) writeWhole(value);
      else Log.add(Log.OBJECT, watched.number);
      return watched;
    }
    return null;
  }

  void log(Object value) {
    reach(write(value));
  }

  private void reach(Watched watched) {
    if (watched == null || watched.readAt == age) return;
    watched.readAt = age;
    unread.add(watched);
  }

  /** Logs the changes in all that the logged values lead to. */
  void read() {
    for (int count = 0; count < Limits.objects && !unread.isEmpty(); count++) {
      Watched watched = unread.poll();
      try {
        compare(watched);
      } catch (RuntimeException | IllegalAccessException unreadable) {
        // A view of a list that has since changed throws, for one. The trace keeps what it last saw.
      }
      for (int index = 0; index < watched.inside.size(); index++) reach(watched.inside.get(index));
    }
    unread.clear();
  }

  private static boolean isLearners(Class<?> type) {
    return type.getClassLoader() != null && !type.isHidden() && !type.getName().contains("$$Lambda");
  }

  private void writeWhole(Object value) {
    Class<?> type = value.getClass();
    if (value instanceof Character || value instanceof StringBuilder || value instanceof StringBuffer) {
      Log.text(Log.TEXT, value.toString());
    } else if (value instanceof Byte || value instanceof Short) {
      Log.number(((Number) value).longValue());
    } else if (value instanceof Enum<?> constant) {
      Log.text(Log.WORD, constant.name());
    } else if (value instanceof Boolean || value instanceof Number || value instanceof java.util.regex.Pattern) {
      Log.text(Log.WORD, value.toString());
    } else {
      String name = type.getName().contains("$$Lambda") ? "lambda" : type.getSimpleName();
      Log.text(Log.WORD, "<".concat(name).concat(">"));
    }
  }

  private Watched watch(Object value) {
    Class<?> type = value.getClass();
    int kind;
    if (value instanceof Set) kind = SET;
    else if (value instanceof Map) kind = MAP;
    else if (value instanceof Collection || type.isArray()) kind = LIST;
    else if (value instanceof Map.Entry || (isLearners(type) && !(value instanceof Enum))) kind = RECORD;
    else return null;
    Watched watched = new Watched();
    watched.value = value;
    watched.number = known.size();
    watched.kind = kind;
    known.put(value, watched);
    Log.text(Log.TEXT, value instanceof Map.Entry ? "Entry" : type.getSimpleName());
    Log.add(Log.DEFINE_OBJECT, kind);
    return watched;
  }

  private void compare(Watched watched) throws IllegalAccessException {
    Object value = watched.value;
    int length;
    Object items;
    if (value instanceof Collection<?> collection) {
      length = collection.size();
      items = ends(collection, length);
    } else if (value instanceof Map<?, ?> map) {
      length = map.size();
      items = pairs(ends(map.entrySet(), length));
    } else if (watched.kind == RECORD) {
      items = fieldsOf(value);
      length = ((Object[]) items).length / 2;
    } else {
      length = Array.getLength(value);
      items = length > Limits.whole ? ends(value, length) : value;
    }
    if (watched.items != null && length == watched.length && isSame(watched.items, items)) return;

    held += Math.max(0, length - watched.length);
    watched.length = length;
    watched.items = items == value ? ends(value, length) : items;
    watched.inside.clear();
    int count = Array.getLength(items);
    Object[] objects = Values.objectsIn(items);
    for (int index = 0; index < count; index++) {
      if (items instanceof int[] numbers) Log.add(Log.NUMBER, numbers[index]);
      else if (items instanceof long[] numbers) Log.number(numbers[index]);
      else {
        Watched inner = write(objects == null ? Array.get(items, index) : objects[index]);
        if (inner != null) watched.inside.add(inner);
      }
    }
    Log.add(Log.NUMBER, length);
    Log.add(Log.NUMBER, count);
    Log.add(Log.ITEMS, watched.number);
  }

  private static boolean isSame(Object old, Object items) {
    if (items instanceof int[] numbers) return Arrays.equals((int[]) old, numbers);
    if (items instanceof long[] numbers) return Arrays.equals((long[]) old, numbers);
    if (items instanceof boolean[] flags) return Arrays.equals((boolean[]) old, flags);
    if (items instanceof char[] letters) return Arrays.equals((char[]) old, letters);
    Object[] before = Values.objectsIn(old), now = Values.objectsIn(items);
    if (now == null) return false;
    for (int index = 0; index < now.length; index++) {
      // A StringBuilder shows as its text, which can change while it stays in its place.
      if (before[index] != now[index] || now[index] instanceof StringBuilder) return false;
    }
    return true;
  }

  /** A copy of an array, or of only its ends if it is long. */
  private static Object ends(Object array, int length) {
    boolean isLong = length > Limits.whole;
    Object kept = Array.newInstance(array.getClass().getComponentType(), isLong ? Limits.head + Limits.tail : length);
    System.arraycopy(array, 0, kept, 0, isLong ? Limits.head : length);
    if (isLong) System.arraycopy(array, length - Limits.tail, kept, Limits.head, Limits.tail);
    return kept;
  }

  private static Object[] ends(Collection<?> collection, int length) {
    if (length <= Limits.whole) return collection.toArray();
    if (!(collection instanceof RandomAccess && collection instanceof List<?> list)) {
      return (Object[]) ends((Object) collection.toArray(), length);
    }
    Object[] kept = new Object[Limits.head + Limits.tail];
    for (int index = 0; index < kept.length; index++) {
      kept[index] = list.get(index < Limits.head ? index : length - kept.length + index);
    }
    return kept;
  }

  private static Object[] pairs(Object[] entries) {
    Object[] items = new Object[entries.length * 2];
    for (int index = 0; index < entries.length; index++) {
      items[index * 2] = ((Map.Entry<?, ?>) entries[index]).getKey();
      items[index * 2 + 1] = ((Map.Entry<?, ?>) entries[index]).getValue();
    }
    return items;
  }

  private Object[] fieldsOf(Object value) throws IllegalAccessException {
    if (value instanceof Map.Entry<?, ?> entry) return new Object[] {"key", entry.getKey(), "value", entry.getValue()};
    Field[] own = fields.get(value.getClass());
    if (own == null) fields.put(value.getClass(), own = declaredFields(value.getClass()));
    Object[] items = new Object[own.length * 2];
    for (int index = 0; index < own.length; index++) {
      items[index * 2] = own[index].getName();
      items[index * 2 + 1] = own[index].get(value);
    }
    return items;
  }

  private static Field[] declaredFields(Class<?> last) {
    List<Field> found = new ArrayList<>();
    for (Class<?> type = last; isLearners(type); type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) || field.getName().contains("$")) continue;
        field.setAccessible(true);
        found.add(field);
      }
    }
    return found.toArray(new Field[0]);
  }
}
