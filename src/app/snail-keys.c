#include "snail-keys.h"

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

/* A clicker sends Page Up and Page Down, or the arrows. */
static const struct
{
  guint key;
  const char *actions[SNAIL_N_KEY_MODES];
} keys[] = {
  { GDK_KEY_space, { "win.play", "win.step-forward", "win.next-slide" } },
  { GDK_KEY_p, { "win.play", "win.play" } },
  { GDK_KEY_Left, { "win.step-back", "win.step-back", "win.previous-slide" } },
  { GDK_KEY_Right, { "win.step-forward", "win.step-forward", "win.next-slide" } },
  { GDK_KEY_Up, { NULL, "win.step-back", "win.previous-slide" } },
  { GDK_KEY_Down, { NULL, "win.step-forward", "win.next-slide" } },
  { GDK_KEY_Page_Up, { "win.previous-turn", "win.step-back", "win.previous-slide" } },
  { GDK_KEY_Page_Down, { "win.next-turn", "win.step-forward", "win.next-slide" } },
  { GDK_KEY_bracketleft, { "win.previous-turn", "win.previous-turn" } },
  { GDK_KEY_bracketright, { "win.next-turn", "win.next-turn" } },
  { GDK_KEY_Home, { "win.first-step", "win.first-step", "win.first-slide" } },
  { GDK_KEY_End, { "win.last-step", "win.last-step", "win.last-slide" } },
  { GDK_KEY_w, { "win.first-wrong-step", "win.first-wrong-step" } },
  { GDK_KEY_b, { NULL, "win.blank-screen", "win.blank-screen" } },
  { GDK_KEY_period, { NULL, "win.blank-screen", "win.blank-screen" } },
  { GDK_KEY_Return, { NULL, NULL, "win.go-live" } },
  { GDK_KEY_KP_Enter, { NULL, NULL, "win.go-live" } },
  { GDK_KEY_Escape, { NULL, "win.present", "win.present" } },
};

static char
get_character (guint key)
{
  return (char) MIN (gdk_keyval_to_unicode (key), G_MAXINT8);
}

char
snail_key_get_digit (guint key, GdkModifierType state)
{
  if ((state & COMMAND_MODIFIERS) != 0 || !g_ascii_isdigit (get_character (key)))
    return '\0';

  return get_character (key);
}

static const char *
find_action (guint key, SnailKeyMode mode)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].key == gdk_keyval_to_lower (key))
      return keys[i].actions[mode];

  return NULL;
}

gboolean
snail_key_activate (guint key,
                    GdkModifierType state,
                    SnailKeyMode mode,
                    SnailPresentation *presentation,
                    GtkWidget *window)
{
  const char *action = find_action (key, mode);

  /* Shift pans with the arrows, yet some keyboards need it for a letter or a period. */
  if (action == NULL || (state & COMMAND_MODIFIERS) != 0 ||
      ((state & GDK_SHIFT_MASK) != 0 && !g_ascii_isgraph (get_character (key))))
    return FALSE;

  /* The audience must not miss a step behind a blank screen. */
  if (snail_presentation_get_blank (presentation) && key != GDK_KEY_Escape)
    action = "win.blank-screen";

  gtk_widget_activate_action (window, action, NULL);
  return TRUE;
}
