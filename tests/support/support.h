/* What tests of several layers share. */
#pragma once

#include <stdio.h>

#include "core/trials/dice.h"

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, part, text);                                   \
  }                                                                                                \
  G_STMT_END

#define assert_near(value, expected, tolerance)                                                    \
  g_assert_cmpfloat_with_epsilon (value, expected, (tolerance) *ABS (expected) + 1e-305)

LabRun *start_dice (guint n_dice, guint sides, guint64 seed, LabPath path);

/* Ends both. They must hold the same values, each as often. */
void assert_same_counts (LabCounts *counts, LabCounts *expected, const char *name);

/* Takes a name such as de_DE, or C. Skips the test and returns FALSE if there is no such locale. */
gboolean use_locale (const char *name);

/* For tests that use files. Each starts with an empty data folder and an empty scratch folder.
 * G_TEST_OPTION_ISOLATE_DIRS would do the same, but leaks, and hides the system's icons from GTK.
 */
void files_test_init (int *argc, char ***argv);
void files_test_add (const char *path, void (*test) (void));
int files_test_run (void);
void empty_folders (void);

/* A path in the scratch folder. */
char *scratch_path (const char *name);

/* In the order of their bytes. */
GStrv list_folder (const char *path);

/* Closes a stream of tmpfile(), and gives what was written to it. */
char *finish_stream (FILE *stream);

/* Skips the test and returns FALSE if it is not on the path. */
gboolean need_program (const char *name);

/* Saves the text "new" as the program saves files. */
gboolean write_new (const char *path, GError **error);

char *read_file (const char *path);
void write_file (const char *path, const char *text);

/* Makes writes fail beyond a file size, as on a full disk; -1 lifts the limit. Skips the test and
 * returns FALSE if the system cannot. */
gboolean limit_file_size (gssize bytes);

typedef struct
{
  int status;
  char *out;
  char *err;
} Result;

/* Only for Unix. Runs a shell line in the test's folder, with the built chancelab on the path and
 * no display. */
Result run_shell (const char *format, ...) G_GNUC_PRINTF (1, 2);
void result_clear (Result *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Result, result_clear)
