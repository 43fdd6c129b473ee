#include "config.h"

#include "snail-slides-dialog.h"

#include <glib/gi18n.h>

#include "snail-accessible.h"
#include "snail-choice-set-row.h"
#include "snail-grouping.h"
#include "snail-job-preview.h"
#include "snail-slideshow.h"
#include "snail-text-scale.h"
#include "snail-widgets.h"

/* A lesson must teach some method, so “none” is not offered. */
#define FIRST_METHOD (SNAIL_METHOD_NONE + 1)

#define CHOICES "snail-choices"

struct _SnailSlidesDialog
{
  AdwWindow parent_instance;

  SnailJobPreview *preview;
  GtkStack *pages;
  AdwComboRow *lesson_format_row;
  AdwComboRow *code_row;
  AdwComboRow *lesson_method_row;
  SnailChoiceSetRow *sections_row;
  SnailChoiceSetRow *mistakes_row;
  AdwComboRow *paper_row;
  AdwComboRow *worksheet_code_row;
  AdwComboRow *format_row;
  AdwComboRow *per_row;
  AdwComboRow *explain_row;
  GtkSwitch *indices;
  GtkSwitch *start_empty;
  GtkWidget *speed_row;
  GtkAdjustment *fps;
  GtkLabel *refusal;
  GtkLabel *summary;
  GtkWidget *export_button;
  GtkWidget *present_button;

  SnailDocument *document;
  SnailExporter *exporter;
};

G_DEFINE_FINAL_TYPE (SnailSlidesDialog, snail_slides_dialog, ADW_TYPE_WINDOW)

static const SnailFormat *
get_format (SnailJobKind kind, guint position)
{
  for (const SnailFormat *format = snail_formats; format->name != NULL; format++)
    if ((format->kinds & kind) != 0 && position-- == 0)
      return format;

  return NULL;
}

static SnailJob *
make_steps_job (SnailSlidesDialog *self, SnailFigure figure, GError **error)
{
  SnailPace pace = { .per = adw_combo_row_get_selected (self->per_row),
                     .fps = gtk_adjustment_get_value (self->fps),
                     .start_empty = gtk_switch_get_active (self->start_empty) };
  g_autoptr (SnailJob) job = NULL;

  figure.style.explain = adw_combo_row_get_selected (self->explain_row);
  figure.style.indices = gtk_switch_get_active (self->indices);
  job = snail_series_job_new (
      get_format (SNAIL_JOB_SERIES, adw_combo_row_get_selected (self->format_row)), &figure, pace);

  return snail_job_validate (job, error) ? g_steal_pointer (&job) : NULL;
}

static SnailJob *
make_lesson_job (SnailSlidesDialog *self, SnailFigure figure, GError **error)
{
  SnailLessonPlan plan = { snail_choice_set_row_get_set (self->sections_row),
                           .problem = snail_document_get_problem (self->document) };
  guint possible = 0;

  figure.style.code = adw_combo_row_get_selected (self->code_row);
  figure.style.explain = FIRST_METHOD + adw_combo_row_get_selected (self->lesson_method_row);
  for (SnailMistake mistake = SNAIL_MISTAKE_NONE + 1; snail_mistakes[mistake].name != NULL;
       mistake++)
    possible |= (guint) snail_lesson_check_mistake (&figure, mistake, NULL) << mistake;

  snail_choice_set_row_offer (self->mistakes_row, possible);
  plan.mistakes = snail_choice_set_row_get_set (self->mistakes_row);
  return snail_lesson_job_new (
      get_format (SNAIL_JOB_LESSON, adw_combo_row_get_selected (self->lesson_format_row)), &figure,
      &plan, error);
}

SnailJob *
snail_slides_dialog_make_job (SnailSlidesDialog *self, GError **error)
{
  const char *page = gtk_stack_get_visible_child_name (self->pages);
  SnailFigure figure = *snail_document_get_figure (self->document);

  if (g_str_equal (page, "steps"))
    return make_steps_job (self, figure, error);
  if (g_str_equal (page, "lesson"))
    return make_lesson_job (self, figure, error);

  figure.style.code = adw_combo_row_get_selected (self->worksheet_code_row);
  return snail_worksheet_job_new (get_format (SNAIL_JOB_WORKSHEET, 0), &figure,
                                  adw_combo_row_get_selected (self->paper_row), error);
}

/* Warnings come before the export, while they can still be acted on. */
static char *
summarize (const SnailJob *job)
{
  gint64 n_frames = snail_job_count_frames (job);
  SnailView view = snail_job_get_view (job);
  g_auto (GStrv) warnings = snail_job_list_warnings (job);
  GString *summary = g_string_new (NULL);

  if (!job->format->is_vector)
    g_string_printf (summary,
                     ngettext ("%s frame of %d×%d pixels", "%s frames of %d×%d pixels", n_frames),
                     snail_group_digits (n_frames).text, view.width, view.height);
  for (char **warning = warnings; *warning != NULL; warning++)
    g_string_append_printf (summary, "%s%s", summary->len > 0 ? "\n" : "", *warning);

  return g_string_free (summary, FALSE);
}

static void
update_cb (SnailSlidesDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;
  SnailJob *job;

  /* The rows also report being filled and being emptied. */
  if (self->document == NULL)
    return;

  job = snail_slides_dialog_make_job (self, &error);
  summary = job != NULL ? summarize (job) : g_strdup ("");

  gtk_widget_set_sensitive (self->export_button, job != NULL);
  gtk_widget_set_visible (self->present_button,
                          job != NULL && snail_job_get_kind (job) == SNAIL_JOB_LESSON);
  gtk_label_set_text (self->refusal, job != NULL ? "" : error->message);
  gtk_label_set_text (self->summary, summary);
  snail_job_preview_set_job (self->preview, job);
}

static void
format_changed_cb (SnailSlidesDialog *self)
{
  const SnailFormat *format =
      get_format (SNAIL_JOB_SERIES, adw_combo_row_get_selected (self->format_row));

  if (self->document == NULL)
    return;

  gtk_widget_set_sensitive (self->speed_row, format->is_animated);
  adw_combo_row_set_selected (self->per_row, snail_format_get_default_unit (format));
  update_cb (self);
}

static void
export_cb (SnailSlidesDialog *self)
{
  g_autoptr (SnailExporter) exporter = g_object_ref (self->exporter);
  SnailJob *job = snail_slides_dialog_make_job (self, NULL);

  gtk_window_destroy (GTK_WINDOW (self));
  if (job != NULL)
    snail_exporter_save (exporter, job, snail_job_get_kind (job));
}

static void
present_cb (SnailSlidesDialog *self)
{
  GtkWindow *slideshow = snail_slideshow_new (gtk_window_get_transient_for (GTK_WINDOW (self)),
                                              snail_slides_dialog_make_job (self, NULL),
                                              snail_job_preview_get_frame (self->preview));

  gtk_window_destroy (GTK_WINDOW (self));
  gtk_window_present (slideshow);
}

static void
snail_slides_dialog_dispose (GObject *object)
{
  SnailSlidesDialog *self = SNAIL_SLIDES_DIALOG (object);

  g_clear_object (&self->document);
  g_clear_object (&self->exporter);

  G_OBJECT_CLASS (snail_slides_dialog_parent_class)->dispose (object);
}

static void
snail_slides_dialog_class_init (SnailSlidesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snail_slides_dialog_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SNAIL_TYPE_CHOICE_SET_ROW);
  g_type_ensure (SNAIL_TYPE_JOB_PREVIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/snail/snail-slides-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, lesson_format_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, code_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, lesson_method_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, sections_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, mistakes_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, worksheet_code_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, paper_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, per_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, explain_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, speed_row);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, indices);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, start_empty);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, fps);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, SnailSlidesDialog, present_button);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
  gtk_widget_class_bind_template_callback (widget_class, format_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, present_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
}

static void
list_formats (AdwComboRow *row, SnailJobKind kind, const char *first_choice)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  const SnailFormat *format;

  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
  for (guint i = 0; (format = get_format (kind, i)) != NULL; i++)
    {
      gtk_string_list_append (labels, format->is_file_per_frame ? _ ("Numbered PNG Images")
                                                                : _ (format->label));
      if (g_str_equal (format->name, first_choice))
        adw_combo_row_set_selected (row, i);
    }
}

static void
snail_slides_dialog_init (SnailSlidesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  snail_fix_button_names (self);
  snail_scale_to_text (GTK_WINDOW (self));

  list_formats (self->lesson_format_row, SNAIL_JOB_LESSON, "pptx");
  list_formats (self->format_row, SNAIL_JOB_SERIES, "pdf");
  snail_combo_row_set_choices (self->code_row, snail_languages);
  snail_combo_row_set_choices (self->paper_row, snail_papers);
  snail_combo_row_set_choices (self->worksheet_code_row, snail_languages);
  snail_combo_row_set_choices (self->lesson_method_row, &snail_methods[FIRST_METHOD]);
  snail_choice_set_row_set_choices (self->sections_row, snail_lesson_sections, _ ("None"));
  snail_choice_set_row_set_choices (self->mistakes_row, snail_mistakes, _ ("Snail’s choice"));
  snail_combo_row_set_choices (self->per_row, snail_units);
  snail_combo_row_set_choices (self->explain_row, snail_methods);
  gtk_adjustment_configure (self->fps, SNAIL_DEFAULT_FPS, 1, SNAIL_MAX_FPS, 1, 5, 0);

  if (g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER))
    adw_combo_row_set_selected (self->paper_row, SNAIL_PAPER_LETTER);
}

/* A name that is no choice, such as the empty one, leaves the row as it is. */
static gboolean
load_choice_cb (GValue *position, GVariant *name, gpointer row)
{
  int index = snail_choices_find (g_object_get_data (row, CHOICES),
                                  g_variant_get_string (name, NULL), NULL);

  g_value_set_uint (position, index >= 0 ? (guint) index : adw_combo_row_get_selected (row));
  return TRUE;
}

static GVariant *
save_choice_cb (const GValue *position, const GVariantType *type, gpointer row)
{
  const SnailChoice *choices = g_object_get_data (row, CHOICES);

  return g_value_get_uint (position) != GTK_INVALID_LIST_POSITION
             ? g_variant_new_string (choices[g_value_get_uint (position)].name)
             : NULL;
}

static void
remember_choices (SnailSlidesDialog *self)
{
  /* In the order of snail_formats. */
  static const SnailChoice lesson_formats[] = { { "pdf" }, { "pptx" }, { NULL } };
  const struct
  {
    const char *key;
    AdwComboRow *row;
    const SnailChoice *choices;
  } rows[] = {
    { "lesson-format", self->lesson_format_row, lesson_formats },
    { "lesson-code", self->code_row, snail_languages },
    { "worksheet-code", self->worksheet_code_row, snail_languages },
    { "worksheet-paper", self->paper_row, snail_papers },
  };
  GSettingsBindFlags flags = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                             G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY;
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);

  g_settings_bind (settings, "lesson-sections", self->sections_row, "names", flags);
  g_settings_bind (settings, "lesson-mistakes", self->mistakes_row, "names", flags);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_object_set_data (G_OBJECT (rows[i].row), CHOICES, (gpointer) rows[i].choices);
      g_settings_bind_with_mapping (settings, rows[i].key, rows[i].row, "selected", flags,
                                    load_choice_cb, save_choice_cb, rows[i].row, NULL);
    }
}

GtkWindow *
snail_slides_dialog_new (GtkWindow *parent,
                         SnailDocument *document,
                         SnailExporter *exporter,
                         const char *page)
{
  SnailSlidesDialog *self = g_object_new (SNAIL_TYPE_SLIDES_DIALOG, "transient-for", parent, NULL);
  const SnailFigure *figure = snail_document_get_figure (document);
  const SnailStyle *style = &figure->style;

  gtk_stack_set_visible_child_name (self->pages, page);
  adw_combo_row_set_selected (self->explain_row, style->explain);
  gtk_widget_set_sensitive (GTK_WIDGET (self->explain_row),
                            snail_figure_can_choose_method (figure));
  adw_combo_row_set_selected (self->lesson_method_row,
                              snail_walk_choose_method (&figure->spiral, style->explain) -
                                  FIRST_METHOD);
  gtk_widget_set_sensitive (GTK_WIDGET (self->lesson_method_row), !figure->spiral.outward);
  remember_choices (self);

  /* Code that is on show is what the class is taught in. */
  if (style->code != SNAIL_LANGUAGE_NONE)
    adw_combo_row_set_selected (self->code_row, style->code);

  self->document = g_object_ref (document);
  self->exporter = g_object_ref (exporter);
  format_changed_cb (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->export_button);

  return GTK_WINDOW (self);
}
