#include "io/import/two-groups.h"

#include <math.h>
#include <string.h>

#include "io/cells/book.h"

/* A column of two different numbers beside one with at least so many looks like names of groups. */
#define MANY_VALUES 4

typedef struct
{
  const LabGrid *grid;
  guint first_row; /* The first with a number */
  guint columns[2];
  LabTwoGroups *groups;
} Table;

static gboolean
is_number (LabGridCell cell)
{
  return cell.kind == LAB_GRID_WHOLE || cell.kind == LAB_GRID_NUMBER;
}

static LabGridCell
get_cell (const Table *table, guint row, guint side)
{
  return lab_grid_get_label (table->grid, row, table->columns[side]);
}

static gboolean
fail (const Table *table, LabGroupsFault fault, LabGridCell culprit)
{
  table->groups->fault = fault;
  table->groups->culprit = lab_grid_cell_dup_text (culprit);
  return FALSE;
}

static gboolean
find_columns (Table *table)
{
  const LabGrid *grid = table->grid;
  guint n_found = 0;

  table->first_row = grid->n_rows;
  for (guint row = grid->n_rows; row-- > 0;)
    for (guint column = 0; column < lab_grid_get_width (grid, row); column++)
      table->first_row = is_number (lab_grid_get (grid, row, column)) ? row : table->first_row;
  for (guint row = table->first_row; row < grid->n_rows; row++)
    for (guint column = 0; column < lab_grid_get_width (grid, row); column++)
      if (!lab_grid_cell_is_gap (lab_grid_get (grid, row, column))
          && (n_found < 1 || column != table->columns[0])
          && (n_found < 2 || column != table->columns[1]))
        {
          if (n_found == 2)
            return FALSE;
          table->columns[n_found++] = column;
        }
  if (n_found == 2 && table->columns[0] > table->columns[1])
    *table =
        (Table){ grid, table->first_row, { table->columns[1], table->columns[0] }, table->groups };
  return n_found == 2;
}

static gboolean
has_numbers (const Table *table, guint side)
{
  for (guint row = table->first_row; row < table->grid->n_rows; row++)
    if (is_number (get_cell (table, row, side)))
      return TRUE;
  return FALSE;
}

/* The mark of a cell such as 1.250, or of one that can only be a decimal; and else 0. */
static char
find_mark (LabGridCell cell, gboolean is_doubtful)
{
  const char *mark = cell.text != NULL && is_number (cell) ? strpbrk (cell.text, ".,") : NULL;
  gsize n_digits = mark != NULL ? strspn (mark + 1, "0123456789") : 0;

  if (n_digits == 0 || strpbrk (mark + 1, ".,eE%") != NULL
      || is_doubtful
             != (n_digits == 3 && ABS (cell.number) >= 1000 && ABS (cell.number) < 1e6
                 && cell.number == (double) (gint64) cell.number))
    return 0;
  return *mark;
}

/* Gives the decimal mark that some cell shows beyond doubt, or 0. */
static char
find_decimal_mark (const Table *table)
{
  char mark = 0;

  for (guint row = table->first_row; row < table->grid->n_rows && mark == 0; row++)
    for (guint side = 0; side < 2 && mark == 0; side++)
      mark = find_mark (get_cell (table, row, side), FALSE);
  return mark;
}

static gboolean
add_value (const Table *table, guint group, LabGridCell cell, char decimal_mark)
{
  char mark = find_mark (cell, TRUE);
  double number = cell.number / (mark != 0 && mark == decimal_mark ? 1000 : 1);

  if (!is_number (cell))
    return fail (table, LAB_GROUPS_NOT_NUMBER, cell);
  if (mark != 0 && decimal_mark == 0)
    return fail (table, LAB_GROUPS_AMBIGUOUS, cell);
  g_array_append_val (table->groups->values[group], number);
  return TRUE;
}

/* Gives the group that a cell names, or 2 if both have other names. */
static guint
find_group (LabTwoGroups *groups, LabGridCell cell)
{
  g_autofree char *name = lab_grid_cell_dup_text (cell);
  g_autofree char *key = g_utf8_casefold (name, -1);

  for (guint group = 0; group < 2; group++)
    {
      g_autofree char *known = NULL;

      if (groups->names[group] == NULL)
        groups->names[group] = g_strdup (name);
      known = g_utf8_casefold (groups->names[group], -1);
      if (g_str_equal (known, key))
        return group;
    }
  return 2;
}

static gboolean
read_named (const Table *table, guint side_of_names)
{
  char decimal_mark = find_decimal_mark (table);

  for (guint row = table->first_row; row < table->grid->n_rows; row++)
    {
      LabGridCell name = get_cell (table, row, side_of_names);
      LabGridCell value = get_cell (table, row, 1 - side_of_names);
      guint group;

      if (lab_grid_cell_is_gap (value))
        continue;
      if (lab_grid_cell_is_gap (name) || (group = find_group (table->groups, name)) == 2)
        return fail (table, LAB_GROUPS_NOT_TWO, name);
      if (!add_value (table, group, value, decimal_mark))
        return FALSE;
    }
  return table->groups->names[1] != NULL || fail (table, LAB_GROUPS_NOT_TWO, (LabGridCell){ 0 });
}

/* It stops counting at MANY_VALUES. */
static guint
count_different (const GArray *values)
{
  double seen[MANY_VALUES];
  guint n_seen = 0;

  for (guint i = 0; i < values->len && n_seen < MANY_VALUES; i++)
    {
      guint place = 0;

      seen[n_seen] = g_array_index (values, double, i);
      while (place < n_seen && seen[place] != seen[n_seen])
        place++;
      n_seen += place == n_seen;
    }
  return n_seen;
}

static void
read_header (const Table *table)
{
  for (guint row = table->first_row; row-- > 0 && table->groups->names[0] == NULL;)
    if (get_cell (table, row, 0).kind == LAB_GRID_WORDS
        && get_cell (table, row, 1).kind == LAB_GRID_WORDS)
      for (guint side = 0; side < 2; side++)
        table->groups->names[side] = lab_grid_cell_dup_text (get_cell (table, row, side));
}

static double
get_value (const GArray *values, guint index)
{
  return g_array_index (values, double, index);
}

static gboolean
are_whole (const GArray *values, guint first)
{
  for (guint i = first; i < values->len; i++)
    if (get_value (values, i) != round (get_value (values, i)))
      return FALSE;
  return TRUE;
}

/* Whether the last value is the total of the others or, to two decimals, their mean. */
static gboolean
ends_with (const GArray *values, gboolean is_mean)
{
  double sum = 0;

  if (values->len < 3)
    return FALSE;
  for (guint i = 0; i + 1 < values->len; i++)
    sum += get_value (values, i);
  return is_mean ? fabs (sum / (values->len - 1) - get_value (values, values->len - 1)) < 0.0051
                 : sum > 1 && fabs (sum - get_value (values, values->len - 1)) < 1e-9 * sum;
}

/* A few small whole numbers often end with their mean by chance. */
static gboolean
have_summary (GArray *const *values)
{
  return (ends_with (values[0], FALSE) && ends_with (values[1], FALSE))
         || (ends_with (values[0], TRUE) && ends_with (values[1], TRUE)
             && !(are_whole (values[0], values[0]->len - 1)
                  && are_whole (values[1], values[1]->len - 1)));
}

/* As a year does above marks: it is whole, and further from the rest than those are from each
 * other. */
static gboolean
starts_apart (const GArray *values)
{
  double low = INFINITY;
  double high = -INFINITY;

  for (guint i = 1; i < values->len; i++)
    {
      low = fmin (low, get_value (values, i));
      high = fmax (high, get_value (values, i));
    }
  return values->len > 2 && get_value (values, 0) == round (get_value (values, 0))
         && fmax (low - get_value (values, 0), get_value (values, 0) - high)
                > 2 * fmax (high - low, 1);
}

static gboolean
counts_rows (const GArray *values)
{
  for (guint i = 0; i < values->len; i++)
    if (get_value (values, i) != i + 1)
      return FALSE;
  return values->len >= MANY_VALUES;
}

/* Two columns of numbers can be many things besides two groups. */
static LabGroupsFault
find_doubt (const Table *table)
{
  GArray *const *values = table->groups->values;
  gboolean has_names = table->groups->names[0] != NULL;
  gboolean is_whole = are_whole (values[0], 0) && are_whole (values[1], 0);

  for (guint side = 0; side < 2 && values[0]->len == values[1]->len; side++)
    if (count_different (values[side]) == 2 && count_different (values[1 - side]) == MANY_VALUES)
      return LAB_GROUPS_CODES;
  if (have_summary (values))
    return LAB_GROUPS_SUMMARY;
  if (!has_names && starts_apart (values[0]) && starts_apart (values[1]))
    return LAB_GROUPS_HEADER;
  if (values[0]->len == values[1]->len && counts_rows (values[0]))
    return LAB_GROUPS_NUMBERED;
  if (!has_names && is_whole && table->grid->has_commas)
    return LAB_GROUPS_COMMAS;
  return is_whole && values[0]->len == 2 && values[1]->len == 2 ? LAB_GROUPS_COUNTS : LAB_GROUPS_OK;
}

static gboolean
read_side_by_side (const Table *table)
{
  char decimal_mark = find_decimal_mark (table);

  for (guint row = table->first_row; row < table->grid->n_rows; row++)
    for (guint side = 0; side < 2; side++)
      {
        LabGridCell cell = lab_grid_get (table->grid, row, table->columns[side]);

        if (!lab_grid_cell_is_gap (cell) && !add_value (table, side, cell, decimal_mark))
          return FALSE;
      }
  read_header (table);
  table->groups->fault = find_doubt (table);
  return table->groups->fault == LAB_GROUPS_OK;
}

LabTwoGroups
lab_two_groups_read (GBytes *bytes)
{
  LabTwoGroups groups = { .values = { g_array_new (FALSE, FALSE, sizeof (double)),
                                      g_array_new (FALSE, FALSE, sizeof (double)) } };
  g_autoptr (GPtrArray) grids =
      lab_book_read (bytes, NULL, LAB_SEPARATOR_FOUND, NULL, &(LabBookFault){ 0 });
  Table table = { .groups = &groups };
  guint n_sheets = 0;

  for (guint i = 0; grids != NULL && i < grids->len; i++)
    if (!((LabGrid *) grids->pdata[i])->is_hidden && ((LabGrid *) grids->pdata[i])->n_columns > 0)
      {
        table.grid = grids->pdata[i];
        n_sheets++;
      }
  if (grids == NULL)
    groups.fault = LAB_GROUPS_UNREADABLE;
  else if (n_sheets > 1 || (n_sheets == 1 && table.grid->hidden->len > 0))
    groups.fault = LAB_GROUPS_SHEETS;
  else if (n_sheets == 0 || !find_columns (&table))
    groups.fault = LAB_GROUPS_NOT_TWO;
  else if (has_numbers (&table, 0) && has_numbers (&table, 1))
    read_side_by_side (&table);
  else
    read_named (&table, has_numbers (&table, 0));
  return groups;
}

void
lab_two_groups_clear (LabTwoGroups *groups)
{
  g_clear_pointer (&groups->culprit, g_free);
  for (guint group = 0; group < 2; group++)
    {
      g_clear_pointer (&groups->values[group], g_array_unref);
      g_clear_pointer (&groups->names[group], g_free);
    }
}
