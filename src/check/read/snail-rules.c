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

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): most rows leave the last field out. */
typedef struct
{
  SnailRuleKind kind;
  const char *pattern; /* Anchored at the start of the line. */
  SnailLanguage language;
} Rule;

/* clang-format off */
static const Rule rules[] = {
  /* bash, zsh, fish and Git Bash */
  { SNAIL_RULE_CONSOLE, AFTER_ROW VENV "\\[?[\\w.+-]+@[\\w.-]+[: \\]].*?(?:[$#%>](?: |$)|MINGW|MSYS|UCRT)" },
  { SNAIL_RULE_CONSOLE, AFTER_ROW VENV "(?:(?:ba|z)?sh-[0-9.]+|[\\w.-]+:[^ \\n]+(?: [\\w.-]+)?|[~/][^ \\n]* ?)[$#%](?: |$)" },
  { SNAIL_RULE_CONSOLE, VENV "(?:[\\w.-]+ ?)?[$#%>] +" COMMAND },
  { SNAIL_RULE_CONSOLE, VENV "(?:\\$ +[A-Za-z./~\"]|[$%]" END ")" },
  { SNAIL_RULE_CONSOLE, AFTER_ROW VENV "(?:➜|❯|λ |└─[$#]|╰─[$#❯ ]|┌──\\(|╭─[ \\w])" },
  { SNAIL_RULE_CONSOLE, "[~/\\w].* (?:on|via) .*\\n❯" },
  { SNAIL_RULE_CONSOLE, "Last login: |(?:real|user|sys)\\s+[0-9]+m[0-9.]+s" END },
  { SNAIL_RULE_BARE_PROMPT, "(?:[#>]|[A-Za-z][\\w.-]* ?[$%#]|" ROW "[$%])\\s*\\z|" ROW "%" END },

  /* cmd and PowerShell */
  { SNAIL_RULE_CONSOLE, AFTER_ROW VENV "(?:PS ?(?:" DRIVE "|[/~>])|" DRIVE "[^>\\n]*>)" },
  { SNAIL_RULE_CONSOLE, "Microsoft Windows \\[|(?:Windows PowerShell|PowerShell [0-9.]+)" END },
  { SNAIL_RULE_CONSOLE, ".*(?:Microsoft Corporation|aka\\.ms/)|(?:Active code page|활성 코드 페이지): " },
  { SNAIL_RULE_CONSOLE, AFTER_ROW "(?:Press (?:any key|ENTER) to |[가-힣 ]*아무 키나 누르)" },

  /* PyCharm, IntelliJ and CLion */
  { SNAIL_RULE_CONSOLE, AFTER_ROW "(?:Process finished|\\.*Program (?:finished|ended)) with exit code:? " NUMBER },
  { SNAIL_RULE_CONSOLE, AFTER_ROW "(?:프로세스가 )?종료 코드 " NUMBER ".*(?:완료|종료)" },
  { SNAIL_RULE_CONSOLE, "(?:Connected to|Disconnected from) (?:the target VM|pydev)|대상 VM|Picked up _?JAVA" },
  { SNAIL_RULE_CONSOLE, "> Task :|BUILD SUCCESSFUL|[0-9]+ actionable task|.*[0-9]:[0-9]{2}.*: .*':.*main\\(\\)'" },

  /* Visual Studio, Dev-C++ and Code::Blocks */
  { SNAIL_RULE_CONSOLE, AFTER_ROW DRIVE ".*\\((?:process|프로세스) [0-9]+[^-0-9\\n]+" NUMBER },
  { SNAIL_RULE_CONSOLE, "To automatically close the console|디버깅이 중지될 때" },
  { SNAIL_RULE_CONSOLE, "Process (?:exited after .* with return value|returned) " NUMBER },
  { SNAIL_RULE_CONSOLE, "-+\\s+Process exited" },

  /* The command that an IDE runs */
  { SNAIL_RULE_CONSOLE, "[& ]*[\"']?(?:" DRIVE "|~?/).*[\\\\/₩](?:python[0-9.w]*|pypy3?|javaw?|node|env)(?:\\.exe)?[\"']? " },
  { SNAIL_RULE_CONSOLE, "\"?" DRIVE ".*\\.exe\"?" END "|\"?/.*/cmake-build-|cd \".*\" && |.*ShowCodeDetailsInException" },

  /* Eclipse */
  { SNAIL_RULE_CONSOLE, "<(?:terminated|종료됨)>|.*\\[(?:Java|C/C\\+\\+) (?:Application|애플리케이션|응용 ?프로그램)\\]" },

  /* VS Code, Sublime Text and online compilers */
  { SNAIL_RULE_CONSOLE, AFTER_ROW "(?:\\[Done\\] exited with code=" NUMBER "|\\[(?:Running\\]|Done\\]|Finished in [0-9]))" },
  { SNAIL_RULE_CONSOLE, " ?\\* +(?:Executing task|Terminal will be reused|실행 중인 작업|작업 실행|터미널이 작업)|\\[[0-9]\\] \\+ Done " },
  { SNAIL_RULE_CONSOLE, "=== Code Execution Successful|\\*\\* Process exited - Return Code: " NUMBER },

  /* A compiler's warnings */
  { SNAIL_RULE_CONSOLE, ".*\\.(?:c|cc|cpp|java):(?:[0-9:]+ (?:warning|note|경고)| In function)|Note: .*(?:\\.java|-Xlint)" },
  { SNAIL_RULE_CONSOLE, " +[0-9]+ \\| .*\\n +\\| +[~^]| +\\| +[~^]|[0-9]+ warnings?(?: generated\\.)?" END },

  /* Jupyter, IDLE, the Python shell and pandas */
  { SNAIL_RULE_CELL, "(?:In ?\\[[0-9 *]*\\]|\\[[0-9 *]+\\]):(?: |$)" },
  { SNAIL_RULE_RESULT, "Out ?\\[[0-9]+\\]: ?" },
  { SNAIL_RULE_CONSOLE, "\\w+\\s+Out ?\\[[0-9]+\\]:| *\\.\\.\\.:|(?:\\[[0-9]+\\] *)?✓ *[0-9.]+s" },
  { SNAIL_RULE_CONSOLE, ">>>(?: +[^0-9 \\n]|" END ")|\\.\\.\\. {2,}[a-z]|\\.\\.\\.(?=\\s+>>>)" },
  { SNAIL_RULE_CONSOLE, "=+ RESTART: |Python [23]\\.[0-9.]+ [(|]|Type \"(?:help|copyright)\"|\\[(?:GCC|Clang) " },
  { SNAIL_RULE_CONSOLE, "\\[?[0-9]+ rows [x×] [0-9]+ columns" },

  /* LeetCode's result panel */
  { SNAIL_RULE_PANEL, "(?:Your input|Input)" PANEL_N "\\s+(?:[Ss]tdout|(?:Output|Your answer):?\\s+(?:\\[|null))" },
  { SNAIL_RULE_PANEL, "Last [Ee]xecuted [Ii]nput" PANEL_N },
  { SNAIL_RULE_PANEL_RESULT, "(?:Output|Your answer)\\b:? *" },
  { SNAIL_RULE_PANEL_ASIDE, "Expected(?: [Oo]utput| answer)?:?\\s+\\[" },
  { SNAIL_RULE_CONSOLE, "[•· ]*(?:Accepted|Wrong Answer|Finished|Runtime:|[0-9]+ ms|Case [0-9]|Test ?[Cc]ase|Test Result|[0-9]+ / [0-9]+ test)"
                        "(?:.*\\n){1,20}(?:Your input|Input):?\\s+(?:Use Testcase|n ?=|[0-9]+\\s+(?:[Ss]tdout|Output|Your answer))" },

  /* Python's tracebacks */
  { SNAIL_RULE_TRACE, "(?:-+\\s+)?\\w+ +Traceback \\(most recent call last\\)", SNAIL_LANGUAGE_PYTHON },
  { SNAIL_RULE_TRACE, "(?:\\^C|" AFTER_ANYTHING ")Traceback \\(most recent call last\\)", SNAIL_LANGUAGE_PYTHON },
  { SNAIL_RULE_TRACE, " *(?:File \"(?!.*[\\\\/][Ll]ib[\\\\/]).*\", line|Cell In ?\\[[0-9]+\\], line|-{2,}>|Line(?= [0-9]+ in .*\\.py)) +" NUMBER,
    SNAIL_LANGUAGE_PYTHON },

  /* Java's exceptions */
  { SNAIL_RULE_ERROR, AFTER_ANYTHING "(?:Exception in thread \"|스레드 \".*\"[^\\n]*예외)", SNAIL_LANGUAGE_JAVA },
  { SNAIL_RULE_ERROR, "(?:Caused by: )?java\\.[\\w.]+(?:Exception|Error)\\b", SNAIL_LANGUAGE_JAVA },
  { SNAIL_RULE_TRACE, "\\s*at (?!javax?\\.|jdk\\.|sun\\.)[\\w.$<>/]+\\(\\w+\\.java:" NUMBER, SNAIL_LANGUAGE_JAVA },

  /* What stops a program in C, or in any language */
  { SNAIL_RULE_ERROR, "(?:[0-9][0-9 ]*+\\K)?.*(?:[Ss]egmentation [Ff]ault|세그[멘먼]테이션 (?:오류|폴트)|SIGSEGV|[Bb]us error|버스 오류)", SNAIL_LANGUAGE_C },
  { SNAIL_RULE_ERROR, ".*(?:core dumped|코어 덤프|stack smashing|Sanitizer:|: runtime error: |[Aa]ccess violation|액세스 위반)", SNAIL_LANGUAGE_C },
  { SNAIL_RULE_ERROR, "terminate called |(?:free|malloc)\\(\\): |double free |Abort(?:ed| trap)|zsh: abort|Floating point exception", SNAIL_LANGUAGE_C },
  { SNAIL_RULE_ERROR, "[^ \\n]*\\.(?:c|cc|cpp|java):[0-9:]+ (?:fatal )?(?:error|오류): " },
  { SNAIL_RULE_ERROR, "(?:[a-z_.]+\\.)?[A-Z]\\w*(?:Error|Exception|Interrupt)(?::|" END ")" },
  { SNAIL_RULE_ERROR, AFTER_ROW "(?:\\^C|(?:Killed|죽었음)" END "|Terminate batch job|일괄 작업을 끝내)" },
  { SNAIL_RULE_ERROR, AFTER_ROW "(?:Fail|Error|오답|제한|[ :(\\[])*" TIME_LIMIT "(?:가 발생.*|되었.*|.{0,2}습니다)?[ .!)\\]]*$" },
  { SNAIL_RULE_TRACE, "(?:Runtime [Ee]rror|런타임 에러)" },

  /* Source code */
  { SNAIL_RULE_CODE, "\\s*(?:(?:for .* in|while|if|elif|def|class) .*:|(?:\\} *)?(?:for|while|if|else if) ?\\(.*[){;])" END },
  { SNAIL_RULE_CODE, "\\s*(?:import [\\w.]|from [\\w.]+ import |# ?include ?[<\"]|using namespace |package [\\w.]+;|return\\b.*;)" },
  { SNAIL_RULE_CODE, "\\s*(?:(?:public|private|static|class) .*[({]|int main\\b|(?:std::)?c(?:out|in) *[<>])" },
  { SNAIL_RULE_CODE, ".*\\b(?:print|printf|println|scanf|input|nextInt|readLine) ?\\((?:.*\\))?;?" END },
  { SNAIL_RULE_STATEMENT, "(?!array|matrix|tensor)(?:[\\w\\[\\]., ]+ [-+*]?= |[\\w.]+\\(.*\\)" END "|(?:else|try|except.*):|#[^0-9]|[ \\t]+[A-Za-z#])" },
};

/* It asks for something, holds no value of its own, and does not announce the result. */
static const char prompt_pattern[] =
  "(?i)(?!.*(?:debug|output|result|answer|디버그|출력|결과|정답))(?![0-9]+ [0-9])(?=.*\\pL|.*\\?\\?|>)"
  "(?:(?![:=] ?[0-9])[^#\\[\\]{}\\n])*?(?:[:?>=]|(?:\\benter\\b|\\binput\\b|입력)[^0-9#\\n]*?)"
  "[ \\t]*(?=[0-9 ]*(?:$|#[0-9]))";

/* The first that occurs in a message decides. */
static const struct /* NOLINT(clang-analyzer-optin.performance.Padding): as for Rule. */
{
  SnailErrorKind kind;
  const char *pattern;
  SnailLanguage language;
} errors[] = {
  { SNAIL_ERROR_INDEX, "IndexError", SNAIL_LANGUAGE_PYTHON },
  { SNAIL_ERROR_INDEX, "IndexOutOfBounds|out_of_range|out of bounds" },
  { SNAIL_ERROR_RECURSION, "RecursionError|StackOverflow|stack-overflow|1073741571|3221225725" },
  { SNAIL_ERROR_NOT_A_NUMBER, "invalid literal|NumberFormatException(?!.*null)|InputMismatch" },
  { SNAIL_ERROR_END_OF_INPUT, "EOFError|NoSuchElement|NumberFormatException" },
  { SNAIL_ERROR_FILE, "FileNotFound|NoSuchFile" },
  { SNAIL_ERROR_NULL, "NullPointer|NoneType" },
  { SNAIL_ERROR_TYPE, "TypeError|AttributeError" },
  { SNAIL_ERROR_NAME, "NameError|UnboundLocalError|ReferenceError" },
  { SNAIL_ERROR_SYNTAX, "SyntaxError|IndentationError|TabError|Unresolved compilation|[0-9]: (?:fatal )?(?:error|오류): " },
  { SNAIL_ERROR_TIME_LIMIT, TIME_LIMIT },
  { SNAIL_ERROR_INTERRUPTED, "\\^C|1073741510|3221225786|batch job|일괄 작업" },
  { SNAIL_ERROR_STOPPED, "KeyboardInterrupt|Killed|죽었음|SIGINT|SIGKILL|SIGTERM|(?:code|코드)[ =](?:130|137|143|-1)\\b" },
  { SNAIL_ERROR_MEMORY, "(?i)segmentation|세그|SIGSEGV|bus error|버스|smashing|Sanitizer|violation|위반|free|malloc", SNAIL_LANGUAGE_C },
  { SNAIL_ERROR_MEMORY, "1073741819|3221225477|(?:code|코드)[ =]139\\b", SNAIL_LANGUAGE_C },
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
  static GRegex *cache[G_N_ELEMENTS (rules)];
  gsize length = strnlen (line->start, CONTEXT_BYTES + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (GMatchInfo) info =
          search (&cache[i], rules[i].pattern, G_REGEX_ANCHORED, line->start, length);
      g_autofree char *number = NULL;
      int start, end;

      if (info == NULL)
        continue;

      number = g_match_info_fetch_named (info, "number");
      g_match_info_fetch_pos (info, 0, &start, &end);
      return (SnailRuleMatch){ rules[i].kind, rules[i].language,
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
  static GRegex *cache[G_N_ELEMENTS (errors)];

  for (gsize i = 0; i < G_N_ELEMENTS (errors); i++)
    {
      g_autoptr (GMatchInfo) info =
          search (&cache[i], errors[i].pattern, 0, line->start, line->end - line->start);

      if (info == NULL)
        continue;

      if (*language == SNAIL_LANGUAGE_NONE)
        *language = errors[i].language;
      return errors[i].kind;
    }

  return SNAIL_ERROR_NONE;
}
