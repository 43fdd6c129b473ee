/* Plays the other Windows programs that Snail meets, with nothing but Windows' own calls.
 *
 *   read FORMAT       prints what the clipboard holds in a format, given by name or number
 *   copy TEXT         puts text on the clipboard
 *   hold FILE         keeps a file open as PowerPoint does, until standard input ends
 *   drop FILE X Y     drags a file to a point of the screen, as Explorer does
 *   console COMMAND   runs a command in a console of code page 949, and prints the screen in UTF-16
 *   describe FILE     prints a program's version, and whether it has an icon and a manifest
 *   desktop           keeps the desktop open for good
 */

#define COBJMACROS

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <stdio.h>
#include <windows.h>

#define KOREAN_CODE_PAGE 949
#define SCREEN_CHARACTERS 800

static BOOL
read_clipboard (wchar_t **words)
{
  UINT number = wcstoul (words[0], NULL, 10);
  HANDLE data = OpenClipboard (NULL)
                    ? GetClipboardData (number > 0 ? number : RegisterClipboardFormatW (words[0]))
                    : NULL;

  if (data != NULL)
    fwrite (GlobalLock (data), 1, GlobalSize (data), stdout);

  return CloseClipboard () && data != NULL;
}

static BOOL
copy_text (wchar_t **words)
{
  size_t size = (wcslen (words[0]) + 1) * sizeof (wchar_t);
  HANDLE data = GlobalAlloc (GMEM_MOVEABLE, size);
  HWND owner = CreateWindowW (L"STATIC", NULL, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);

  memcpy (GlobalLock (data), words[0], size);
  GlobalUnlock (data);
  return OpenClipboard (owner) && EmptyClipboard () &&
         SetClipboardData (CF_UNICODETEXT, data) != NULL && CloseClipboard ();
}

static BOOL
hold_file (wchar_t **words)
{
  if (CreateFileW (words[0], GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0,
                   NULL) == INVALID_HANDLE_VALUE)
    return FALSE;

  puts ("held");
  fflush (stdout);
  return getchar () == EOF;
}

static HRESULT WINAPI
query_interface (IDropSource *self, REFIID id, void **object)
{
  *object = IsEqualIID (id, &IID_IDropSource) ? self : NULL;
  return *object != NULL ? S_OK : E_NOINTERFACE;
}

static ULONG WINAPI
keep_alive (IDropSource *self)
{
  return 1;
}

/* The file hovers for a while first, as a target takes a moment to accept it. */
static HRESULT WINAPI
query_continue (IDropSource *self, BOOL escape, DWORD keys)
{
  static int n_calls;

  return ++n_calls < 20 ? S_OK : DRAGDROP_S_DROP;
}

static HRESULT WINAPI
give_feedback (IDropSource *self, DWORD effect)
{
  return DRAGDROP_S_USEDEFAULTCURSORS;
}

static BOOL
drop_file (wchar_t **words)
{
  static IDropSourceVtbl methods = { query_interface, keep_alive, keep_alive, query_continue,
                                     give_feedback };
  IDropSource source = { &methods };
  IShellItem *item;
  IDataObject *data;
  DWORD effect;

  OleInitialize (NULL);
  SetCursorPos (wcstol (words[1], NULL, 10), wcstol (words[2], NULL, 10));
  return SHCreateItemFromParsingName (words[0], NULL, &IID_IShellItem, (void **) &item) == S_OK &&
         IShellItem_BindToHandler (item, NULL, &BHID_DataObject, &IID_IDataObject,
                                   (void **) &data) == S_OK &&
         DoDragDrop (data, &source, DROPEFFECT_COPY, &effect) == DRAGDROP_S_DROP;
}

static BOOL
run_in_console (wchar_t **words)
{
  SECURITY_ATTRIBUTES inherited = { sizeof inherited, NULL, TRUE };
  STARTUPINFOW start = { .cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES };
  PROCESS_INFORMATION process;
  wchar_t screen[SCREEN_CHARACTERS];
  DWORD length;

  FreeConsole ();
  if (!AllocConsole () || !SetConsoleOutputCP (KOREAN_CODE_PAGE))
    return FALSE;

  start.hStdOutput = start.hStdError =
      CreateFileW (L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, &inherited,
                   OPEN_EXISTING, 0, NULL);
  return CreateProcessW (NULL, words[0], NULL, NULL, TRUE, 0, NULL, NULL, &start, &process) &&
         WaitForSingleObject (process.hProcess, INFINITE) == WAIT_OBJECT_0 &&
         ReadConsoleOutputCharacterW (start.hStdOutput, screen, SCREEN_CHARACTERS, (COORD){ 0, 0 },
                                      &length) &&
         fwrite (screen, sizeof *screen, length, stdout) == length;
}

static BOOL
describe_program (wchar_t **words)
{
  HMODULE module = LoadLibraryExW (words[0], NULL, LOAD_LIBRARY_AS_DATAFILE);
  char block[BUFSIZ * 8];
  VS_FIXEDFILEINFO *info;
  UINT size;

  if (!GetFileVersionInfoW (words[0], 0, sizeof block, block) ||
      !VerQueryValueW (block, L"\\", (void **) &info, &size))
    return FALSE;

  return printf ("%d.%d.%d icons=%u manifest=%d", HIWORD (info->dwProductVersionMS),
                 LOWORD (info->dwProductVersionMS), HIWORD (info->dwProductVersionLS),
                 ExtractIconExW (words[0], -1, NULL, NULL, 0),
                 FindResourceW (module, MAKEINTRESOURCEW (1), (LPCWSTR) RT_MANIFEST) != NULL) > 0;
}

static BOOL
keep_desktop (wchar_t **words)
{
  printf ("%p\n", (void *) GetDesktopWindow ());
  fflush (stdout);
  return SleepEx (INFINITE, FALSE) == 0;
}

int wmain (int argc, wchar_t **argv);

int
wmain (int argc, wchar_t **argv)
{
  static const struct
  {
    const wchar_t *name;
    BOOL (*run) (wchar_t **words);
  } commands[] = { { L"read", read_clipboard },    { L"copy", copy_text },
                   { L"hold", hold_file },         { L"drop", drop_file },
                   { L"console", run_in_console }, { L"describe", describe_program },
                   { L"desktop", keep_desktop } };

  _setmode (_fileno (stdout), _O_BINARY);
  for (size_t i = 0; argc > 1 && i < ARRAYSIZE (commands); i++)
    if (wcscmp (argv[1], commands[i].name) == 0)
      return !commands[i].run (argv + 2);

  return 2;
}
