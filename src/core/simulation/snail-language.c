#include "snail-language.h"

#include <glib/gi18n.h>

#include "snail-spiral.h"

/* clang-format off */
const SnailChoice snail_languages[] = {
  /* With no listing, a mistake runs as in Python. */
  [SNAIL_LANGUAGE_NONE] = { "none", N_ ("None"), &(const SnailLanguageTraits){ .wraps = TRUE } },
  [SNAIL_LANGUAGE_PYTHON] = { "python", N_ ("Python"), &(const SnailLanguageTraits){
    .wraps = TRUE, .traces_inward = TRUE, .max_side = SNAIL_MAX_SIDE,
    .index_error = "IndexError", .short_index_error = "IndexError", .truths = { "False", "True" },
    .clear_array = "a = [[0] * n for _ in range(n)]", .statement_end = "",
    .keywords = "and|break|continue|def|elif|else|for|if|in|not|or|return|while", .comment = "#",
  } },
  [SNAIL_LANGUAGE_JAVA] = { "java", N_ ("Java"), &(const SnailLanguageTraits){
    .max_side = 10000,
    .index_error = "ArrayIndexOutOfBoundsException", .short_index_error = "Exception",
    .truths = { "false", "true" }, .clear_array = "int[][] a = new int[n][n]", .statement_end = ";",
    .keywords = "boolean|break|case|class|continue|do|else|for|if|import|int|new|public|return|static|switch|void|while", .comment = "//",
    .has_methods = TRUE,
  } },
  [SNAIL_LANGUAGE_C] = { "c", N_ ("C"), &(const SnailLanguageTraits){
    .has_fixed_array = TRUE, .max_side = 10000,
    .truths = { "false", "true" }, .clear_array = "memset(a, 0, sizeof a)", .statement_end = ";",
    .keywords = "break|define|for|if|include|int|return|sizeof|void|while", .comment = "//",
  } },
  { NULL },
};
/* clang-format on */
