package snailwatcher;

import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.*;

/**
 * Runs a Java program under the debugger, and writes down what it does. snail-events.h has the
 * format.
 *
 * <pre>Watcher SOURCE EVENTS SIDE LIMIT_AFTER_CHANGE LIMIT JAVA_ARGUMENT...</pre>
 */
final class Watcher {
  private static final int MAX_ARRAYS = 12;
  private static final int MAX_ITEMS = 12;

  /** The length of each instruction by its code. A switch, marked 0, says its own. */
  private static final String LENGTHS =
      "1111111111111111232332222211111111111111111111111111112222211111111111111111111111111111"
          + "1111111111111111111111111111111111111111111131111111111111111111133333333333333332"
          + "00111111333333355323113311043355";

  private static final int IINC = 132;
  private static final int IFEQ = 153;
  private static final int GOTO = 167;
  private static final int TABLESWITCH = 170;
  private static final int IRETURN = 172;
  private static final int RETURN = 177;
  private static final int WIDE = 196;

  private enum Stop { ENTRY, LINE, RETURN }

  private static final class Array {
    int number;
    String shape = "";
    List<List<Value>> seen = new ArrayList<>();
  }

  private final String source;
  private final PrintStream file;
  private final int side;
  private final int limitAfterChange;
  private int linesLeft;

  private final StringBuilder events = new StringBuilder();
  private final List<ReferenceType> classes = new ArrayList<>();
  private final Map<ArrayReference, Array> arrays = new LinkedHashMap<>(16, 0.75f, true);
  private int nArrays;
  private int line;

  private Watcher(String[] args) throws Exception {
    source = args[0];
    file = new PrintStream(args[1], "UTF-8");
    side = Integer.parseInt(args[2]);
    limitAfterChange = Integer.parseInt(args[3]);
    linesLeft = Integer.parseInt(args[4]);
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
  private static Map<Long, Stop> findStops(Method method) throws AbsentInformationException {
    Map<Long, Stop> stops = new HashMap<>();
    ByteBuffer code = ByteBuffer.wrap(method.bytecodes());
    for (Location location : method.allLineLocations()) {
      stops.put(location.codeIndex(), location.codeIndex() == 0 ? Stop.ENTRY : Stop.LINE);
    }
    for (int at = 0; at < code.limit(); at += measure(code, at)) {
      int operation = code.get(at) & 0xff;
      if (operation >= IFEQ && operation <= GOTO && code.getShort(at + 1) <= 0) {
        stops.put((long) at + code.getShort(at + 1), Stop.LINE);
      } else if (operation >= IRETURN && operation <= RETURN) {
        stops.put((long) at, Stop.RETURN);
      }
    }
    return stops;
  }

  private void prepare(ReferenceType type) {
    try {
      if (!type.sourceName().equals(source)) {
        return;
      }
      classes.add(type);
      for (Method method : type.methods()) {
        for (Map.Entry<Long, Stop> stop : findStops(method).entrySet()) {
          BreakpointRequest request = type.virtualMachine().eventRequestManager()
              .createBreakpointRequest(method.locationOfCodeIndex(stop.getKey()));
          request.putProperty(Stop.class, stop.getValue());
          request.enable();
        }
      }
    } catch (AbsentInformationException generated) {
      // Such as a lambda's class, which has no lines of its own.
    }
  }

  private static boolean isNumber(Value value) {
    return value instanceof IntegerValue || value instanceof LongValue
        || value instanceof ShortValue || value instanceof ByteValue;
  }

  private static String readCell(Value value) {
    String text = value instanceof StringReference ? ((StringReference) value).value() : "";
    return isNumber(value) ? value.toString() : text.matches("[0-9]{1,9}") ? text : "-";
  }

  private List<Value> readStart(Value array, int most) {
    int length = array == null ? 0 : Math.min(((ArrayReference) array).length(), most);
    return length == 0 ? new ArrayList<Value>() : ((ArrayReference) array).getValues(0, length);
  }

  private String nameArray(ArrayReference rows) {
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
      return value instanceof PrimitiveValue && !(value instanceof CharValue) ? "" + value : null;
    }

    ArrayReference array = (ArrayReference) value;
    String signature = array.type().signature();
    if (signature.startsWith("[[") && !signature.startsWith("[[Z")) {
      return nameArray(array);
    }
    if (!signature.equals("[I") || array.length() > MAX_ITEMS) {
      return null;
    }
    return readStart(array, MAX_ITEMS).toString();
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
    if (frame.thisObject() != null) {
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
    int width = rows.isEmpty() || rows.get(0) == null ? 0 : ((ArrayReference) rows.get(0)).length();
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
              .append(r).append(' ').append(c).append(' ').append(readCell(value)).append('\n');
          linesLeft = c < old.size() ? Math.min(linesLeft, limitAfterChange) : linesLeft;
        }
      }
    }
    array.shape = shape;
    array.seen = now;
  }

  private void listVariables(String kind, StackFrame frame) throws Exception {
    events.append(kind).append(' ');
    for (Map.Entry<String, Value> variable : findVariables(frame).entrySet()) {
      String text = describe(variable.getValue());
      if (text != null) {
        events.append('\t').append(variable.getKey()).append('=').append(text);
      }
    }
    events.append('\n');
  }

  private void look(String kind, StackFrame frame) throws Exception {
    listVariables(kind, frame);
    for (Map.Entry<ArrayReference, Array> array : arrays.entrySet()) {
      listChanges(array.getKey(), array.getValue());
    }
  }

  private void beginLine(StackFrame frame) {
    line = frame.location().lineNumber();
    events.append("line ").append(line).append('\n');
    linesLeft--;
  }

  /** The innermost frame of the program's own, from a depth on. */
  private StackFrame findFrame(ThreadReference thread, int depth) throws Exception {
    for (StackFrame frame : thread.frames(depth, Math.min(thread.frameCount() - depth, 20))) {
      if (classes.contains(frame.location().declaringType())) {
        return frame;
      }
    }
    return null;
  }

  private void stop(LocatableEvent event) throws Exception {
    Stop stop = (Stop) event.request().getProperty(Stop.class);
    StackFrame frame = stop != null ? event.thread().frame(0) : findFrame(event.thread(), 0);
    if (frame == null) {
      return;
    }

    look(stop == Stop.ENTRY ? "scope" : "vars", frame);
    if (stop == Stop.ENTRY || stop == Stop.LINE || frame.location().lineNumber() != line) {
      beginLine(frame);
    }
    if (stop == Stop.RETURN && (frame = findFrame(event.thread(), 1)) != null) {
      listVariables("scope", frame);
      beginLine(frame);
    }
  }

  /** Returns whether the program was watched to its end. */
  private boolean follow(VirtualMachine machine) throws Exception {
    ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
    for (String library : new String[] {"java.*", "javax.*", "jdk.*", "sun.*", "snailwatcher.*"}) {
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
      return true;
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

    List<String> command = new ArrayList<>(Arrays.asList(args).subList(5, args.length));
    command.add(0, System.getProperty("java.home") + "/bin/java");
    command.add(1, "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + port);
    Process program = new ProcessBuilder(command).inheritIO().start();

    System.exit(new Watcher(args).follow(connector.accept(options)) ? program.waitFor() : 0);
  }
}
