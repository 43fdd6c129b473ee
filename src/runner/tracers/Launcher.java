package snailrunner;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * Starts the program's class, whatever its package, and gives it the input for any file or resource
 * that it opens to read. The copy of the program passes each file's name through a method here.
 */
public final class Launcher {
  private static final File CLASSES = new File("../classes");

  private Launcher() {}

  private static void note(String kind) {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if ("Program.java".equals(frame.getFileName())) {
        try (FileOutputStream events = new FileOutputStream(".events", true)) {
          events.write((kind + " " + frame.getLineNumber() + "\n").getBytes("UTF-8"));
          return;
        } catch (IOException error) {
          throw new UncheckedIOException(error);
        }
      }
    }
  }

  public static String input(String name) {
    File file = new File(name);
    if (name.startsWith("/dev/") || (file.getParent() == null && file.exists())) {
      return name;
    }
    note("reads");
    return ".input";
  }

  public static File input(File file) {
    return new File(input(file.getPath()));
  }

  public static Path path(Path path) {
    return Paths.get(input(path.toString()));
  }

  /** A Scanner reads a string as it is, and not as a name. */
  public static File scanned(File file) {
    return input(file);
  }

  public static Path scanned(Path path) {
    return path(path);
  }

  public static File output(File file) {
    note("writes");
    if (!file.isAbsolute() && file.getParentFile() != null && !file.getPath().contains("..")) {
      file.getParentFile().mkdirs();
    }
    return file;
  }

  public static String output(String name) {
    return output(new File(name)).getPath();
  }

  public static <T> T input(T other) {
    return other;
  }

  public static <T> T scanned(T other) {
    return other;
  }

  public static <T> T output(T other) {
    return other;
  }

  private static final class Loader extends URLClassLoader {
    Loader() throws IOException {
      super(new URL[] {CLASSES.toURI().toURL()}, ClassLoader.getSystemClassLoader().getParent());
    }

    @Override
    public URL findResource(String name) {
      URL found = super.findResource(name);
      try {
        return found != null || name.startsWith("META-INF/") || name.endsWith(".class")
            ? found : new File(input(name)).toURI().toURL();
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }
  }

  private static String findClass(File folder, String prefix, String name) {
    for (File file : folder.listFiles()) {
      String found = file.getName().equals(name + ".class") ? prefix + name
          : file.isDirectory() && !file.getName().equals("snailrunner")
          ? findClass(file, prefix + file.getName() + ".", name) : null;
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** From Java 25, it need not be static or take arguments. */
  private static void start(Class<?> type) throws Exception {
    boolean isLenient = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
    Method main;
    try {
      main = type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException none) {
      main = isLenient ? type.getDeclaredMethod("main") : null;
    }
    if (main == null || !(isLenient || Modifier.isStatic(main.getModifiers()))) {
      throw new NoSuchMethodError("public static void main(String[] args)");
    }

    Object self = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      self = constructor.newInstance();
    }
    main.setAccessible(true);
    main.invoke(self, main.getParameterCount() > 0 ? new Object[] {new String[0]} : new Object[0]);
  }

  /** The system ends only Snail's own child with it. This one ends as that lets go of its lock. */
  private static final class TracerGuard extends Thread {
    @Override
    public void run() {
      try (RandomAccessFile file = new RandomAccessFile(".tracer", "rw")) {
        file.getChannel().lock();
        Runtime.getRuntime().halt(1);
      } catch (IOException unsupported) {
        // Then only the limit on processor time ends it.
      }
    }
  }

  public static void main(String[] args) throws Throwable {
    if (new File(".tracer").exists()) {
      Thread guard = new TracerGuard();
      guard.setDaemon(true);
      guard.start();
    }

    String name = new String(Files.readAllBytes(Paths.get("../main-class")), "UTF-8");
    ClassLoader loader = new Loader();
    Thread.currentThread().setContextClassLoader(loader);
    try {
      start(Class.forName(findClass(CLASSES, "", name.isEmpty() ? "Program" : name), false, loader));
    } catch (InvocationTargetException error) {
      throw error.getCause();
    }
  }
}
