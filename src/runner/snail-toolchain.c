#include "snail-toolchain.h"

#include <glib/gi18n.h>
#include <string.h>

#define STRING(quote) quote "(?:\\\\(?s:.)|[^\\\\\\n" quote "])*+" quote
#define LONG_STRING(quotes) quotes "(?:\\\\(?s:.)|(?s:.))*?" quotes

/* These keep Java quick to start, in UTF-8, and out of the system's temporary folder. */
#define JVM(prefix)                                                                                \
  prefix "-Xmx256m " prefix "-XX:+UseSerialGC " prefix "-XX:TieredStopAtLevel=1 " prefix           \
         "-XX:-UsePerfData " prefix "-Djava.io.tmpdir=. " prefix "-Dfile.encoding=UTF-8 " prefix   \
         "-Dstdout.encoding=UTF-8 " prefix "-Dstderr.encoding=UTF-8 "
#define JAVAC ". " JVM ("-J") "-J-Duser.language=en -g -nowarn -proc:none -encoding UTF-8 "
#define LAUNCH JVM ("") "-cp ../classes snailrunner.Launcher"

/* JDK 8 keeps its debugger's classes apart. */
#define TOOLS_JAR "$home/lib/tools.jar"
#define TRACE                                                                                      \
  JVM ("") "-cp ../classes" G_SEARCHPATH_SEPARATOR_S TOOLS_JAR " snailrunner.Tracer $more " LAUNCH

/* What a beginner forgets to import is in no other file of theirs. */
#define JDK_CLASS                                                                                  \
  "(?:Scanner|Arrays?|\\w*(?:Reader|Writer|Stream|Exception|List|Queue|Deque|Map|Set)|String\\w*|File)\\b"

/* -E keeps out variables such as PYTHONINSPECT. */
#define PYTHON ". -E -X utf8 -B "

/* clang-format off */
const SnailToolchain snail_toolchains[] = {
  {
    SNAIL_LANGUAGE_JAVA, "Program.java", "Launcher.java", "Tracer.java", "java", .has_braces = TRUE,
    .sign = "\\bclass\\s+\\w[^:\\n]*\\s*\\{|\\bSystem\\.(?:out|in)\\b|\\bvoid main\\(\\) ?\\{",
    /* A class that is not public may have any name. */
    .tokens = "(?<comment>//.*|/\\*(?s:.*?)\\*/)|(?<string>" LONG_STRING ("\"\"\"") "|" STRING ("\"") "|" STRING ("'") ")"
              "|(?<drop>\\bpublic(?=\\s+(?:(?:final|abstract)\\s+)?(?:class|interface|enum|record)\\b))",
    .entry = "\\bvoid\\s+main\\b",
    .reads = "\\.\\s*(?:next(?:Int|Long|Short|Byte|Line|Token)?|read(?:Line|ln)?)\\s*\\(\\s*\\)",
    .prints = "\\.\\s*(?:print(?:ln|f)?|write|append|flush)\\s*\\(",
    .opens = "\\bnew\\s+(?:java\\.\\w+\\.)?(?:(?<input>FileInputStream|FileReader)|(?<scanned>Scanner)"
             "|(?<output>FileOutputStream|FileWriter|PrintStream|PrintWriter))\\s*\\((?!\\s*System\\.(?:in|out)\\b)"
             "|\\bFiles\\.(?<path>read\\w+|lines|newBufferedReader|newInputStream)\\s*\\(",
    .compile_error = "Program\\.java:(?<line>[0-9]+): (?<message>error: .*)\\n(?<code>.*)\\n(?<caret>.*)(?<detail>(?:\\n  .*)*)",
    .crash = "(?:Exception in thread \".*?\" |(?s:.*)\\nCaused by: )(?<message>.*)(?:(?s:.*?)\\(Program\\.java:(?<line>[0-9]+)\\))?",
    .other_file = "(?J)symbol: +(?:class (?!" JDK_CLASS ")(?<name>\\w+)|variable (?!" JDK_CLASS ")(?<name>[A-Z][a-z]\\w+))"
                  "|package (?!java)(?<name>[a-z][\\w.]*) does not exist",
    .home_variable = "JAVA_HOME", .tools = { "javac" },
    .missing = N_ ("Java was not found; install a JDK, version 8 or later, from https://jdk.java.net, put it on the path or in JAVA_HOME, and start Snail again"),
    .start_seconds = 1.5,
    .compile = JAVAC "$more -XDstringConcat=inline -cp classes -d classes Program.java Launcher.java",
    .compile_tracer = JAVAC "-XDstringConcat=inline -cp " TOOLS_JAR " -d classes Tracer.java",
    .run = "java " LAUNCH,
    .trace = "java " TRACE,
    .outline = "java -Doutline=true " TRACE,
  },
  {
    SNAIL_LANGUAGE_PYTHON, "program.py", "launcher.py", "tracer.py", "python3", .floors = TRUE,
    .sign = "\\b(?:input|print|range) ?\\(|\\bdef \\w+ ?\\(|\\bimport sys\\b",
    .tokens = "(?<comment>#.*)|(?<string>" LONG_STRING ("\"\"\"") "|" LONG_STRING ("'''") "|" STRING ("\"") "|" STRING ("'") ")",
    .entry = "\\b(?:input|print|stdin|stdout)\\b",
    .reads = "\\b(?:input|read|readlines?)\\s*\\(",
    .prints = "\\b(?:p?print|write)\\s*\\(",
    .compile_error = "program\\.py\", line (?<line>[0-9]+)\\n(?:(?<code> .*)\\n(?:(?<caret> .*)\\n)?)?(?<message>\\w+Error: .*)",
    .crash = "(?s:.*)program\\.py\", line (?<line>[0-9]+), in .*\\n(?: .*\\n)*(?<message>.+)",
    .other_file = "ModuleNotFoundError: No module named '(?!numpy)(?<name>.+)'",
    /* On Windows, the first two may be only links to the Store. */
    .tools = { "python3", "python", "py" },
    .probe = PYTHON "-c s=__import__('sys');s.stdout.write(s.executable);s.exit(s.version_info<(3,8))",
    .missing = N_ ("Python was not found; install Python 3.8 or later from https://www.python.org/downloads, let it add itself to the path, and start Snail again"),
    .start_seconds = 0.25,
    .run = PYTHON "../launcher.py",
    .trace = PYTHON "../tracer.py $more",
  },
  { SNAIL_LANGUAGE_NONE },
};
/* clang-format on */

const SnailToolchain *
snail_toolchain_for_path (const char *path)
{
  const char *extension = strrchr (path, '.');

  for (const SnailToolchain *self = snail_toolchains; self->file != NULL && extension != NULL;
       self++)
    if (g_ascii_strcasecmp (extension, strrchr (self->file, '.')) == 0)
      return self;

  return NULL;
}

GMatchInfo *
snail_start_search (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  GMatchInfo *match;

  g_regex_match (regex, text, 0, &match);
  return match;
}
