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

SnailCommandFunc snail_command_code;
SnailCommandFunc snail_command_locate;
SnailCommandFunc snail_command_value;
SnailCommandFunc snail_command_check;
SnailCommandFunc snail_command_run;

/* Most commands only write what a job gives. */
typedef SnailJob *
SnailMakeJobFunc (const SnailRequest *request, const SnailFormat *format, GError **error);

SnailMakeJobFunc snail_make_still_job;
SnailMakeJobFunc snail_make_judge_job;
SnailMakeJobFunc snail_make_series_job;
SnailMakeJobFunc snail_make_trace_job;
SnailMakeJobFunc snail_make_lesson_job;
SnailMakeJobFunc snail_make_worksheet_job;

SnailExit
snail_command_write (const SnailRequest *request, SnailMakeJobFunc *make_job, GError **error);

/* The format that the request names, or that its file's extension implies. */
const SnailFormat *snail_command_choose_format (const SnailRequest *request, GError **error);

SnailJudgeInput *
snail_command_load_input (const SnailRequest *request, const char *path, GError **error);
