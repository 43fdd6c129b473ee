/* A PowerPoint package. Its parts are the files in parts/, with their {placeholders} filled in. */

#include <glib/gi18n.h>
#include <string.h>

#include "snail-drawingml-shape.h"
#include "snail-drawingml.h"
#include "snail-pptx-resources.h"
#include "snail-resource.h"
#include "snail-zip.h"

#define RELATION "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
#define CONTENT_TYPE "application/vnd.openxmlformats-officedocument.presentationml"
#define FIRST_SLIDE_ID 256

/* Of the body's text, in EMU and in hundredths of a point. */
#define N_LEVELS 9
#define LEVEL_INDENT 285750
#define FIRST_LEVEL_SIZE 2200
#define LEVEL_SIZE_STEP 200
#define MIN_LEVEL_SIZE 1600

/* The layouts that slides use, by the numbers of their parts. */
enum
{
  LAYOUT_TITLE_ONLY = 1,
  LAYOUT_BLANK = 2,
  LAYOUT_COVER = 4,
};

/* What a deck holds, however many slides it has: the name of each part, and its template. */
static const char *const fixed_parts[][2] = {
  { "[Content_Types].xml", "content-types.xml" },
  { "_rels/.rels", "package.rels" },
  { "docProps/core.xml", "core.xml" },
  { "docProps/app.xml", "app.xml" },
  { "ppt/presentation.xml", "presentation.xml" },
  { "ppt/_rels/presentation.xml.rels", "presentation.rels" },
  { "ppt/presProps.xml", "presentation-properties.xml" },
  { "ppt/viewProps.xml", "view-properties.xml" },
  { "ppt/tableStyles.xml", "table-styles.xml" },
  { "ppt/theme/theme1.xml", "theme.xml" },
  { "ppt/theme/theme2.xml", "theme.xml" },
  { "ppt/slideMasters/slideMaster1.xml", "master.xml" },
  { "ppt/slideMasters/_rels/slideMaster1.xml.rels", "master.rels" },
  { "ppt/slideLayouts/slideLayout1.xml", "layout-title-only.xml" },
  { "ppt/slideLayouts/_rels/slideLayout1.xml.rels", "layout.rels" },
  { "ppt/slideLayouts/slideLayout2.xml", "layout-blank.xml" },
  { "ppt/slideLayouts/_rels/slideLayout2.xml.rels", "layout.rels" },
  { "ppt/slideLayouts/slideLayout3.xml", "layout-content.xml" },
  { "ppt/slideLayouts/_rels/slideLayout3.xml.rels", "layout.rels" },
  { "ppt/slideLayouts/slideLayout4.xml", "layout-title.xml" },
  { "ppt/slideLayouts/_rels/slideLayout4.xml.rels", "layout.rels" },
  { "ppt/notesMasters/notesMaster1.xml", "notes-master.xml" },
  { "ppt/notesMasters/_rels/notesMaster1.xml.rels", "notes-master.rels" },
};

typedef struct
{
  SnailZip *zip;
  GHashTable *placeholders;
} Deck;

G_GNUC_PRINTF (3, 4)
static void
set_placeholder (Deck *self, const char *name, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_hash_table_insert (self->placeholders, (gpointer) name, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
set_text_placeholder (Deck *self, const char *name, const char *text)
{
  g_hash_table_insert (self->placeholders, (gpointer) name, snail_escape_for_office (text));
}

/* What fills a placeholder is not searched for more, so that users' text stays text. */
static char *
fill_template (Deck *self, const char *template)
{
  g_autofree char *path = g_strconcat ("/snail/pptx/", template, NULL);
  g_autoptr (GBytes) bytes = snail_resource_read (snail_pptx_get_resource (), path);
  g_auto (GStrv) pieces = g_strsplit_set (g_bytes_get_data (bytes, NULL), "{}", 0);
  GString *xml = g_string_new (NULL);

  for (guint i = 0; pieces[i] != NULL; i++)
    g_string_append (xml,
                     i % 2 == 0 ? pieces[i] : g_hash_table_lookup (self->placeholders, pieces[i]));

  return g_string_free (xml, FALSE);
}

static void
add_part (Deck *self, const char *name, const char *template)
{
  g_autofree char *xml = fill_template (self, template);

  snail_zip_add (self->zip, name, xml, strlen (xml));
}

static void
list_slides (Deck *self, int n_slides)
{
  g_autoptr (GString) types = g_string_new (NULL);
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autoptr (GString) relations = g_string_new (NULL);

  for (int number = 1; number <= n_slides; number++)
    {
      int id = FIRST_SLIDE_ID + number - 1;

      g_string_append_printf (
          types,
          "<Override PartName=\"/ppt/slides/slide%d.xml\" ContentType=\"" CONTENT_TYPE
          ".slide+xml\"/>\n"
          "<Override PartName=\"/ppt/notesSlides/notesSlide%d.xml\" ContentType=\"" CONTENT_TYPE
          ".notesSlide+xml\"/>\n",
          number, number);
      g_string_append_printf (ids, "<p:sldId id=\"%d\" r:id=\"rId%d\"/>", id, id);
      g_string_append_printf (relations,
                              "<Relationship Id=\"rId%d\" Type=\"" RELATION
                              "/slide\" Target=\"slides/slide%d.xml\"/>\n",
                              id, number);
    }

  set_placeholder (self, "slide-count", "%d", n_slides);
  set_placeholder (self, "slide-types", "%s", types->str);
  set_placeholder (self, "slide-ids", "%s", ids->str);
  set_placeholder (self, "slide-relations", "%s", relations->str);
}

/* A theme always has a dark and a light color, and the master says which of them is the paper. */
static void
choose_colors (Deck *self, const SnailTheme *theme)
{
  gboolean is_dark = theme == &snail_dark_theme;

  set_placeholder (self, "text-fill", "%s",
                   snail_has_automatic_ink (theme)
                       ? ""
                       : "<a:solidFill><a:schemeClr val=\"tx1\"/></a:solidFill>");
  set_placeholder (self, "paper", "%s", is_dark ? "dk" : "lt");
  set_placeholder (self, "ink", "%s", is_dark ? "lt" : "dk");
  set_placeholder (self, is_dark ? "dark-1" : "light-1", "%06X", theme->paper);
  set_placeholder (self, is_dark ? "dark-2" : "light-2", "%06X", theme->empty_cell);
  set_placeholder (self, is_dark ? "light-1" : "dark-1", "%06X", theme->ink);
  set_placeholder (self, is_dark ? "light-2" : "dark-2", "%06X", theme->dim_ink);
  set_placeholder (self, "boundary", "%06X", theme->boundary);
  set_placeholder (self, "alarm", "%06X", theme->alarm);
  set_placeholder (self, "rule", "%06X", theme->rule);
  set_placeholder (self, "highlight", "%06X", theme->highlight);
  set_placeholder (self, "keyword", "%06X", theme->keyword);
  set_placeholder (self, "literal", "%06X", theme->literal);
}

static void
list_body_levels (Deck *self)
{
  g_autoptr (GString) levels = g_string_new (NULL);

  for (int i = 0; i < N_LEVELS; i++)
    {
      g_autofree char *level = NULL;

      set_placeholder (self, "level", "%d", i + 1);
      set_placeholder (self, "margin", "%d", (i + 1) * LEVEL_INDENT);
      set_placeholder (self, "indent", "%d", -LEVEL_INDENT);
      set_placeholder (self, "size", "%d",
                       MAX (FIRST_LEVEL_SIZE - i * LEVEL_SIZE_STEP, MIN_LEVEL_SIZE));
      level = fill_template (self, "body-level.xml");
      g_string_append (levels, level);
    }

  set_placeholder (self, "body-levels", "%s", levels->str);
}

static void
add_fixed_parts (Deck *self, const SnailJob *job)
{
  SnailStyle style = snail_job_peek_frame (job, 0).style;

  list_slides (self, (int) snail_job_count_frames (job));
  choose_colors (self, snail_style_get_theme (&style));
  list_body_levels (self);

  set_text_placeholder (self, "title", style.title != NULL ? style.title : _ ("Snail Numbers"));
  set_text_placeholder (self, "language", snail_find_language_tag (_ ("Title")));
  set_text_placeholder (self, "title-prompt", _ ("Title"));
  set_text_placeholder (self, "text-prompt", _ ("Text"));
  /* Translators: These four name the placeholders of a PowerPoint deck. */
  set_text_placeholder (self, "subtitle-prompt", _ ("Subtitle"));
  set_text_placeholder (self, "date", _ ("Date"));
  set_text_placeholder (self, "footer", _ ("Footer"));
  set_text_placeholder (self, "slide-number", _ ("Slide Number"));
  /* Translators: These four name the layouts of a PowerPoint deck. */
  set_text_placeholder (self, "title-slide", _ ("Title Slide"));
  set_text_placeholder (self, "title-only", _ ("Title Only"));
  set_text_placeholder (self, "title-and-content", _ ("Title and Content"));
  set_text_placeholder (self, "blank", _ ("Blank"));

  set_text_placeholder (self, "number-field", SNAIL_NUMBER_FIELD);
  g_hash_table_insert (self->placeholders, (gpointer) "footers",
                       fill_template (self, "layout-footers.xml"));

  for (gsize i = 0; i < G_N_ELEMENTS (fixed_parts); i++)
    add_part (self, fixed_parts[i][0], fixed_parts[i][1]);
}

static void
add_images (Deck *self, const GArray *images, int slide)
{
  g_autoptr (GString) relations = g_string_new (NULL);

  for (guint i = 0; i < images->len; i++)
    {
      SnailSlideImage image = g_array_index (images, SnailSlideImage, i);
      g_autofree char *name =
          g_strdup_printf ("ppt/media/image%d-%u.%s", slide, i + 1, image.extension);

      snail_zip_add (self->zip, name, g_bytes_get_data (image.file, NULL),
                     g_bytes_get_size (image.file));
      g_string_append_printf (
          relations, "<Relationship Id=\"rId%u\" Type=\"" RELATION "/image\" Target=\"..%s\"/>\n",
          SNAIL_FIRST_IMAGE_RELATION + i, strchr (name, '/'));
    }

  set_placeholder (self, "image-relations", "%s", relations->str);
}

/* Adds a part such as ppt/slides/slide7.xml, and its relationships. */
static void
add_numbered_part (Deck *self, const char *kind, int number)
{
  g_autofree char *name = g_strdup_printf ("ppt/%ss/%s%d.xml", kind, kind, number);
  g_autofree char *template = g_strconcat (kind, ".xml", NULL);
  g_autofree char *relations_name =
      g_strdup_printf ("ppt/%ss/_rels/%s%d.xml.rels", kind, kind, number);
  g_autofree char *relations_template = g_strconcat (kind, ".rels", NULL);

  add_part (self, name, template);
  add_part (self, relations_name, relations_template);
}

static int
choose_layout (const SnailSlideContent *content)
{
  if (content->is_cover)
    return LAYOUT_COVER;
  return content->has_title ? LAYOUT_TITLE_ONLY : LAYOUT_BLANK;
}

static void
add_slide (Deck *self, const SnailJob *job, int number, GError **error)
{
  g_auto (SnailFrameWords) words = snail_job_make_words (job, number - 1);
  g_auto (SnailSlideContent) content =
      snail_drawingml_draw_frame (job, number - 1, words.description, error);
  g_autoptr (GString) notes = g_string_new (NULL);

  snail_write_paragraphs (notes, words.notes);
  set_placeholder (self, "number", "%d", number);
  set_placeholder (self, "layout", "%d", choose_layout (&content));
  set_placeholder (self, "shapes", "%s", content.shapes->str);
  set_placeholder (self, "notes", "%s", notes->str);

  add_images (self, content.images, number);
  add_numbered_part (self, "slide", number);
  add_numbered_part (self, "notesSlide", number);
}

gboolean
snail_encode_pptx (const SnailJob *job,
                   GOutputStream *stream,
                   const SnailProgress *progress,
                   GError **error)
{
  int n_slides = (int) snail_job_count_frames (job);
  g_autoptr (GHashTable) placeholders =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  SnailSink sink = { stream };
  Deck self = { snail_zip_new (&sink), placeholders };

  add_fixed_parts (&self, job);
  for (int i = 0; i < n_slides && snail_sink_go_on (&sink, progress, i, n_slides); i++)
    add_slide (&self, job, i + 1, &sink.error);

  return snail_sink_finish (&sink, snail_zip_finish (self.zip) ? NULL : g_strerror (EIO), error);
}
