#include <string.h>

#include "snail-rules-private.h"

/* A pattern sees this much text, which bounds its cost on any line. */
#define CONTEXT_BYTES 512

/* Output that lacks its last line feed leaves a row in front of the next thing on the console. */
#define ROW "[0-9 ,\\[\\]]*[0-9\\]] *\\K(?![0-9])"
#define AFTER_ROW "(?:" ROW ")??"
#define AFTER_ANYTHING ".*?\\K"

#define NUMBER "(?<number>-?[0-9]+)"
#define END "[ \\t]*$"
#define VENV "(?:\\([^()\\n]+\\) ?)*"
#define DRIVE "[A-Za-z]:[\\\\/₩]"
#define COMMAND                                                                                    \
  "(?:(?:python[0-9.]*|pypy3?|py|javac?|gcc|g\\+\\+|cc|clang|node|cat|cd|echo) |\\.[/\\\\])"
#define TIME_LIMIT "(?i:time limit (?:has been )?exceeded|시간\\S{0,2} ?초과)"
#define PANEL_N ":?\\s+(?:Use Testcase\\s+)?(?:n ?=\\s*)?" NUMBER

/* clang-format off */
const SnailRule snail_line_rules[] = {
  /* bash, zsh, fish and Git Bash */
  { SNAIL_RULE_CONSOLE, "kim@lab:~/snail$ python3 a.py",
    AFTER_ROW VENV "\\[?[\\w.+-]+@[\\w.-]+[: \\]].*?(?:[$#%>](?: |$)|MINGW|MSYS|UCRT)" },
  { SNAIL_RULE_CONSOLE, "bash-5.2$ ./a.out",
    AFTER_ROW VENV "(?:(?:ba|z)?sh-[0-9.]+|[\\w.-]+:[^ \\n]+(?: [\\w.-]+)?|[~/][^ \\n]* ?)[$#%](?: |$)" },
  { SNAIL_RULE_CONSOLE, "lab% java Solution",
    VENV "(?:[\\w.-]+ ?)?[$#%>] +" COMMAND },
  { SNAIL_RULE_CONSOLE, "$ make run",
    VENV "(?:\\$ +[A-Za-z./~\"]|[$%]" END ")" },
  { SNAIL_RULE_CONSOLE, "➜  snail python3 a.py",
    AFTER_ROW VENV "(?:➜|❯|λ |└─[$#]|╰─[$#❯ ]|┌──\\(|╭─[ \\w])" },
  { SNAIL_RULE_CONSOLE, "snail on main via C\n❯ ./a.out",
    "[~/\\w].* (?:on|via) .*\\n❯" },
  { SNAIL_RULE_CONSOLE, "real\t0m0.012s",
    "Last login: |(?:real|user|sys)\\s+[0-9]+m[0-9.]+s" END },
  { SNAIL_RULE_BARE_PROMPT, "7 6 5 %",
    "(?:[#>]|[A-Za-z][\\w.-]* ?[$%#]|" ROW "[$%])\\s*\\z|" ROW "%" END },

  /* cmd and PowerShell */
  { SNAIL_RULE_CONSOLE, "PS C:\\swea> py a.py",
    AFTER_ROW VENV "(?:PS ?(?:" DRIVE "|[/~>])|" DRIVE "[^>\\n]*>)" },
  { SNAIL_RULE_CONSOLE, "Microsoft Windows [Version 10.0.19045]",
    "Microsoft Windows \\[|(?:Windows PowerShell|PowerShell [0-9.]+)" END },
  { SNAIL_RULE_CONSOLE, "(c) Microsoft Corporation. All rights reserved.",
    ".*(?:Microsoft Corporation|aka\\.ms/)|(?:Active code page|활성 코드 페이지): " },
  { SNAIL_RULE_CONSOLE, "계속하려면 아무 키나 누르십시오 . . .",
    AFTER_ROW "(?:Press (?:any key|ENTER) to |[가-힣 ]*아무 키나 누르)" },

  /* PyCharm, IntelliJ and CLion */
  { SNAIL_RULE_CONSOLE, "Process finished with exit code 0",
    AFTER_ROW "(?:Process finished|\\.*Program (?:finished|ended)) with exit code:? " NUMBER },
  { SNAIL_RULE_CONSOLE, "종료 코드 0(으)로 완료된 프로세스",
    AFTER_ROW "(?:프로세스가 )?종료 코드 " NUMBER ".*(?:완료|종료)" },
  { SNAIL_RULE_CONSOLE, "Connected to the target VM, transport: 'socket'",
    "(?:Connected to|Disconnected from) (?:the target VM|pydev)|대상 VM|Picked up _?JAVA" },
  { SNAIL_RULE_CONSOLE, "> Task :Solution.main()",
    "> Task :|BUILD SUCCESSFUL|[0-9]+ actionable task|.*[0-9]:[0-9]{2}.*: .*':.*main\\(\\)'" },

  /* Visual Studio, Dev-C++ and Code::Blocks */
  { SNAIL_RULE_CONSOLE, "C:\\swea\\a.exe (process 1234) exited with code 0.",
    AFTER_ROW DRIVE ".*\\((?:process|프로세스) [0-9]+[^-0-9\\n]+" NUMBER },
  { SNAIL_RULE_CONSOLE, "To automatically close the console when debugging stops",
    "To automatically close the console|디버깅이 중지될 때" },
  { SNAIL_RULE_CONSOLE, "Process returned 0 (0x0)   execution time : 0.016 s",
    "Process (?:exited after .* with return value|returned) " NUMBER },
  { SNAIL_RULE_CONSOLE, "--------\nProcess exited after 0.02 seconds",
    "-+\\s+Process exited" },

  /* The command that an IDE runs */
  { SNAIL_RULE_CONSOLE, "/usr/bin/python3 /home/kim/a.py",
    "[& ]*[\"']?(?:" DRIVE "|~?/).*[\\\\/₩](?:python[0-9.w]*|pypy3?|javaw?|node|env)(?:\\.exe)?[\"']? " },
  { SNAIL_RULE_CONSOLE, "\"C:\\swea\\a.exe\"",
    "\"?" DRIVE ".*\\.exe\"?" END "|\"?/.*/cmake-build-|cd \".*\" && |.*ShowCodeDetailsInException" },

  /* Eclipse */
  { SNAIL_RULE_CONSOLE, "<terminated> Solution [Java Application]",
    "<(?:terminated|종료됨)>|.*\\[(?:Java|C/C\\+\\+) (?:Application|애플리케이션|응용 ?프로그램)\\]" },

  /* VS Code, Sublime Text and online compilers */
  { SNAIL_RULE_CONSOLE, "[Done] exited with code=0 in 0.1 seconds",
    AFTER_ROW "(?:\\[Done\\] exited with code=" NUMBER "|\\[(?:Running\\]|Done\\]|Finished in [0-9]))" },
  { SNAIL_RULE_CONSOLE, " *  Executing task: build",
    " ?\\* +(?:Executing task|Terminal will be reused|실행 중인 작업|작업 실행|터미널이 작업)|\\[[0-9]\\] \\+ Done " },
  { SNAIL_RULE_CONSOLE, "=== Code Execution Successful ===",
    "=== Code Execution Successful|\\*\\* Process exited - Return Code: " NUMBER },

  /* A compiler's warnings */
  { SNAIL_RULE_CONSOLE, "a.c:7:9: warning: unused variable 'k'",
    ".*\\.(?:c|cc|cpp|java):(?:[0-9:]+ (?:warning|note|경고)| In function)|Note: .*(?:\\.java|-Xlint)" },
  { SNAIL_RULE_CONSOLE, "    7 |     int k;\n      |         ^",
    " +[0-9]+ \\| .*\\n +\\| +[~^]| +\\| +[~^]|[0-9]+ warnings?(?: generated\\.)?" END },

  /* Jupyter, IDLE, the Python shell and pandas */
  { SNAIL_RULE_CELL, "In [1]: snail(3)",
    "(?:In ?\\[[0-9 *]*\\]|\\[[0-9 *]+\\]):(?: |$)" },
  { SNAIL_RULE_RESULT, "Out[1]: [[1, 2], [4, 3]]",
    "Out ?\\[[0-9]+\\]: ?" },
  { SNAIL_RULE_CONSOLE, "   ...:     pass",
    "\\w+\\s+Out ?\\[[0-9]+\\]:| *\\.\\.\\.:|(?:\\[[0-9]+\\] *)?✓ *[0-9.]+s" },
  { SNAIL_RULE_CONSOLE, ">>> snail(3)",
    ">>>(?: +[^0-9 \\n]|" END ")|\\.\\.\\. {2,}[a-z]|\\.\\.\\.(?=\\s+>>>)" },
  { SNAIL_RULE_CONSOLE, "=== RESTART: C:/swea/a.py ===",
    "=+ RESTART: |Python [23]\\.[0-9.]+ [(|]|Type \"(?:help|copyright)\"|\\[(?:GCC|Clang) " },
  { SNAIL_RULE_CONSOLE, "[5 rows x 5 columns]",
    "\\[?[0-9]+ rows [x×] [0-9]+ columns" },

  /* LeetCode's result panel */
  { SNAIL_RULE_PANEL, "Input\nn = 2\nOutput\n[[1,2],[4,3]]",
    "(?:Your input|Input)" PANEL_N "\\s+(?:[Ss]tdout|(?:Output|Your answer):?\\s+(?:\\[|null))" },
  { SNAIL_RULE_PANEL, "Last Executed Input\nn = 3",
    "Last [Ee]xecuted [Ii]nput" PANEL_N },
  { SNAIL_RULE_PANEL_RESULT, "Output",
    "(?:Output|Your answer)\\b:? *" },
  { SNAIL_RULE_PANEL_ASIDE, "Expected\n[[1,2],[4,3]]",
    "Expected(?: [Oo]utput| answer)?:?\\s+\\[" },
  { SNAIL_RULE_CONSOLE, "Wrong Answer\nInput\nn = 3",
    "[•· ]*(?:Accepted|Wrong Answer|Finished|Runtime:|[0-9]+ ms|Case [0-9]|Test ?[Cc]ase|Test Result|[0-9]+ / [0-9]+ test)"
    "(?:.*\\n){1,20}(?:Your input|Input):?\\s+(?:Use Testcase|n ?=|[0-9]+\\s+(?:[Ss]tdout|Output|Your answer))" },

  /* Python's tracebacks */
  { SNAIL_RULE_TRACE, "IndexError   Traceback (most recent call last)",
    "(?:-+\\s+)?\\w+ +Traceback \\(most recent call last\\)", SNAIL_LANGUAGE_PYTHON },
  { SNAIL_RULE_TRACE, "1 2 Traceback (most recent call last):",
    "(?:\\^C|" AFTER_ANYTHING ")Traceback \\(most recent call last\\)", SNAIL_LANGUAGE_PYTHON },
  { SNAIL_RULE_TRACE, "  File \"a.py\", line 9, in <module>",
    " *(?:File \"(?!.*[\\\\/][Ll]ib[\\\\/]).*\", line|Cell In ?\\[[0-9]+\\], line|-{2,}>|Line(?= [0-9]+ in .*\\.py)) +" NUMBER,
    SNAIL_LANGUAGE_PYTHON },

  /* Java's exceptions */
  { SNAIL_RULE_ERROR, "Exception in thread \"main\" java.lang.NullPointerException",
    AFTER_ANYTHING "(?:Exception in thread \"|스레드 \".*\"[^\\n]*예외)", SNAIL_LANGUAGE_JAVA },
  { SNAIL_RULE_ERROR, "Caused by: java.lang.NullPointerException",
    "(?:Caused by: )?java\\.[\\w.]+(?:Exception|Error)\\b", SNAIL_LANGUAGE_JAVA },
  { SNAIL_RULE_TRACE, "\tat Solution.main(Solution.java:14)",
    "\\s*at (?!javax?\\.|jdk\\.|sun\\.)[\\w.$<>/]+\\(\\w+\\.java:" NUMBER, SNAIL_LANGUAGE_JAVA },

  /* What stops a program in C, or in any language */
  { SNAIL_RULE_ERROR, "Segmentation fault",
    "(?:[0-9][0-9 ]*+\\K)?.*(?:[Ss]egmentation [Ff]ault|세그[멘먼]테이션 (?:오류|폴트)|SIGSEGV|[Bb]us error|버스 오류)", SNAIL_LANGUAGE_C },
  { SNAIL_RULE_ERROR, "*** stack smashing detected ***",
    ".*(?:core dumped|코어 덤프|stack smashing|Sanitizer:|: runtime error: |[Aa]ccess violation|액세스 위반)", SNAIL_LANGUAGE_C },
  { SNAIL_RULE_ERROR, "free(): invalid pointer",
    "terminate called |(?:free|malloc)\\(\\): |double free |Abort(?:ed| trap)|zsh: abort|Floating point exception", SNAIL_LANGUAGE_C },
  { SNAIL_RULE_ERROR, "Solution.java:7: error: ';' expected",
    "[^ \\n]*\\.(?:c|cc|cpp|java):[0-9:]+ (?:fatal )?(?:error|오류): " },
  { SNAIL_RULE_ERROR, "IndexError: list index out of range",
    "(?:[a-z_.]+\\.)?[A-Z]\\w*(?:Error|Exception|Interrupt)(?::|" END ")" },
  { SNAIL_RULE_ERROR, "1 2 ^C",
    AFTER_ROW "(?:\\^C|(?:Killed|죽었음)" END "|Terminate batch job|일괄 작업을 끝내)" },
  { SNAIL_RULE_ERROR, "제한시간 초과",
    AFTER_ROW "(?:Fail|Error|오답|제한|[ :(\\[])*" TIME_LIMIT "(?:가 발생.*|되었.*|.{0,2}습니다)?[ .!)\\]]*$" },
  { SNAIL_RULE_TRACE, "Runtime Error",
    "(?:Runtime [Ee]rror|런타임 에러)" },

  /* Source code */
  { SNAIL_RULE_CODE, "for i in range(n):",
    "\\s*(?:(?:for .* in|while|if|elif|def|class) .*:|(?:\\} *)?(?:for|while|if|else if) ?\\(.*[){;])" END },
  { SNAIL_RULE_CODE, "import sys",
    "\\s*(?:import [\\w.]|from [\\w.]+ import |# ?include ?[<\"]|using namespace |package [\\w.]+;|return\\b.*;)" },
  { SNAIL_RULE_CODE, "public class Solution {",
    "\\s*(?:(?:public|private|static|class) .*[({]|int main\\b|(?:std::)?c(?:out|in) *[<>])" },
  { SNAIL_RULE_CODE, "print(*row)",
    ".*\\b(?:print|printf|println|scanf|input|nextInt|readLine) ?\\((?:.*\\))?;?" END },
  { SNAIL_RULE_STATEMENT, "a = snail(3)",
    "(?!array|matrix|tensor)(?:[\\w\\[\\]., ]+ [-+*]?= |[\\w.]+\\(.*\\)" END "|(?:else|try|except.*):|#[^0-9]|[ \\t]+[A-Za-z#])" },
  { 0 },
};

/* It asks for something, holds no value of its own, and does not announce the result:
 * "Enter the size: 3", but not "Result: 3". */
static const char prompt_pattern[] =
  "(?i)(?!.*(?:debug|output|result|answer|디버그|출력|결과|정답))(?![0-9]+ [0-9])(?=.*\\pL|.*\\?\\?|>)"
  "(?:(?![:=] ?[0-9])[^#\\[\\]{}\\n])*?(?:[:?>=]|(?:\\benter\\b|\\binput\\b|입력)[^0-9#\\n]*?)"
  "[ \\t]*(?=[0-9 ]*(?:$|#[0-9]))";

/* The first that occurs in a message decides. */
const SnailRule snail_error_rules[] = {
  { SNAIL_ERROR_INDEX, "IndexError: list index out of range",
    "IndexError", SNAIL_LANGUAGE_PYTHON },
  { SNAIL_ERROR_INDEX, "ArrayIndexOutOfBoundsException: 4",
    "IndexOutOfBounds|out_of_range|out of bounds" },
  { SNAIL_ERROR_RECURSION, "java.lang.StackOverflowError",
    "RecursionError|StackOverflow|stack-overflow|1073741571|3221225725" },
  { SNAIL_ERROR_NOT_A_NUMBER, "ValueError: invalid literal for int()",
    "invalid literal|NumberFormatException(?!.*null)|InputMismatch" },
  { SNAIL_ERROR_END_OF_INPUT, "java.lang.NumberFormatException: null",
    "EOFError|NoSuchElement|NumberFormatException" },
  { SNAIL_ERROR_FILE, "java.io.FileNotFoundException: input.txt",
    "FileNotFound|NoSuchFile" },
  { SNAIL_ERROR_NULL, "java.lang.NullPointerException",
    "NullPointer|NoneType" },
  { SNAIL_ERROR_TYPE, "TypeError: 'int' object is not iterable",
    "TypeError|AttributeError" },
  { SNAIL_ERROR_NAME, "NameError: name 'n' is not defined",
    "NameError|UnboundLocalError|ReferenceError" },
  { SNAIL_ERROR_SYNTAX, "a.c:7:9: error: expected ';'",
    "SyntaxError|IndentationError|TabError|Unresolved compilation|[0-9]: (?:fatal )?(?:error|오류): " },
  { SNAIL_ERROR_TIME_LIMIT, "Time Limit Exceeded",
    TIME_LIMIT },
  { SNAIL_ERROR_INTERRUPTED, "Terminate batch job (Y/N)?",
    "\\^C|1073741510|3221225786|batch job|일괄 작업" },
  { SNAIL_ERROR_STOPPED, "KeyboardInterrupt",
    "KeyboardInterrupt|Killed|죽었음|SIGINT|SIGKILL|SIGTERM|(?:code|코드)[ =](?:130|137|143|-1)\\b" },
  { SNAIL_ERROR_MEMORY, "Segmentation fault",
    "(?i)segmentation|세그|SIGSEGV|bus error|버스|smashing|Sanitizer|violation|위반|free|malloc", SNAIL_LANGUAGE_C },
  { SNAIL_ERROR_MEMORY, "Process finished with exit code 139",
    "1073741819|3221225477|(?:code|코드)[ =]139\\b", SNAIL_LANGUAGE_C },
  { 0 },
};
/* clang-format on */

/* A pattern is compiled when it is first needed, which for a plain answer is never. */
static GMatchInfo *
search (GRegex **cache,
        const char *pattern,
        GRegexCompileFlags flags,
        const char *text,
        gsize length)
{
  g_autoptr (GMatchInfo) info = NULL;

  if (g_once_init_enter (cache))
    g_once_init_leave (
        cache, g_regex_new (pattern, flags | G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, NULL));

  if (length > CONTEXT_BYTES)
    length = g_utf8_prev_char (text + CONTEXT_BYTES + 1) - text;

  return g_regex_match_full (*cache, text, (gssize) length, 0, 0, &info, NULL)
             ? g_steal_pointer (&info)
             : NULL;
}

SnailRuleMatch
snail_rules_match (const SnailLine *line)
{
  static GRegex *cache[G_N_ELEMENTS (snail_line_rules)];
  gsize length = strnlen (line->start, CONTEXT_BYTES + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (snail_line_rules) - 1; i++)
    {
      g_autoptr (GMatchInfo) info =
          search (&cache[i], snail_line_rules[i].pattern, G_REGEX_ANCHORED, line->start, length);
      g_autofree char *number = NULL;
      int start, end;

      if (info == NULL)
        continue;

      number = g_match_info_fetch_named (info, "number");
      g_match_info_fetch_pos (info, 0, &start, &end);
      return (SnailRuleMatch){ snail_line_rules[i].kind, snail_line_rules[i].language,
                               MIN (line->start + start, line->end),
                               MIN (line->start + end, line->end),
                               number != NULL ? g_ascii_strtoll (number, NULL, 10) : 0 };
    }

  return (SnailRuleMatch){ .start = line->start, .end = line->start };
}

const char *
snail_rules_skip_prompt (const SnailLine *line)
{
  static GRegex *cache;
  g_autoptr (GMatchInfo) info =
      search (&cache, prompt_pattern, G_REGEX_ANCHORED, line->start, line->end - line->start);
  int end;

  return info != NULL && g_match_info_fetch_pos (info, 0, NULL, &end) ? line->start + end : NULL;
}

SnailErrorKind
snail_rules_find_error (const SnailLine *line, SnailLanguage *language)
{
  static GRegex *cache[G_N_ELEMENTS (snail_error_rules)];

  for (gsize i = 0; i < G_N_ELEMENTS (snail_error_rules) - 1; i++)
    {
      g_autoptr (GMatchInfo) info =
          search (&cache[i], snail_error_rules[i].pattern, 0, line->start, line->end - line->start);

      if (info == NULL)
        continue;

      if (*language == SNAIL_LANGUAGE_NONE)
        *language = snail_error_rules[i].language;
      return snail_error_rules[i].kind;
    }

  return SNAIL_ERROR_NONE;
}
