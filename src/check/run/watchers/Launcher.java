package snailwatcher;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Starts the program, whatever its class and its package are called. On Windows, a command line
 * cannot be trusted with a Korean name.
 */
final class Launcher {
  private Launcher() {}

  private static void findMains(File folder, String prefix, List<Method> mains) throws Exception {
    String[] names = folder.list();
    Arrays.sort(names);
    for (String name : names) {
      if (name.endsWith(".class")) {
        String stem = name.substring(0, name.length() - ".class".length());
        Class<?> type = Class.forName(prefix + stem, false, Launcher.class.getClassLoader());
        for (Method method : type.getDeclaredMethods()) {
          if (method.getName().equals("main")
              && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})) {
            // These are the classes that the judges start.
            mains.add(stem.equals("Solution") || stem.equals("Main") ? 0 : mains.size(), method);
          }
        }
      } else if (!name.equals("snailwatcher")) {
        findMains(new File(folder, name), prefix + name + ".", mains);
      }
    }
  }

  public static void main(String[] args) throws Throwable {
    List<Method> mains = new ArrayList<>();
    findMains(new File(args[0]), "", mains);
    if (mains.isEmpty() || !java.lang.reflect.Modifier.isStatic(mains.get(0).getModifiers())) {
      throw new NoSuchMethodError("public static void main(String[] args)");
    }

    try {
      mains.get(0).setAccessible(true);
      mains.get(0).invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException error) {
      throw error.getCause();
    }
  }
}
