/* GTK reads the keyboard's layout from a DLL of Windows', which Wine 8 lacks, and without it no
 * shortcut works. This is the part of a US layout that the tests type on. It is never shipped.
 */

#include <windows.h>

#define NO_LEVEL 15
#define FOLLOWS_CAPS_LOCK 1

typedef struct
{
  BYTE code;
  BYTE attributes;
  WCHAR characters[2];
} Key;

/* The start of Windows' KBDTABLES, and then room for the tables that stay empty. */
typedef struct
{
  const void *modifiers;
  const void *key_tables;
  const void *others[14];
} Layout;

static const BYTE modifier_keys[] = { VK_SHIFT, 1, VK_CONTROL, 2, VK_MENU, 4, 0, 0 };

static const struct
{
  const BYTE *keys;
  WORD greatest;
  BYTE levels[8];
} modifiers = { modifier_keys,
                7,
                { 0, 1, NO_LEVEL, NO_LEVEL, NO_LEVEL, NO_LEVEL, NO_LEVEL, NO_LEVEL } };

/* The digits and letters are filled in after these. */
#define N_SIGNS 12

static Key keys[N_SIGNS + 10 + 26 + 1] = {
  { VK_SPACE, 0, { ' ', ' ' } },      { VK_OEM_1, 0, { ';', ':' } },
  { VK_OEM_2, 0, { '/', '?' } },      { VK_OEM_3, 0, { '`', '~' } },
  { VK_OEM_4, 0, { '[', '{' } },      { VK_OEM_5, 0, { '\\', '|' } },
  { VK_OEM_6, 0, { ']', '}' } },      { VK_OEM_7, 0, { '\'', '"' } },
  { VK_OEM_COMMA, 0, { ',', '<' } },  { VK_OEM_MINUS, 0, { '-', '_' } },
  { VK_OEM_PERIOD, 0, { '.', '>' } }, { VK_OEM_PLUS, 0, { '=', '+' } },
};

static const struct
{
  const Key *keys;
  BYTE n_levels;
  BYTE key_size;
} key_tables[] = { { keys, 2, sizeof (Key) }, { NULL } };

__declspec(dllexport) const Layout *KbdLayerDescriptor (void);

const Layout *
KbdLayerDescriptor (void)
{
  static const Layout layout = { &modifiers, key_tables };
  Key *key = keys + N_SIGNS;

  for (int i = 0; i < 10; i++)
    *key++ = (Key){ '0' + i, 0, { '0' + i, L")!@#$%^&*("[i] } };
  for (int i = 0; i < 26; i++)
    *key++ = (Key){ 'A' + i, FOLLOWS_CAPS_LOCK, { 'a' + i, 'A' + i } };

  return &layout;
}
