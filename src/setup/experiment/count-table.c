#include "setup/experiment/count-table.h"

#include "setup/experiment/edit.h"

#define SIZE LAB_COUNT_TABLE_SIZE

static guint
add_up_line (const LabCountTable *table, gboolean is_row, guint line)
{
  guint sum = 0;

  for (guint i = 0; i < SIZE; i++)
    sum += is_row ? table->counts[line][i] : table->counts[i][line];
  return sum;
}

guint
lab_count_table_add_up (const LabCountTable *table)
{
  guint sum = 0;

  for (guint row = 0; row < SIZE; row++)
    sum += add_up_line (table, TRUE, row);
  return sum;
}

gboolean
lab_count_table_has_names (const LabCountTable *table)
{
  for (gboolean is_row = FALSE; is_row <= TRUE; is_row++)
    {
      const char *const *names = is_row ? table->rows : table->columns;
      g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

      for (guint i = 0; i < SIZE; i++)
        if (add_up_line (table, is_row, i) > 0
            && (*names[i] == '\0' || !g_hash_table_add (seen, (gpointer) names[i])))
          return FALSE;
    }
  return TRUE;
}

/* The bag of a row's counts, or for SIZE of the rows' sums. */
static LabContents *
make_bag (const LabCountTable *table, guint row)
{
  g_autoptr (GArray) kinds = lab_contents_dup_rows (NULL);

  for (guint i = 0; i < SIZE; i++)
    {
      guint sum = add_up_line (table, row == SIZE, i);
      g_autofree char *count = g_strdup_printf ("%u", row == SIZE ? sum : table->counts[row][i]);

      if (sum > 0)
        lab_bag_rows_add (kinds, row == SIZE ? table->rows[i] : table->columns[i], count);
    }
  return lab_contents_new (kinds);
}

void
lab_count_table_apply (const LabCountTable *table, LabExperimentSetup *setup)
{
  g_autoptr (LabSetup) plain = lab_setup_new (&lab_experiment_setup_kind);

  *plain = setup->setup;
  lab_setup_assign (&setup->setup, plain);
  lab_experiment_setup_set_n_stages (setup, 2);
  setup->link = LAB_LINK_PICKS;
  setup->stages->object = LAB_OBJECT_BAG;
  lab_experiment_setup_take_bag (setup, make_bag (table, SIZE));
  for (guint row = 0; row < SIZE; row++)
    if (add_up_line (table, TRUE, row) > 0)
      {
        GStrv after = NULL;

        lab_names_set_one (&after, table->rows[row]);
        lab_stage_setup_add_bag (&setup->stages[1], after, make_bag (table, row));
      }
}

static gboolean
read_count (const LabBagRow *kind, guint most, guint *count)
{
  guint64 number = 0;
  gboolean is_count = g_ascii_string_to_unsigned (kind->weight, 10, 0, most, &number, NULL);

  *count = number;
  return is_count;
}

static gboolean
read_row (LabCountTable *table, guint row, const LabContents *bag)
{
  for (guint i = 0; i < bag->rows->len; i++)
    {
      const LabBagRow *kind = lab_bag_rows_get (bag->rows, i);
      guint column = 0;

      while (column < SIZE && *table->columns[column] != '\0'
             && !g_str_equal (table->columns[column], kind->name))
        column++;
      if (column == SIZE
          || !read_count (kind, LAB_COUNT_TABLE_MAX_COUNT, &table->counts[row][column]))
        return FALSE;
      table->columns[column] = kind->name;
    }
  return TRUE;
}

gboolean
lab_count_table_read (LabCountTable *table, const LabExperimentSetup *setup)
{
  const GArray *rows = lab_edit_get_bag (setup, 0, NULL)->rows;

  *table = (LabCountTable){ 0 };
  for (guint i = 0; i < SIZE; i++)
    table->rows[i] = table->columns[i] = "";
  if (!lab_experiment_setup_has_picks (setup) || rows->len > SIZE)
    return FALSE;
  for (guint row = 0; row < rows->len; row++)
    {
      const LabContents *bag =
          lab_edit_get_bag (setup, 1, table->rows[row] = lab_bag_rows_get (rows, row)->name);
      guint sum;

      if (bag == NULL || !read_row (table, row, bag)
          || !read_count (lab_bag_rows_get (rows, row), G_MAXUINT, &sum)
          || sum != add_up_line (table, TRUE, row))
        return FALSE;
    }
  return TRUE;
}
