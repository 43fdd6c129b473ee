#include "snail-document.h"

#include <inttypes.h>

#include "snail-enums.h"
#include "snail-parse.h"

#define DEFAULT_SIZE 5
#define MAX_CELLS ((gint64) SNAIL_MAX_SIDE * SNAIL_MAX_SIDE)
#define FLAGS (G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS)

/* Settings load in this order, and "square" decides what "columns" means. */
typedef enum
{
  PROP_SQUARE = 1,
  PROP_ROWS,
  PROP_COLUMNS,
  PROP_CORNER,
  PROP_COUNTERCLOCKWISE,
  PROP_OUTWARD,
  PROP_FIRST,
  PROP_INDEX_BASE,
  PROP_EXPLAIN,
  PROP_COLOR_BY,
  PROP_BACKGROUND,
  PROP_NUMBERS,
  PROP_ARROWS,
  PROP_INDICES,
  PROP_LEGEND,
  PROP_PALETTE,
  PROP_TITLE,
  PROP_HIGHLIGHTS,
  PROP_CANVAS,
  PROP_STEP,
  N_PROPS,
} Property;

#define FIRST_TEXT PROP_PALETTE
#define N_TEXTS (PROP_CANVAS - FIRST_TEXT + 1)

struct _SnailDocument
{
  GObject parent_instance;

  SnailFigure figure;
  gboolean square;
  char *texts[N_TEXTS]; /* As they were typed. */
};

G_DEFINE_FINAL_TYPE (SnailDocument, snail_document, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
resize (SnailDocument *self, gint64 rows, gint64 cols)
{
  SnailSpiral *spiral = &self->figure.spiral;

  if (self->square)
    cols = rows;
  if (rows == spiral->rows && cols == spiral->cols)
    return;

  spiral->rows = rows;
  spiral->cols = cols;
  self->figure.step = snail_spiral_count_cells (spiral);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ROWS]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COLUMNS]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STEP]);
}

static gboolean
parse_canvas (SnailDocument *self, const char *text, GError **error)
{
  gint64 width = 0, height = 0;

  if (text[0] != '\0' &&
      !snail_parse_pair (text, SNAIL_MIN_CANVAS, SNAIL_MAX_CANVAS, &width, &height, error))
    return FALSE;

  self->figure.canvas = (SnailCanvasSize){ (int) width, (int) height };
  return TRUE;
}

static gboolean
parse_text (SnailDocument *self, Property id, const char *text, GError **error)
{
  SnailStyle *style = &self->figure.style;

  switch (id)
    {
    case PROP_PALETTE:
      return snail_palette_parse (&style->palette, text, error);
    case PROP_TITLE:
      return snail_style_set_title (style, text, error);
    case PROP_HIGHLIGHTS:
      /* A highlight outlives a change of size, so any spiral's number will do. */
      return snail_style_set_highlights (style, text, -SNAIL_MAX_FIRST, SNAIL_MAX_FIRST + MAX_CELLS,
                                         error);
    default:
      return parse_canvas (self, text, error);
    }
}

static gboolean
set_text (SnailDocument *self, Property id, const char *text, GError **error)
{
  char **stored = &self->texts[id - FIRST_TEXT];

  if (g_strcmp0 (text, *stored) == 0)
    return TRUE;
  if (!parse_text (self, id, text, error))
    return FALSE;

  g_free (*stored);
  *stored = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  return TRUE;
}

/* Returns the field behind a property that is a plain switch, or NULL. */
static gboolean *
find_switch (SnailDocument *self, Property id)
{
  gboolean *const switches[N_PROPS] = {
    [PROP_SQUARE] = &self->square,
    [PROP_COUNTERCLOCKWISE] = &self->figure.spiral.counterclockwise,
    [PROP_OUTWARD] = &self->figure.spiral.outward,
    [PROP_NUMBERS] = &self->figure.style.numbers,
    [PROP_ARROWS] = &self->figure.style.arrows,
    [PROP_INDICES] = &self->figure.style.indices,
    [PROP_LEGEND] = &self->figure.style.legend,
  };

  return switches[id];
}

static void
snail_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnailDocument *self = SNAIL_DOCUMENT (object);
  const SnailFigure *figure = &self->figure;

  switch (id)
    {
    case PROP_ROWS:
      g_value_set_int (value, (int) figure->spiral.rows);
      break;
    case PROP_COLUMNS:
      g_value_set_int (value, (int) figure->spiral.cols);
      break;
    case PROP_CORNER:
      g_value_set_enum (value, (int) figure->spiral.corner);
      break;
    case PROP_FIRST:
      g_value_set_int (value, (int) figure->spiral.first);
      break;
    case PROP_INDEX_BASE:
      g_value_set_int (value, figure->style.index_base);
      break;
    case PROP_EXPLAIN:
      g_value_set_enum (value, (int) figure->style.explain);
      break;
    case PROP_COLOR_BY:
      g_value_set_enum (value, (int) figure->style.color_by);
      break;
    case PROP_BACKGROUND:
      g_value_set_enum (value, (int) figure->style.background);
      break;
    case PROP_STEP:
      g_value_set_int64 (value, figure->step);
      break;
    case PROP_PALETTE:
    case PROP_TITLE:
    case PROP_HIGHLIGHTS:
    case PROP_CANVAS:
      g_value_set_string (value, self->texts[id - FIRST_TEXT]);
      break;
    default:
      if (find_switch (self, id) != NULL)
        g_value_set_boolean (value, *find_switch (self, id));
      else
        G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      break;
    }
}

static void
snail_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnailDocument *self = SNAIL_DOCUMENT (object);
  SnailFigure *figure = &self->figure;

  switch (id)
    {
    case PROP_SQUARE:
      self->square = g_value_get_boolean (value);
      resize (self, figure->spiral.rows, figure->spiral.cols);
      break;
    case PROP_ROWS:
      resize (self, g_value_get_int (value), figure->spiral.cols);
      break;
    case PROP_COLUMNS:
      resize (self, figure->spiral.rows, g_value_get_int (value));
      break;
    case PROP_CORNER:
      figure->spiral.corner = g_value_get_enum (value);
      break;
    case PROP_FIRST:
      figure->spiral.first = g_value_get_int (value);
      break;
    case PROP_INDEX_BASE:
      figure->style.index_base = g_value_get_int (value);
      break;
    case PROP_EXPLAIN:
      figure->style.explain = g_value_get_enum (value);
      break;
    case PROP_COLOR_BY:
      figure->style.color_by = g_value_get_enum (value);
      break;
    case PROP_BACKGROUND:
      figure->style.background = g_value_get_enum (value);
      break;
    case PROP_STEP:
      snail_document_set_step (self, g_value_get_int64 (value));
      break;
    case PROP_PALETTE:
    case PROP_TITLE:
    case PROP_HIGHLIGHTS:
    case PROP_CANVAS:
      /* Only settings edited by hand can be invalid here, and then the old value stays. */
      if (g_value_get_string (value) != NULL)
        set_text (self, id, g_value_get_string (value), NULL);
      break;
    default:
      if (find_switch (self, id) != NULL)
        *find_switch (self, id) = g_value_get_boolean (value);
      else
        G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      break;
    }
}

static void
snail_document_finalize (GObject *object)
{
  SnailDocument *self = SNAIL_DOCUMENT (object);

  snail_figure_clear (&self->figure);
  for (int i = 0; i < N_TEXTS; i++)
    g_free (self->texts[i]);

  G_OBJECT_CLASS (snail_document_parent_class)->finalize (object);
}

static void
snail_document_class_init (SnailDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags explicit = FLAGS | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = snail_document_get_property;
  object_class->set_property = snail_document_set_property;
  object_class->finalize = snail_document_finalize;

  properties[PROP_SQUARE] = g_param_spec_boolean ("square", NULL, NULL, TRUE, FLAGS);
  properties[PROP_ROWS] =
      g_param_spec_int ("rows", NULL, NULL, 1, SNAIL_MAX_SIDE, DEFAULT_SIZE, explicit);
  properties[PROP_COLUMNS] =
      g_param_spec_int ("columns", NULL, NULL, 1, SNAIL_MAX_SIDE, DEFAULT_SIZE, explicit);
  properties[PROP_CORNER] = g_param_spec_enum ("corner", NULL, NULL, SNAIL_TYPE_CORNER, 0, FLAGS);
  properties[PROP_COUNTERCLOCKWISE] =
      g_param_spec_boolean ("counterclockwise", NULL, NULL, FALSE, FLAGS);
  properties[PROP_OUTWARD] = g_param_spec_boolean ("outward", NULL, NULL, FALSE, FLAGS);
  properties[PROP_FIRST] =
      g_param_spec_int ("first", NULL, NULL, -SNAIL_MAX_FIRST, SNAIL_MAX_FIRST, 1, FLAGS);
  properties[PROP_INDEX_BASE] = g_param_spec_int ("index-base", NULL, NULL, 0, 1, 0, FLAGS);
  properties[PROP_EXPLAIN] = g_param_spec_enum ("explain", NULL, NULL, SNAIL_TYPE_METHOD, 0, FLAGS);
  properties[PROP_COLOR_BY] =
      g_param_spec_enum ("color-by", NULL, NULL, SNAIL_TYPE_COLOR_BY, 0, FLAGS);
  properties[PROP_BACKGROUND] =
      g_param_spec_enum ("background", NULL, NULL, SNAIL_TYPE_BACKGROUND, 0, FLAGS);
  properties[PROP_NUMBERS] = g_param_spec_boolean ("numbers", NULL, NULL, TRUE, FLAGS);
  properties[PROP_ARROWS] = g_param_spec_boolean ("arrows", NULL, NULL, FALSE, FLAGS);
  properties[PROP_INDICES] = g_param_spec_boolean ("indices", NULL, NULL, FALSE, FLAGS);
  properties[PROP_LEGEND] = g_param_spec_boolean ("legend", NULL, NULL, FALSE, FLAGS);
  properties[PROP_PALETTE] =
      g_param_spec_string ("palette", NULL, NULL, SNAIL_DEFAULT_PALETTE, explicit);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", explicit);
  properties[PROP_HIGHLIGHTS] = g_param_spec_string ("highlights", NULL, NULL, "", explicit);
  properties[PROP_CANVAS] = g_param_spec_string ("canvas", NULL, NULL, "", explicit);
  properties[PROP_STEP] = g_param_spec_int64 ("step", NULL, NULL, 0, MAX_CELLS,
                                              (gint64) DEFAULT_SIZE * DEFAULT_SIZE, explicit);

  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snail_document_init (SnailDocument *self)
{
  self->figure = snail_figure_make (SNAIL_SPIRAL_INIT (DEFAULT_SIZE));
  self->square = TRUE;

  for (int i = 0; i < N_TEXTS; i++)
    self->texts[i] =
        g_value_dup_string (g_param_spec_get_default_value (properties[FIRST_TEXT + i]));
}

const SnailFigure *
snail_document_get_figure (SnailDocument *self)
{
  return &self->figure;
}

void
snail_document_set_size (SnailDocument *self, gint64 rows, gint64 cols)
{
  g_object_set (self, "square", rows == cols, "rows", (int) rows, "columns", (int) cols, NULL);
}

void
snail_document_set_step (SnailDocument *self, gint64 step)
{
  step = CLAMP (step, 0, snail_spiral_count_cells (&self->figure.spiral));
  if (step == self->figure.step)
    return;

  self->figure.step = step;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STEP]);
}

gboolean
snail_document_set_text (SnailDocument *self,
                         const char *property,
                         const char *text,
                         GError **error)
{
  for (Property id = FIRST_TEXT; id < FIRST_TEXT + N_TEXTS; id++)
    if (g_str_equal (properties[id]->name, property))
      return set_text (self, id, text, error);

  g_return_val_if_reached (FALSE);
}

void
snail_document_toggle_highlight (SnailDocument *self, gint64 number)
{
  const GArray *highlights = self->figure.style.highlights;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; highlights != NULL && i < highlights->len; i++)
    if (g_array_index (highlights, gint64, i) != number)
      g_string_append_printf (text, "%s%" PRId64, text->len > 0 ? ", " : "",
                              g_array_index (highlights, gint64, i));

  if (!snail_style_is_highlighted (&self->figure.style, number))
    g_string_append_printf (text, "%s%" PRId64, text->len > 0 ? ", " : "", number);

  set_text (self, PROP_HIGHLIGHTS, text->str, NULL);
}

void
snail_document_bind_settings (SnailDocument *self, GSettings *settings)
{
  /* Read only once: dconf takes back a write that fails, as all do without a session bus. */
  for (Property id = PROP_SQUARE; id < PROP_STEP; id++)
    g_settings_bind (settings, properties[id]->name, self, properties[id]->name,
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET);
}

void
snail_document_copy_options (SnailDocument *self, SnailDocument *other)
{
  for (Property id = PROP_SQUARE; id < PROP_STEP; id++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      g_object_get_property (G_OBJECT (other), properties[id]->name, &value);
      if (id != PROP_ROWS)
        g_object_set_property (G_OBJECT (self), properties[id]->name, &value);
    }
}
