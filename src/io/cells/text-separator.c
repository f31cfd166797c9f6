/* Finds a text's separator, by cutting its first lines at each and looking at the cells. */

#include <string.h>

#include "io/cells/text-private.h"

#define SAMPLE_BYTES 16384

/* How many rows are like this, when they are cut at one separator. */
typedef struct
{
  guint n_rows;
  guint n_split;
  guint n_with_number;
  guint n_with_words;
  guint n_with_list; /* A cell is still several numbers, or a label with the first of them */
  guint n_numbers;   /* Of cells */
  guint n_wide;      /* With over three cells */
  guint n_like_last; /* As wide as the last row */
  gboolean has_header;
  gboolean starts_with_faces;
} Trial;

static gboolean
is_list (LabGridCell cell, guint column)
{
  guint n_numbers = 0;
  gboolean is_in_number = FALSE;

  for (const char *at = cell.text; cell.kind == LAB_GRID_WORDS && *at != '\0';
       at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (column == 0
          && (c == 0xFF1A || g_str_has_prefix (at, ": ") || g_str_has_prefix (at, ") ")))
        n_numbers = 1;
      else if (!g_unichar_isdigit (c) && g_utf8_strchr (" \t,;[،؛，；、", -1, c) == NULL)
        n_numbers = 0;
      else if (n_numbers > 0 || at == cell.text)
        n_numbers += g_unichar_isdigit (c) && !is_in_number;
      is_in_number = g_unichar_isdigit (c);
    }
  return n_numbers >= 2;
}

static Trial
try_separator (const char *sample, gunichar separator)
{
  g_autoptr (LabGrid) grid = lab_text_split (sample, separator, NULL);
  guint last_width = lab_grid_get_width (grid, grid->n_rows - 1);
  Trial trial = { .starts_with_faces = TRUE };

  for (guint row = 0; row < grid->n_rows; row++)
    {
      guint width = lab_grid_get_width (grid, row);
      gboolean has_number = FALSE;
      gboolean has_words = FALSE;
      gboolean has_list = FALSE;

      for (guint column = 0; column < width; column++)
        {
          LabGridCell cell = lab_grid_get (grid, row, column);

          /* A line such as "1 258" is more often a face with its count than a thousand. */
          if (width == 1 && cell.kind == LAB_GRID_WHOLE && cell.text != NULL
              && strchr (cell.text, ' ') != NULL)
            cell.kind = LAB_GRID_WORDS;
          trial.n_numbers += cell.kind == LAB_GRID_WHOLE;
          has_number |= cell.kind == LAB_GRID_WHOLE;
          if (is_list (cell, column))
            has_list = TRUE;
          else
            has_words |= cell.kind == LAB_GRID_WORDS;
        }
      if (width > 1 && trial.n_with_number + trial.n_with_list == 0)
        trial.has_header |= !has_number && !has_list && width == last_width;
      trial.n_rows += width > 0;
      trial.n_split += width > 1;
      trial.n_wide += width > 3;
      trial.n_like_last += width == last_width;
      trial.n_with_number += has_number;
      trial.n_with_words += has_words;
      trial.n_with_list += has_list;
      if (has_number && trial.n_with_number <= 2)
        trial.starts_with_faces &= lab_grid_get (grid, row, 0).number == trial.n_with_number;
    }
  trial.starts_with_faces &= trial.n_with_number >= 2;
  return trial;
}

static guint
count_matches (const char *pattern, const char *sample)
{
  g_auto (GStrv) parts =
      g_regex_split_simple (pattern, sample, G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF, 0);

  return MAX (g_strv_length (parts), 1) - 1;
}

/* Whether commas are those of "4,0", or of "1 1,204" where spaces part the numbers. */
static gboolean
are_commas_in_numbers (const char *sample)
{
  guint n_commas = count_matches ("^[^#\r\n]*?\\K,", sample);
  Trial trial = try_separator (sample, ',');

  /* A table of counts may be mostly zeros. */
  if (trial.has_header || (trial.starts_with_faces && trial.n_with_list == 0))
    return FALSE;
  return 5 * count_matches ("(?:^| )\\d+,0+(?= |$)", sample) > 4 * n_commas
         || (n_commas > 0
             && count_matches ("^[^,#\r\n]* \\d{1,3},\\d{3}(?= |$)", sample) == n_commas);
}

/* A separator on most lines is the file's. Failing that, one on a few does no harm. */
static gunichar
find_real_separator (const char *sample, Trial *found)
{
  gunichar separator = LAB_SEPARATOR_NONE;

  for (const char *at = "\t;|,؛；،，、"; *at != '\0' && 2 * found->n_split <= found->n_rows;
       at = g_utf8_next_char (at))
    {
      gunichar mark = g_utf8_get_char (at);
      Trial trial;

      /* Bars in a row are tally marks. */
      if (g_utf8_strchr (sample, -1, mark) == NULL
          || (mark == '|' && strstr (sample, "|||") != NULL)
          || (mark == ',' && are_commas_in_numbers (sample)))
        continue;
      trial = try_separator (sample, mark);
      if (trial.n_split > found->n_split || trial.n_with_number > found->n_with_number)
        {
          *found = trial;
          separator = mark;
        }
    }
  return separator;
}

/* Dates, times and fractions have these marks too. So they count only in long lines, or after
 * faces.
 */
static gunichar
find_rare_separator (const char *sample)
{
  for (const char *mark = ":=-/"; *mark != '\0'; mark++)
    {
      Trial trial = try_separator (sample, *mark);

      if (trial.n_split > 0 && trial.n_with_list == 0
          && (trial.n_numbers > 3 * trial.n_rows || trial.starts_with_faces))
        return *mark;
    }
  return LAB_SEPARATOR_NONE;
}

static char *
dup_sample (const char *text)
{
  const char *end = text + strnlen (text, SAMPLE_BYTES);

  while (*end != '\0' && end > text + SAMPLE_BYTES / 2 && *end != '\n' && *end != '\r')
    end--;
  return g_utf8_make_valid (text, end - text);
}

gunichar
lab_text_find_separator (const char *text)
{
  g_autofree char *sample = dup_sample (text);
  Trial whole = try_separator (sample, LAB_SEPARATOR_NONE);
  Trial real = whole;
  gunichar separator = find_real_separator (sample, &real);
  gunichar loose = are_commas_in_numbers (sample) ? LAB_SEPARATOR_BLANKS : LAB_SEPARATOR_ANY;
  Trial words = try_separator (sample, loose);
  gunichar rare;

  /* A typed list mixes its separators. One in quotes, or under a header, is a cell on purpose. */
  if (!real.has_header && real.n_with_list > words.n_with_list
      && 2 * real.n_with_list >= real.n_with_words)
    return loose;
  if (separator != LAB_SEPARATOR_NONE
      && (2 * real.n_split > real.n_rows || 2 * real.n_with_number >= words.n_with_number))
    return separator;
  if (words.n_numbers == 0 && (rare = find_rare_separator (sample)) != LAB_SEPARATOR_NONE)
    return rare;
  if (words.n_with_number > 2 * whole.n_with_number && 2 * words.n_with_number >= words.n_rows)
    return loose;
  /* Lines of words are single results such as "dark blue", unless they are long or all alike. */
  return 2 * whole.n_with_number < whole.n_rows && 2 * words.n_split > words.n_rows
                 && (2 * words.n_wide >= words.n_rows || words.n_like_last + 2 >= words.n_rows)
             ? loose
             : separator;
}
