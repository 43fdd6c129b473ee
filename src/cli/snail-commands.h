#pragma once

#include "snail-request.h"

/* As diff has them. */
typedef enum
{
  SNAIL_EXIT_SUCCESS = 0,
  SNAIL_EXIT_WRONG_ANSWER = 1,
  SNAIL_EXIT_TROUBLE = 2,
} SnailExit;

/* With SNAIL_EXIT_TROUBLE it sets @error, unless it has already told of the trouble itself. */
typedef SnailExit SnailCommandFunc (const SnailRequest *request, GError **error);

SnailCommandFunc snail_command_print;
SnailCommandFunc snail_command_judge;
SnailCommandFunc snail_command_draw;
SnailCommandFunc snail_command_steps;
SnailCommandFunc snail_command_trace;
SnailCommandFunc snail_command_lesson;
SnailCommandFunc snail_command_worksheet;
SnailCommandFunc snail_command_code;
SnailCommandFunc snail_command_locate;
SnailCommandFunc snail_command_value;
SnailCommandFunc snail_command_check;
SnailCommandFunc snail_command_run;

/* The format that the request names, or that its file's extension implies. */
const SnailFormat *
snail_command_choose_format (const SnailRequest *request, SnailJobKind kind, GError **error);

SnailJudgeInput *
snail_command_load_input (const SnailRequest *request, const char *path, GError **error);
