#include "setup/experiment/column.h"

#include <locale.h>
#include <string.h>

#include "core/base/value.h"
#include "io/number.h"
#include "setup/experiment/spec.h"

/* 1,5 is one number only where the comma is the decimal mark. */
static gboolean
is_two_numbers (const char *text)
{
  return strchr (text, ',') != NULL && *localeconv ()->decimal_point != ','
         && lab_number_read (text, (LabRange){ G_MININT64, G_MAXINT64 }).fault != LAB_NUMBER_OK;
}

static GPtrArray *
list_filled (GStrv pieces)
{
  GPtrArray *filled = g_ptr_array_new_with_free_func (g_free);

  for (char **piece = pieces; *piece != NULL; piece++)
    if (*g_strstrip (*piece) != '\0')
      g_ptr_array_add (filled,
                       is_two_numbers (*piece) ? g_strdup (*piece) : lab_number_dup_plain (*piece));
  g_strfreev (pieces);
  return filled;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  LabValue values[2];

  lab_spec_read_number (*(char *const *) a, &values[0].number, &values[0].divisor);
  lab_spec_read_number (*(char *const *) b, &values[1].number, &values[1].divisor);
  return lab_value_compare (values[0], values[1]);
}

static LabContents *
count_values (const GPtrArray *values)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) rows = lab_contents_dup_rows (NULL);

  for (guint i = 0; i < values->len; i++)
    {
      char *key = g_utf8_casefold (values->pdata[i], -1);

      if (g_hash_table_insert (
              counts, key,
              GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + 1)))
        lab_bag_rows_add (rows, values->pdata[i], NULL);
    }
  for (guint i = 0; i < rows->len; i++)
    {
      LabBagRow *row = &g_array_index (rows, LabBagRow, i);
      g_autofree char *key = g_utf8_casefold (row->name, -1);

      row->weight = g_strdup_printf ("%u", GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)));
    }
  return lab_contents_new (rows);
}

LabPastedBag
lab_pasted_bag_read (const char *text)
{
  g_autoptr (GPtrArray) values = list_filled (g_strsplit_set (text, "\r\n", -1));
  LabPastedBag pasted = { NULL };
  guint n_names = 0;

  if (values->len == 1)
    {
      g_autoptr (GPtrArray) line = values;

      values = list_filled (g_strsplit_set (line->pdata[0],
                                            strpbrk (text, "\t;") != NULL ? "\t;"
                                            : strchr (text, ',') != NULL  ? ","
                                                                          : " ",
                                            -1));
    }
  for (guint i = 0; i < values->len; i++)
    {
      pasted.has_columns |=
          !lab_spec_is_number (values->pdata[i]) && strpbrk (values->pdata[i], "\t;,") != NULL;
      n_names += !lab_spec_is_number (values->pdata[i]);
    }
  if (pasted.has_columns || values->len == 0)
    return pasted;

  if (n_names == 1 && values->len > 2 && !lab_spec_is_number (values->pdata[0]))
    pasted.title = g_ptr_array_steal_index (values, 0);
  if (n_names == (pasted.title != NULL))
    g_ptr_array_sort (values, compare_numbers);
  pasted.n_values = values->len;
  pasted.bag = count_values (values);
  return pasted;
}

void
lab_pasted_bag_clear (LabPastedBag *pasted)
{
  g_clear_pointer (&pasted->bag, lab_contents_unref);
  g_free (pasted->title);
}
