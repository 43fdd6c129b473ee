#pragma once

#include <glib.h>
#include <string.h>

#define TEST_SEED 1954

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, (part), (text));                               \
  }                                                                                                \
  G_STMT_END

/* Makes an empty folder the current one, and removes it when the test ends. */
void enter_scratch_folder (void);

/* Adds a test that starts in such a folder. */
void add_folder_test (const char *path, GTestFunc test);

/* The names in the current folder, sorted and separated by spaces. */
char *list_folder (void);

void write_file (const char *path, const char *text);
char *read_file (const char *path);
void assert_file (const char *path, const char *text);
void assert_folder (const char *names);

/* For a test of what only Unix has. A comment above the test says what that is. */
void add_unix_test (const char *path, GTestFunc test);
