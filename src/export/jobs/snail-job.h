/* One thing to export, which owns its data and so can be handed to a thread. It is either drawn, as
 * one or more frames, or written as text. Both programs make jobs, and snail-export.h runs them.
 */

#pragma once

#include "snail-case.h"
#include "snail-judge.h"
#include "snail-lesson.h"
#include "snail-painter.h"
#include "snail-segments.h"
#include "snail-snapshot.h"
#include "snail-worksheet.h"
#include "snail-writer.h"

#define SNAIL_MAX_FRAMES 2500

/* A GIF counts time in hundredths of a second, and browsers ignore delays under two. */
#define SNAIL_MAX_FPS 50.0
#define SNAIL_DEFAULT_FPS 4.0

/* These are flags, so that a format can name all the kinds that it holds. */
typedef enum
{
  SNAIL_JOB_PICTURE = 1 << 0,
  SNAIL_JOB_SERIES = 1 << 1,
  SNAIL_JOB_TABLE = 1 << 2,
  SNAIL_JOB_TRACE = 1 << 3,
  SNAIL_JOB_JUDGE = 1 << 4,
  SNAIL_JOB_COMPARISON = 1 << 5,
  SNAIL_JOB_CODE = 1 << 6,
  SNAIL_JOB_LESSON = 1 << 7,
  SNAIL_JOB_WORKSHEET = 1 << 8,
  SNAIL_JOB_MARKS = 1 << 9,
} SnailJobKind;

typedef struct _SnailFormat SnailFormat;
typedef struct _SnailJobClass SnailJobClass;

/* How a series goes through the steps. */
typedef struct
{
  SnailUnit per;
  double fps;
  gboolean start_empty;
  gboolean has_poster; /* The last step comes first as well, for what shows only one frame. */
} SnailPace;

typedef struct
{
  const SnailFormat *format;

  /*< private >*/
  const SnailJobClass *klass;
  SnailFigure figure;
} SnailJob;

/* What goes with a frame in a deck. */
typedef struct
{
  char *description; /* Of the picture, for those who cannot see it. */
  char *notes;
} SnailFrameWords;

/* A constructor copies what it is given, or takes a reference. */
SnailJob *
snail_series_job_new (const SnailFormat *format, const SnailFigure *figure, SnailPace pace);
SnailJob *
snail_trace_job_new (const SnailFormat *format, const SnailSpiral *spiral, int index_base);
SnailJob *
snail_judge_job_new (const SnailFormat *format, const SnailSpiral *variant, SnailJudgeInput *input);
SnailJob *snail_code_job_new (const SnailFormat *format, const char *source);
SnailJob *snail_marks_job_new (const SnailFormat *format, const char *table);

/* Only the style and the canvas of @figure count. */
SnailJob *
snail_comparison_job_new (const SnailFormat *format, const SnailFigure *figure, SnailCase *answer);

SnailJob *snail_run_job_new (const SnailFormat *format,
                             const SnailFigure *figure,
                             SnailExecution *execution,
                             const SnailSnapshot *snapshot);

/* These fail unless each side is from 3 to 10. */
SnailJob *snail_lesson_job_new (const SnailFormat *format,
                                const SnailFigure *figure,
                                const SnailLessonPlan *plan,
                                GError **error);
SnailJob *snail_worksheet_job_new (const SnailFormat *format,
                                   const SnailFigure *figure,
                                   SnailPaper paper,
                                   GError **error);

/* A picture or a table, whichever @format holds. */
SnailJob *snail_still_job_new (const SnailFormat *format, const SnailFigure *figure);

void snail_job_free (SnailJob *self);

SnailJobKind snail_job_get_kind (const SnailJob *self);
gboolean snail_job_is_text (const SnailJob *self);

/* Refuses a job that is past a limit. */
gboolean snail_job_validate (const SnailJob *self, GError **error);
GStrv snail_job_list_warnings (const SnailJob *self);

/* A file name that says what the job shows, such as "snail-5x5-step-16.png". */
char *snail_job_suggest_name (const SnailJob *self);

gint64 snail_job_count_frames (const SnailJob *self);

/* For a table, or a job that is drawn. The result borrows from the job, and must not be cleared. */
SnailFigure snail_job_peek_frame (const SnailJob *self, gint64 frame);

/* For a job that is drawn. */
SnailView snail_job_get_view (const SnailJob *self);
SnailFrameWords snail_job_make_words (const SnailJob *self, gint64 frame);
void snail_frame_words_clear (SnailFrameWords *self);
void snail_job_draw_frame (const SnailJob *self,
                           gint64 frame,
                           const SnailView *view,
                           SnailDrawing *drawing);
void snail_job_paint_frame (const SnailJob *self, gint64 frame, const SnailView *view, cairo_t *cr);

/* The GIF that a deck shows in the place of a frame's grid, and that place. NULL if it has none. */
SnailJob *snail_job_make_animation (const SnailJob *self, gint64 frame, SnailBox *box);

/* For text. */
gint64 snail_job_count_cells (const SnailJob *self);
void snail_job_write_text (const SnailJob *self, SnailWriter *writer);

const SnailSlide *snail_lesson_job_get_slide (const SnailJob *job, gint64 frame);

/* How long a frame stays, in hundredths of a second. */
int snail_series_job_get_delay (const SnailJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnailJob, snail_job_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnailFrameWords, snail_frame_words_clear)
