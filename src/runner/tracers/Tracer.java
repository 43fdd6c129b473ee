package snailrunner;

import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.*;

/**
 * Runs a Java program under the debugger, and writes down what it does. snail-events.h has the
 * format.
 *
 * <pre>Tracer SIDE MAX_LINES JAVA_ARGUMENT...</pre>
 *
 * With the property "outline", it passes over the loops that fill and print a grid.
 */
final class Tracer {
  private static final boolean IS_OUTLINE = Boolean.getBoolean("outline");

  private static final int MAX_ARRAYS = 6;
  private static final int MAX_ITEMS = 12;

  /** The length of each instruction by its code. A switch, marked 0, says its own. */
  private static final String LENGTHS =
      "1111111111111111232332222211111111111111111111111111112222211111111111111111111111111111"
          + "1111111111111111111111111111111111111111111131111111111111111111133333333333333332"
          + "00111111333333355323113311043355";

  private static final int IASTORE = 79;
  private static final int SASTORE = 86;
  private static final int IINC = 132;
  private static final int IFEQ = 153;
  private static final int GOTO = 167;
  private static final int TABLESWITCH = 170;
  private static final int IRETURN = 172;
  private static final int RETURN = 177;
  private static final int INVOKESTATIC = 184;
  private static final int WIDE = 196;
  private static final int MULTIANEWARRAY = 197;

  /** One place may be several of these. */
  private enum Stop { ENTRY, LINE, LOOP, RETURN }

  private static final class Array {
    int number;
    String shape = "";
    boolean isStale = true;
    List<List<Value>> seen = new ArrayList<>();
  }

  private final PrintStream file =
      new PrintStream(new FileOutputStream(".events", true), false, "UTF-8");
  private final FileChannel output = new FileOutputStream(FileDescriptor.out).getChannel();
  private final int side;
  private int linesLeft;

  private final StringBuilder events = new StringBuilder();
  private final List<ReferenceType> classes = new ArrayList<>();
  private final Map<ArrayReference, Array> arrays = new LinkedHashMap<>(16, 0.75f, true);

  /**
   * Each question to the debugger is slow, so arrays are read only after these lines. They store an
   * item, or call a static method, as those of Arrays are.
   */
  private final Set<Integer> changingLines = new HashSet<>();

  /** By depth, the arrays in view of each call that is under way. The others need not be read. */
  private final NavigableMap<Integer, Set<ArrayReference>> views = new TreeMap<>();
  private final Map<ArrayReference, String> lists = new HashMap<>();

  private int nArrays;
  private int line;
  private int depth;
  private Method method;
  private long nPrinted;

  private Tracer(String[] args) throws IOException {
    side = Integer.parseInt(args[0]);
    linesLeft = Integer.parseInt(args[1]);
  }

  private static int measure(ByteBuffer code, int at) {
    int operation = code.get(at) & 0xff;
    int table = at + 4 - at % 4;
    if (operation == WIDE) {
      return (code.get(at + 1) & 0xff) == IINC ? 6 : 4;
    }
    if (LENGTHS.charAt(operation) != '0') {
      return LENGTHS.charAt(operation) - '0';
    }
    return operation == TABLESWITCH
        ? table - at + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4))
        : table - at + 8 + 8 * code.getInt(table + 4);
  }

  /**
   * The table of lines alone would miss the rounds of a loop that is written on one line, and the
   * way back to a caller.
   */
  private Map<Long, Set<Stop>> findStops(Method method) throws AbsentInformationException {
    Map<Long, Set<Stop>> stops = new HashMap<>();
    ByteBuffer code = ByteBuffer.wrap(method.bytecodes());
    Map<Integer, Integer> loops = new HashMap<>();
    List<Integer> allocations = new ArrayList<>();
    for (Location location : method.allLineLocations()) {
      addStop(stops, location.codeIndex(), location.codeIndex() == 0 ? Stop.ENTRY : Stop.LINE);
    }
    for (int at = 0; at < code.limit(); at += measure(code, at)) {
      int operation = code.get(at) & 0xff;
      if (operation >= IFEQ && operation <= GOTO && code.getShort(at + 1) <= 0) {
        addStop(stops, at + code.getShort(at + 1), Stop.LOOP);
        loops.put(at + code.getShort(at + 1), at);
      } else if (operation >= IRETURN && operation <= RETURN) {
        addStop(stops, at, Stop.RETURN);
      } else if ((operation >= IASTORE && operation <= SASTORE) || operation == INVOKESTATIC) {
        changingLines.add(method.locationOfCodeIndex(at).lineNumber());
      } else if (operation == MULTIANEWARRAY) {
        allocations.add(at);
      }
    }

    // An outline has the loop over the cases, and all that is no deeper than where a grid is made.
    if (IS_OUTLINE) {
      long deepest = allocations.stream().mapToLong(at -> countLoops(loops, at))
          .reduce(method.name().equals("main") ? 1 : -1, Math::max);
      stops.keySet().removeIf(at -> countLoops(loops, at) > deepest);
    }
    return stops;
  }

  /** How many loops hold a place. Each is its first and its last instruction. */
  private static long countLoops(Map<Integer, Integer> loops, long at) {
    return loops.entrySet().stream().filter(loop -> loop.getKey() <= at && at <= loop.getValue())
        .count();
  }

  private static void addStop(Map<Long, Set<Stop>> stops, long at, Stop stop) {
    stops.putIfAbsent(at, EnumSet.noneOf(Stop.class));
    stops.get(at).add(stop);
  }

  private void prepare(ReferenceType type) {
    try {
      if (!type.sourceName().equals("Program.java")) {
        return;
      }
      classes.add(type);
      for (Method method : type.methods()) {
        for (Map.Entry<Long, Set<Stop>> stop : findStops(method).entrySet()) {
          BreakpointRequest request = type.virtualMachine().eventRequestManager()
              .createBreakpointRequest(method.locationOfCodeIndex(stop.getKey()));
          request.putProperty(Stop.class, stop.getValue());
          request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
          request.enable();
        }
      }
    } catch (AbsentInformationException generated) {
      // Such as a lambda's class, which has no lines of its own.
    }
  }

  private static String describeItem(Value value) {
    if (value instanceof PrimitiveValue && !(value instanceof CharValue)) {
      return value.toString();
    }
    String text = value instanceof StringReference ? ((StringReference) value).value()
        : value instanceof CharValue ? value.toString() : "";
    char quote = value instanceof CharValue ? '\'' : '"';
    return text.matches("[\\w ]{1,12}") ? quote + text + quote : "-";
  }

  private List<Value> readStart(Value array, int most) {
    int length = array == null ? 0 : Math.min(((ArrayReference) array).length(), most);
    return length == 0 ? new ArrayList<Value>() : ((ArrayReference) array).getValues(0, length);
  }

  private String nameArray(ArrayReference rows) {
    views.get(depth).add(rows);
    if (arrays.get(rows) == null) {
      rows.disableCollection();
      arrays.put(rows, new Array());
      arrays.get(rows).number = ++nArrays;
    }
    if (arrays.size() > MAX_ARRAYS) {
      ArrayReference oldest = arrays.keySet().iterator().next();
      arrays.remove(oldest);
      oldest.enableCollection();
    }
    return "#" + arrays.get(rows).number;
  }

  private String describe(Value value) {
    if (!(value instanceof ArrayReference)) {
      return describeItem(value);
    }

    ArrayReference array = (ArrayReference) value;
    String signature = array.type().signature();
    if (signature.startsWith("[[")) {
      return nameArray(array);
    }
    if (!signature.equals("[I") || array.length() > MAX_ITEMS) {
      return "-";
    }
    if (!lists.containsKey(array)) {
      lists.put(array, readStart(array, MAX_ITEMS).toString());
    }
    return lists.get(array);
  }

  private static void addFields(Map<String, Value> found, String prefix, ReferenceType type,
      ObjectReference object) {
    List<Field> fields = new ArrayList<>();
    for (Field field : type.fields()) {
      if (!field.isSynthetic() && field.isStatic() == (object == null)) {
        fields.add(field);
      }
    }
    if (!fields.isEmpty()) {
      Map<Field, Value> values = object == null ? type.getValues(fields) : object.getValues(fields);
      for (Field field : fields) {
        found.put(prefix + field.name(), values.get(field));
      }
    }
  }

  private Map<String, Value> findVariables(StackFrame frame) throws Exception {
    Map<String, Value> found = new LinkedHashMap<>();
    for (ReferenceType type : classes) {
      addFields(found, "", type, null);
    }
    if (!frame.location().method().isStatic()) {
      addFields(found, "", frame.location().declaringType(), frame.thisObject());
    }
    if (!frame.location().method().name().equals("<clinit>")) {
      try {
        for (Map.Entry<LocalVariable, Value> local
            : new TreeMap<>(frame.getValues(frame.visibleVariables())).entrySet()) {
          found.put(local.getKey().name(), local.getValue());
        }
      } catch (AbsentInformationException none) {
        // A method with no variables has no table of them.
      }
    }
    for (Map.Entry<String, Value> variable : new LinkedHashMap<>(found).entrySet()) {
      Value value = variable.getValue();
      if (value instanceof ObjectReference && classes.contains(value.type())) {
        addFields(found, variable.getKey() + ".", (ReferenceType) value.type(),
            (ObjectReference) value);
      }
    }
    return found;
  }

  private void listChanges(ArrayReference reference, Array array) {
    List<Value> rows = readStart(reference, side);
    Set<Integer> widths = new HashSet<>();
    for (Value row : rows) {
      widths.add(row == null ? 0 : ((ArrayReference) row).length());
    }
    int width = widths.size() == 1 ? widths.iterator().next() : 0;
    boolean isShared = width > 0 && rows.size() > 1 && rows.get(0).equals(rows.get(1));
    String shape = array.number + " " + reference.length() + " " + width + (isShared ? " 1" : " 0");
    if (!shape.equals(array.shape)) {
      events.append("array ").append(shape).append('\n');
    }

    List<List<Value>> now = new ArrayList<>();
    for (int r = 0; r < rows.size(); r++) {
      List<Value> old = r < array.seen.size() ? array.seen.get(r) : new ArrayList<Value>();
      now.add(readStart(rows.get(r), side));
      for (int c = 0; c < now.get(r).size(); c++) {
        Value value = now.get(r).get(c);
        if (c >= old.size() || !Objects.equals(value, old.get(c))) {
          events.append(c < old.size() ? "cell " : "new ").append(array.number).append(' ')
              .append(r).append(' ').append(c).append(' ').append(describeItem(value)).append('\n');
        }
      }
    }
    array.shape = shape;
    array.seen = now;
    array.isStale = false;
  }

  private void listVariables(String kind, StackFrame frame) throws Exception {
    views.tailMap(depth).clear();
    views.put(depth, new HashSet<ArrayReference>());
    events.append(kind).append(' ');
    for (Map.Entry<String, Value> variable : findVariables(frame).entrySet()) {
      String text = describe(variable.getValue());
      if (!text.equals("-")) {
        events.append('\t').append(variable.getKey()).append('=').append(text);
      }
    }
    events.append('\n');
  }

  private void look(String kind, StackFrame frame) throws Exception {
    boolean mayHaveChanged = IS_OUTLINE || changingLines.contains(line);
    if (mayHaveChanged) {
      lists.clear();
    }

    // The line that has just run may have been the last to see an array.
    Set<ArrayReference> inView = new HashSet<>();
    for (Set<ArrayReference> view : views.values()) {
      inView.addAll(view);
    }
    listVariables(kind, frame);
    inView.addAll(views.get(depth));
    for (Map.Entry<ArrayReference, Array> array : arrays.entrySet()) {
      array.getValue().isStale |= mayHaveChanged;
      if (array.getValue().isStale && inView.contains(array.getKey())) {
        listChanges(array.getKey(), array.getValue());
      }
    }
    notePrinted();
  }

  private void notePrinted() throws IOException {
    if (output.size() != nPrinted) {
      nPrinted = output.size();
      events.append("out ").append(nPrinted).append('\n');
    }
  }

  private void beginLine(String kind, StackFrame frame) {
    line = frame.location().lineNumber();
    events.append(kind).append(' ').append(line).append(' ').append(depth).append('\n');
    linesLeft--;
  }

  /** The innermost frame of the program's own, from an index on. It sets the depth to that one's. */
  private StackFrame findFrame(ThreadReference thread, int index) throws Exception {
    int count = thread.frameCount();
    for (StackFrame frame : thread.frames(index, Math.min(count - index, 20))) {
      if (classes.contains(frame.location().declaringType())) {
        depth = count - index;
        return frame;
      }
      index++;
    }
    return null;
  }

  private void stop(LocatableEvent event) throws Exception {
    Set<?> stops = (Set<?>) event.request().getProperty(Stop.class);
    boolean isSameCall = stops != null && event.location().method().equals(method);
    StackFrame frame = isSameCall && !stops.contains(Stop.ENTRY)
        ? event.thread().frame(0) : findFrame(event.thread(), 0);
    if (frame == null) {
      return;
    }

    // After an exception, the next line may be any caller's.
    method = stops != null ? frame.location().method() : null;
    if (stops == null) {
      look("vars", frame);
      return;
    }

    // A method may begin with a loop, which then comes back to its entry.
    boolean isCall = stops.contains(Stop.ENTRY) && !(stops.contains(Stop.LOOP) && isSameCall);
    look(isCall ? "scope" : "vars", frame);
    if (isCall) {
      events.append("call ").append(method.name()).append('\n');
    }
    if (!stops.equals(EnumSet.of(Stop.RETURN)) || frame.location().lineNumber() != line) {
      beginLine(stops.contains(Stop.LOOP) ? "loop" : "line", frame);
    }
    if (stops.contains(Stop.RETURN) && (frame = findFrame(event.thread(), 1)) != null) {
      method = frame.location().method();
      listVariables("scope", frame);
      beginLine("back", frame);
    }
  }

  /** Returns whether the program was traced to its end. */
  private boolean follow(VirtualMachine machine) throws Exception {
    ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
    for (String library : new String[] {"java.*", "javax.*", "jdk.*", "sun.*", "snailrunner.*"}) {
      loading.addClassExclusionFilter(library);
    }
    loading.enable();
    machine.eventRequestManager().createExceptionRequest(null, true, true).enable();

    try {
      while (linesLeft >= 0) {
        EventSet set = machine.eventQueue().remove();
        for (Event event : set) {
          if (event instanceof ClassPrepareEvent) {
            prepare(((ClassPrepareEvent) event).referenceType());
          } else if (event instanceof LocatableEvent) {
            stop((LocatableEvent) event);
          }
        }
        file.append(events).flush();
        events.setLength(0);
        set.resume();
      }
    } catch (VMDisconnectedException ended) {
      notePrinted();
      file.append(events).flush();
      return true;
    } catch (Exception own) {
      // The tracer's trouble is not the program's.
    }
    file.append("cut\n").flush();
    return false;
  }

  public static void main(String[] args) throws Exception {
    ListeningConnector connector = null;
    for (ListeningConnector other : Bootstrap.virtualMachineManager().listeningConnectors()) {
      connector = other.name().equals("com.sun.jdi.SocketListen") ? other : connector;
    }

    // Left to itself, JDK 8 listens on every address.
    Map<String, Connector.Argument> options = connector.defaultArguments();
    options.get("localAddress").setValue("127.0.0.1");
    options.get("port").setValue("0");
    String port = connector.startListening(options).replaceFirst(".*:", "");

    List<String> command = new ArrayList<>(Arrays.asList(args).subList(2, args.length));
    command.add(0, System.getProperty("java.home") + "/bin/java");
    command.add(1, "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + port);

    // The program ends as this lock is lifted.
    try (RandomAccessFile guard = new RandomAccessFile(".tracer", "rw")) {
      guard.getChannel().lock();
      Process program = new ProcessBuilder(command).inheritIO().start();
      System.exit(new Tracer(args).follow(connector.accept(options)) ? program.waitFor() : 0);
    }
  }
}
