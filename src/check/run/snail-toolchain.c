#include "snail-toolchain.h"

#include <glib/gi18n.h>
#include <string.h>

/* A string that names a text file, but not one that is for output, by its name or by how it is
 * opened. A lone slash in front of the name belongs to the folder that the program puts before it.
 */
#define INPUT_FILE(quote)                                                                          \
  "(?<!Writer\\(|OutputStream\\(|PrintStream\\()" quote "(?:[/\\\\]++(?![^/\\\\\\n]*[/\\\\]))?"    \
  "(?<file>(?![^\\n" quote "]*(?i:(?<![a-z])out|output)[^\\n/\\\\" quote "]*" quote ")"            \
  "[^\\n" quote "]+\\.(?i:txt|in))" quote "(?!, *(?:mode *= *)?[\"'][wa])"
#define STRING(quote) quote "(?:\\\\.|[^\\\\\\n" quote "])*" quote

/* These keep Java quick to start, in UTF-8, and out of the system's temporary folder. */
#define JVM(prefix)                                                                                \
  prefix "-Xmx256m " prefix "-XX:+UseSerialGC " prefix "-XX:TieredStopAtLevel=1 " prefix           \
         "-XX:-UsePerfData " prefix "-Djava.io.tmpdir=. " prefix "-Dfile.encoding=UTF-8 " prefix   \
         "-Dstdout.encoding=UTF-8 " prefix "-Dstderr.encoding=UTF-8 "
#define LAUNCH JVM ("") "-cp ../classes snailwatcher.Launcher ../classes"

/* JDK 8 keeps its debugger's classes apart. */
#define TOOLS_JAR "$home/lib/tools.jar"

/* clang-format off */
const SnailToolchain snail_toolchains[] = {
  {
    SNAIL_LANGUAGE_JAVA, "Program.java", { "Launcher.java", "Watcher.java" }, "java",
    .sign = "\\bclass\\s+\\w[^:\\n]*\\s*\\{|\\bSystem\\.(?:out|in)\\b",
    .entry = "\\bvoid\\s+main\\b",
    /* A class that is not public may have any name. */
    .tokens = "(?J)" INPUT_FILE ("\"") "|(?<hide>//.*|/\\*(?s:.*?)\\*/|" STRING ("\"") "|" STRING ("'") ")"
              "|(?<drop>\\bpublic(?=\\s+(?:(?:final|abstract)\\s+)?(?:class|interface|enum|record)\\b))",
    .complaint = "Program\\.java:(?<line>[0-9]+): (?<quote>(?<message>.*)\\n.*\\n.*(?:\\n  .*)*)",
    .home_variable = "JAVA_HOME", .tools = { "javac" },
    .missing = N_ ("Java was not found; install a JDK, version 8 or later, and put it on the path or in JAVA_HOME"),
    .compile = ". " JVM ("-J") "-g -nowarn -proc:none -XDstringConcat=inline -encoding UTF-8 -cp " TOOLS_JAR
               " -d classes Program.java Launcher.java Watcher.java",
    .run = "java " LAUNCH,
    .watch = "java " JVM ("") "-cp ../classes" G_SEARCHPATH_SEPARATOR_S TOOLS_JAR
             " snailwatcher.Watcher $watch " LAUNCH,
  },
  {
    SNAIL_LANGUAGE_PYTHON, "program.py", { "watcher.py" }, "python3",
    .sign = "\\b(?:input|print|range) ?\\(|\\bdef \\w+ ?\\(|\\bimport sys\\b",
    .entry = "\\b(?:input|print|stdin|stdout)\\b",
    /* The copy is in UTF-8, whatever its first lines say. */
    .tokens = "(?J)(?<drop>#.*coding[:=].*)|(?<hide>#.*|\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)''')"
              "|" INPUT_FILE ("\"") "|" INPUT_FILE ("'") "|(?<hide>" STRING ("\"") "|" STRING ("'") ")",
    .complaint = "\\A(?!(?s:.*)Traceback)(?s:.*)File \".*\", line (?<line>[0-9]+)\\n"
                 "(?<quote>(?: .*\\n)*(?<message>\\w+Error: .*))",
    /* On Windows, the first two may be only links to the Store. */
    .tools = { "python3", "python", "py" },
    .probe = ". -X utf8 -c s=__import__('sys');s.stdout.write(s.executable);s.exit(s.version_info<(3,8))",
    .missing = N_ ("Python was not found; install Python 3.8 or later, and let it add itself to the path"),
    .run = ". -X utf8 -B -u program.py",
    .watch = ". -X utf8 -B ../watcher.py $watch",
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
