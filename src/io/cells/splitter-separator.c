/* Finds a text's separator, by trying each on its first lines. */

#include <string.h>

#include "io/cells/splitter.h"

#define SAMPLE_BYTES 65536

/* What the first lines look like when they are cut at one separator. */
typedef struct
{
  guint n_rows;  /* With a number */
  guint n_split; /* Of those, the ones with a second column */
  guint n_lists; /* Cells that are still several numbers */
  guint n_numbers;
  guint n_fractions;
} Trial;

static gboolean
is_list_of_numbers (const LabTextCell *cell)
{
  const char *colon = g_strrstr_len (cell->text, cell->length, ": ");
  guint n_digits = 0;

  /* A label, and the first of its rolls */
  if (cell->column == 0 && colon != NULL && colon + 2 < cell->text + cell->length
      && g_ascii_isdigit (colon[2]) && cell->text + cell->length - colon <= 5)
    return TRUE;

  for (guint i = 0; i < cell->length; i++)
    {
      if (strchr ("0123456789 \t,;.", cell->text[i]) == NULL)
        return FALSE;
      n_digits += g_ascii_isdigit (cell->text[i]);
    }
  return cell->kind == LAB_TEXT_WORDS && n_digits > 0
         && (memchr (cell->text, ' ', cell->length) || memchr (cell->text, ',', cell->length)
             || memchr (cell->text, '\t', cell->length) || memchr (cell->text, ';', cell->length));
}

static Trial
try_separator (LabSplitter splitter, char separator)
{
  const char *limit = splitter.at + MIN (splitter.end - splitter.at, SAMPLE_BYTES);
  const char *start = splitter.at;
  Trial trial = { 0 };
  gboolean has_number = FALSE;
  gboolean is_split = FALSE;
  guint row = 0;
  LabTextCell cell;

  splitter.separator = separator;
  for (;;)
    {
      gboolean has_cell = splitter.at < limit && lab_splitter_next (&splitter, &cell);

      if (!has_cell || cell.row != row)
        {
          trial.n_rows += has_number;
          trial.n_split += has_number && is_split;
          has_number = is_split = FALSE;
        }
      if (!has_cell)
        return trial;
      row = cell.row;
      has_number |= cell.kind == LAB_TEXT_WHOLE
                    || (cell.text > start && cell.text[-1] == '"' && is_list_of_numbers (&cell));
      is_split |= cell.column > 0 || (splitter.at < splitter.end && *splitter.at == separator);
      trial.n_numbers += cell.kind == LAB_TEXT_WHOLE;
      trial.n_fractions += cell.kind == LAB_TEXT_OTHER_NUMBER;
      /* Quotes keep a list in one cell on purpose. */
      if (cell.text == start || cell.text[-1] != '"')
        trial.n_lists += cell.length < 4096 ? is_list_of_numbers (&cell) : 1000;
    }
}

/* Whether the first numbers are mostly written as 4,0, with no header such as Face,Count. */
static gboolean
has_decimal_zeros (LabSplitter splitter)
{
  guint n_zeros = 0;
  guint n_fractions = 0;
  LabTextCell cell;

  splitter.separator = LAB_SEPARATOR_BLANKS;
  for (guint i = 0; i < 50 && lab_splitter_next (&splitter, &cell); i++)
    if (memchr (cell.text, ',', cell.length - 1) != NULL)
      {
        if (cell.kind == LAB_TEXT_WORDS)
          return FALSE;
        n_zeros += cell.kind == LAB_TEXT_WHOLE && (cell.value < 1000 || cell.is_round);
        n_fractions += cell.kind == LAB_TEXT_OTHER_NUMBER;
      }
  return n_zeros > 5 * n_fractions;
}

/* Whether the first two rows start with 1 and 2. */
static gboolean
starts_with_faces (LabSplitter splitter, char separator)
{
  guint64 n_faces = 0;
  LabTextCell cell;

  splitter.separator = separator;
  while (n_faces < 2 && lab_splitter_next (&splitter, &cell))
    if (cell.column == 0 && cell.kind == LAB_TEXT_WHOLE && cell.value != ++n_faces)
      return FALSE;
  return n_faces == 2;
}

/* Dates, times and fractions have these marks too. So they count only where there is no other
 * number, and only in long lines or after faces. */
static char
find_rare_separator (LabSplitter splitter)
{
  for (const char *separator = ":=-/"; *separator != '\0'; separator++)
    {
      Trial trial = try_separator (splitter, *separator);

      if (trial.n_split > 0 && trial.n_lists == 0
          && (trial.n_numbers > 3 * trial.n_rows || starts_with_faces (splitter, *separator)))
        return *separator;
    }
  return LAB_SEPARATOR_ANY;
}

static char
find_separator (LabSplitter splitter)
{
  Trial blanks = try_separator (splitter, LAB_SEPARATOR_BLANKS);
  Trial any = try_separator (splitter, LAB_SEPARATOR_ANY);
  /* Cut at blanks alone, everything is a whole number: any commas are those of 4,0 or 1,204. */
  gboolean commas_are_inside = blanks.n_lists == 0 && blanks.n_fractions == 0
                               && blanks.n_rows == any.n_rows && blanks.n_rows > 0;

  for (const char *separator = "\t;|,"; *separator != '\0'; separator++)
    {
      Trial trial = try_separator (splitter, *separator);

      if (*separator == ',' && blanks.n_lists == 0 && blanks.n_numbers < any.n_numbers
          && ((commas_are_inside && blanks.n_split * 2 > blanks.n_rows)
              || has_decimal_zeros (splitter)))
        return LAB_SEPARATOR_BLANKS;
      if (trial.n_split * 2 > MAX (trial.n_rows, any.n_rows) && trial.n_lists == 0)
        return *separator;
    }
  if (any.n_numbers == 0)
    return find_rare_separator (splitter);
  return commas_are_inside && blanks.n_numbers == any.n_numbers ? LAB_SEPARATOR_BLANKS
                                                                : LAB_SEPARATOR_ANY;
}

LabSplitter
lab_splitter_open (const char *text, gsize length)
{
  LabSplitter splitter = { text, text + length, .line = 1 };

  /* Excel's own way to name the separator */
  if (length > 5 && g_ascii_strncasecmp (text, "sep=", 4) == 0 && strchr ("\t;|,", text[4]) != NULL
      && (text[5] == '\n' || text[5] == '\r'))
    {
      splitter.separator = text[4];
      splitter.at += 5;
      splitter.row = G_MAXUINT;
    }
  else
    splitter.separator = find_separator (splitter);
  return splitter;
}
