#include "config.h"

#include "helpers.h"
#include "snail-player.h"

#define FRAME (G_USEC_PER_SEC / 50)

static void
test_size (void)
{
  g_autoptr (SnailDocument) document = g_object_new (SNAIL_TYPE_DOCUMENT, NULL);
  const SnailFigure *figure = snail_document_get_figure (document);

  g_object_set (document, "step", (gint64) 3, "rows", 7, NULL);
  g_assert_true (figure->spiral.cols == 7 && figure->step == 49);

  snail_document_set_size (document, 2, 3);
  g_object_set (document, "step", (gint64) 4, "outward", TRUE, NULL);
  g_assert_true (figure->spiral.cols == 3 && figure->step == 4);

  g_object_set (document, "square", TRUE, NULL);
  g_assert_true (figure->spiral.cols == 2 && figure->step == 4);
}

static void
test_highlights (void)
{
  g_autoptr (SnailDocument) document = g_object_new (SNAIL_TYPE_DOCUMENT, NULL);
  g_autofree char *text = NULL;

  g_assert_true (snail_document_set_text (document, "highlights", "9 3,9", NULL));
  g_assert_false (snail_document_set_text (document, "highlights", "9 x", NULL));
  snail_document_toggle_number (document, "highlights", 9);
  snail_document_toggle_number (document, "highlights", 12);

  g_object_get (document, "highlights", &text, NULL);
  g_assert_cmpstr (text, ==, "3, 12");
}

/* Every key and value here has been stored by a release, so none may change. */
static void
test_stored_settings (void)
{
  static const char *const stored[][2] = {
    { "square", "false" },
    { "rows", "3" },
    { "columns", "8" },
    { "corner", "'bottom-left'" },
    { "counterclockwise", "true" },
    { "outward", "true" },
    { "first", "-4" },
    { "index-base", "1" },
    { "explain", "'run-lengths'" },
    { "color-by", "'ring'" },
    { "background", "'dark'" },
    { "numbers", "false" },
    { "arrows", "true" },
    { "indices", "true" },
    { "legend", "true" },
    { "palette", "'#003366,#ffcc00'" },
    { "title", "'달팽이'" },
    { "highlights", "'2, 5'" },
    { "canvas", "'800x600'" },
  };
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (SnailDocument) document = g_object_new (SNAIL_TYPE_DOCUMENT, NULL);
  const SnailFigure *figure;
  const SnailSpiral *spiral;
  const SnailStyle *style;

  for (gsize i = 0; i < G_N_ELEMENTS (stored); i++)
    {
      g_autoptr (GVariant) value = g_variant_parse (NULL, stored[i][1], NULL, NULL, NULL);

      g_assert_true (g_settings_set_value (settings, stored[i][0], value));
    }

  snail_document_bind_settings (document, settings);
  figure = snail_document_get_figure (document);
  spiral = &figure->spiral;
  style = &figure->style;

  g_assert_true (spiral->rows == 3 && spiral->cols == 8 && spiral->first == -4);
  g_assert_true (spiral->corner == SNAIL_CORNER_BOTTOM_LEFT && spiral->counterclockwise &&
                 spiral->outward);
  g_assert_true (style->explain == SNAIL_METHOD_RUN_LENGTHS &&
                 style->color_by == SNAIL_COLOR_BY_RING &&
                 style->background == SNAIL_BACKGROUND_DARK);
  g_assert_true (!style->numbers && style->arrows && style->indices && style->legend &&
                 style->index_base == 1);
  g_assert_true (style->palette.stops[1] == 0xffcc00 && snail_style_is_highlighted (style, 5));
  g_assert_cmpstr (style->title, ==, "달팽이");
  g_assert_true (figure->canvas.width == 800 && figure->canvas.height == 600);

  /* Resetting must agree with the schema's defaults, in all but the size. */
  snail_document_reset (document);
  for (gsize i = 3; i < G_N_ELEMENTS (stored); i++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (settings, stored[i][0]);
      g_autoptr (GVariant) standard = g_settings_get_default_value (settings, stored[i][0]);

      g_assert_cmpvariant (value, standard);
    }
  g_assert_cmpint (g_settings_get_int (settings, "columns"), ==, 3);
}

/* A write that dconf takes back looks like this reset. */
static void
test_unsaved_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (SnailDocument) document = g_object_new (SNAIL_TYPE_DOCUMENT, NULL);

  snail_document_bind_settings (document, settings);
  snail_document_set_size (document, 17, 17);
  g_assert_cmpint (g_settings_get_int (settings, "rows"), ==, 17);

  g_settings_reset (settings, "rows");
  g_assert_cmpint (snail_document_get_figure (document)->spiral.rows, ==, 17);
}

static void
test_damaged_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (SnailDocument) document = g_object_new (SNAIL_TYPE_DOCUMENT, NULL);

  g_settings_set_string (settings, "corner", "middle");
  g_settings_set_string (settings, "palette", "rainbow");
  g_test_expect_message ("GLib-GIO", G_LOG_LEVEL_WARNING, "*middle*");
  snail_document_bind_settings (document, settings);

  g_assert_cmpint (snail_document_get_figure (document)->spiral.corner, ==, SNAIL_CORNER_TOP_LEFT);
  g_assert_cmphex (snail_document_get_figure (document)->style.palette.stops[0], ==, 0x440154);
}

static void
run_clock (SnailPlayer *player, gint64 *time, double seconds)
{
  for (gint64 end = *time + (gint64) (seconds * G_USEC_PER_SEC); *time < end; *time += FRAME)
    snail_player_tick (player, *time);
}

static void
test_playback (void)
{
  g_autoptr (SnailDocument) document = g_object_new (SNAIL_TYPE_DOCUMENT, NULL);
  g_autoptr (SnailPlayer) player = snail_player_new (document);
  const SnailFigure *figure = snail_document_get_figure (document);
  gint64 time = 123456789;

  run_clock (player, &time, 1);
  g_assert_cmpint (figure->step, ==, 25);

  snail_player_set_playing (player, TRUE);
  run_clock (player, &time, 2.1);
  g_assert_cmpint (figure->step, ==, 6);

  snail_player_set_playing (player, FALSE);
  run_clock (player, &time, 5);
  g_object_set (player, "speed", 2.0, "playing", TRUE, NULL);
  run_clock (player, &time, 1.1);
  g_assert_cmpint (figure->step, ==, 12);

  run_clock (player, &time, 5);
  g_assert_cmpint (figure->step, ==, 25);
  g_assert_false (snail_player_get_playing (player));
}

static void
test_large_playback (void)
{
  g_autoptr (SnailDocument) document =
      g_object_new (SNAIL_TYPE_DOCUMENT, "rows", SNAIL_MAX_SIDE, NULL);
  g_autoptr (SnailPlayer) player = snail_player_new (document);
  gint64 time = 0;

  snail_player_set_playing (player, TRUE);
  run_clock (player, &time, 39);
  g_assert_true (snail_player_get_playing (player));
  run_clock (player, &time, 2);
  g_assert_cmpint (snail_document_get_figure (document)->step, ==,
                   G_GINT64_CONSTANT (1000000000000));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/document/size", test_size);
  g_test_add_func ("/document/highlights", test_highlights);
  g_test_add_func ("/document/stored-settings", test_stored_settings);
  g_test_add_func ("/document/unsaved-settings", test_unsaved_settings);
  g_test_add_func ("/document/damaged-settings", test_damaged_settings);
  g_test_add_func ("/document/playback", test_playback);
  g_test_add_func ("/document/large-playback", test_large_playback);

  return g_test_run ();
}
