/* Cuts text into cells at one separator. Each line is a row, also an empty one or a comment, so
 * that rows have the numbers that a spreadsheet gives them. */

#include <string.h>

#include "io/cells/text-private.h"

#define MOST_QUOTED_BYTES 32768
#define MOST_LABEL_BYTES 200
#define MOST_PLAIN_DIGITS 9

typedef struct
{
  LabGrid *grid;
  const char *at;
  guint row;
  guint column;
  gboolean is_loose;
  const char *const *marks; /* All that separate cells */
  guint8 may_end_cell[256]; /* By a character's first byte */
  GString *unquoted;
} Splitter;

static inline gboolean
ends_line (const char *at)
{
  return *at == '\n' || *at == '\r' || *at == '\0';
}

/* The length of the separator that stands there, or 0. */
static inline gsize
measure_mark (const Splitter *splitter, const char *at)
{
  if (!splitter->may_end_cell[(guchar) *at] || ends_line (at))
    return 0;
  if ((guchar) *at < 0x80)
    return 1;
  for (const char *const *mark = splitter->marks; *mark != NULL; mark++)
    if (strncmp (at, *mark, strlen (*mark)) == 0)
      return strlen (*mark);
  return 0;
}

static inline gboolean
ends_cell (const Splitter *splitter, const char *at)
{
  return splitter->may_end_cell[(guchar) *at]
         && (ends_line (at) || measure_mark (splitter, at) > 0);
}

static const char *
find_cell_end (const Splitter *splitter, const char *at)
{
  while (!ends_cell (splitter, at))
    at++;
  return at;
}

static const char *
skip_spaces (const char *at)
{
  while (*at == ' ')
    at++;
  return at;
}

/* In a table, # also starts headers and names: "#,Roll", "# Red,# Blue", "#1,20" and "#N/A". */
static gboolean
starts_comment (const Splitter *splitter, const char *at)
{
  const char *end;

  if (*at != '#')
    return at[0] == '/' && at[1] == '/' && (at[2] != '/' || splitter->column == 0);
  if (g_ascii_isdigit (at[1]) || g_str_has_prefix (at, "#N/A"))
    return FALSE;
  end = find_cell_end (splitter, at);
  if (end[-1] == '!' || end[-1] == '?')
    return !g_ascii_isupper (at[1]);
  if (splitter->is_loose || ends_line (end))
    return TRUE;
  end = skip_spaces (end + measure_mark (splitter, end));
  return at[1] == ' ' ? *end != '#' : !ends_cell (splitter, at + 1) && !g_ascii_isdigit (*end);
}

/* Takes a cell such as "a ""b"", c". A quote that is not closed so is an ordinary character. */
static gboolean
cut_quoted (Splitter *splitter)
{
  GString *text = g_string_truncate (splitter->unquoted, 0);
  const char *at = splitter->at + 1;
  guint n_breaks = 0;

  for (; *at != '"' || at[1] == '"'; at += 1 + (*at == '"'))
    {
      if (*at == '\0' || text->len > MOST_QUOTED_BYTES)
        return FALSE;
      n_breaks += *at == '\n' || (*at == '\r' && at[1] != '\n');
      g_string_append_c (text, *at);
    }
  for (at++; !ends_cell (splitter, at); at++)
    if (*at != ' ' && *at != ']')
      return FALSE;

  while (n_breaks-- > 0)
    lab_grid_add_break (splitter->grid, splitter->row + 1);
  /* An apostrophe only tells a spreadsheet that text follows. */
  if (*text->str == '\'')
    g_string_erase (text, 0, 1);
  lab_grid_put (splitter->grid, splitter->row, splitter->column, text->str, text->len, FALSE);
  splitter->at = at;
  return TRUE;
}

/* Drops what only frames a cell: the brackets and quotes of a program's list, and ruled lines. */
static void
put_bare (Splitter *splitter, const char *start, const char *end, gboolean is_label)
{
  const char *rule_end;

  while (end > start && (end[-1] == ' ' || end[-1] == ']'))
    end--;
  if (end > start + 1 && *start == '\'')
    {
      start++;
      end -= end[-1] == '\'';
    }
  for (rule_end = start;
       rule_end < end && (*rule_end == '-' || *rule_end == '=' || *rule_end == ':');)
    rule_end++;
  if (end - start < 3 || rule_end < end)
    lab_grid_put (splitter->grid, splitter->row, splitter->column, start, end - start, is_label);
}

static inline void
cut_cell (Splitter *splitter)
{
  const char *start = splitter->at;
  const char *end = start;
  guint32 number = 0;

  while (g_ascii_isdigit (*end) && end - start < MOST_PLAIN_DIGITS)
    number = 10 * number + (*end++ - '0');
  /* Zeros in front are kept, as in the 00 of percentile dice. */
  if (end > start && (*start != '0' || end == start + 1))
    {
      const char *next = ends_cell (splitter, end) ? end : skip_spaces (end);
      gboolean has_comment = next > end && starts_comment (splitter, next);

      if (has_comment || ends_cell (splitter, next))
        {
          lab_grid_put_whole (splitter->grid, splitter->row, splitter->column, number);
          splitter->at = has_comment ? next + strcspn (next, "\r\n") : next;
          return;
        }
    }
  if (*start == '"' && cut_quoted (splitter))
    return;
  splitter->at = find_cell_end (splitter, end);
  /* Tally marks stand in bundles. */
  while (*start == '|' && splitter->is_loose && *skip_spaces (splitter->at) == '|')
    splitter->at = find_cell_end (splitter, skip_spaces (splitter->at));
  put_bare (splitter, start, splitter->at, FALSE);
}

/* Where blanks cut cells, a line's label may still have some: "Group 1: 4 2", or "dark blue 12".
 * Numbered lines start with "1)", "1." or "[1]". */
static void
cut_label (Splitter *splitter)
{
  const char *start = splitter->at + (*splitter->at == '[');
  const char *digits_end = start + strspn (start, "0123456789");
  const char *end = NULL;
  const char *rest = NULL;

  if (digits_end > start && !ends_line (digits_end) && digits_end[1] == ' '
      && strchr (start > splitter->at ? "]" : ").", *digits_end) != NULL
      && g_ascii_isalnum (*skip_spaces (digits_end + 1)))
    rest = (end = digits_end) + 1;
  for (const char *at = start; rest == NULL && !ends_line (at) && at - start < MOST_LABEL_BYTES;
       at++)
    if (*at == ':' && (at == start || !g_ascii_isdigit (at[-1]) || !g_ascii_isdigit (at[1])))
      rest = (end = at) + 1;
    else if (*at == *"：" && g_str_has_prefix (at, "："))
      rest = (end = at) + strlen ("：");
    else if (*at == '#' && starts_comment (splitter, at))
      break;

  for (const char *at = start; rest == NULL && !ends_line (at) && at - start < MOST_LABEL_BYTES
                               && !g_unichar_isdigit (g_utf8_get_char (at)) && *at != '"';
       at = g_utf8_next_char (at))
    if (measure_mark (splitter, at) > 0
        && g_unichar_isdigit (g_utf8_get_char (at + measure_mark (splitter, at))))
      for (rest = end = at; end > start && measure_mark (splitter, g_utf8_prev_char (end)) > 0;)
        end = g_utf8_prev_char (end);

  if (rest == NULL)
    return;
  put_bare (splitter, start, end, TRUE);
  splitter->at = rest;
  splitter->column++;
}

static void
cut_line (Splitter *splitter)
{
  while (!ends_line (splitter->at))
    {
      const char *at = splitter->at;
      gsize length = measure_mark (splitter, at);

      if (length == 0 && splitter->is_loose && splitter->column == 0 && *at != '"'
          && !starts_comment (splitter, at))
        cut_label (splitter);
      if (splitter->at > at)
        continue;

      if (length > 0 || *at == ' ' || *at == '[')
        {
          splitter->column += length > 0 && !splitter->is_loose;
          splitter->at += MAX (length, 1);
        }
      else if ((*at == '#' || *at == '/') && (splitter->is_loose || splitter->column == 0)
               && starts_comment (splitter, at))
        splitter->at += strcspn (at, "\r\n");
      else
        {
          cut_cell (splitter);
          splitter->column += splitter->is_loose;
        }
    }
}

LabGrid *
lab_text_split (const char *text, gunichar separator, const LabProgress *progress)
{
  static const char *const any[] = { ",", ";", "،", "؛", "，", "；", "、", " ", "\t", "　", NULL };
  g_autoptr (LabGrid) grid = lab_grid_new ();
  g_autoptr (GString) unquoted = g_string_new (NULL);
  char mark[8] = "";
  const char *const single[] = { mark, NULL };
  const char *const blanks[] = { " ", "\t", "　", NULL };
  Splitter splitter = { grid, text, .marks = single, .unquoted = unquoted };

  g_unichar_to_utf8 (separator, mark);
  if (separator == LAB_SEPARATOR_ANY || separator == LAB_SEPARATOR_BLANKS)
    splitter.marks = separator == LAB_SEPARATOR_ANY ? any : blanks;
  grid->is_loose = splitter.is_loose = splitter.marks != single;
  grid->has_commas = separator == ',';
  for (const char *const *each = splitter.marks; *each != NULL; each++)
    splitter.may_end_cell[(guchar) * *each] = TRUE;
  splitter.may_end_cell['\n'] = splitter.may_end_cell['\r'] = splitter.may_end_cell['\0'] = TRUE;

  for (; *splitter.at != '\0'; splitter.row++)
    {
      if (splitter.row % 65536 == 65535 && !lab_progress_report (progress, 0))
        return NULL;
      splitter.column = 0;
      cut_line (&splitter);
      splitter.at += *splitter.at == '\r';
      splitter.at += *splitter.at == '\n';
    }
  lab_grid_finish (grid);
  return g_steal_pointer (&grid);
}
