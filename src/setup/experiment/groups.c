#include "setup/experiment/groups.h"

#include <locale.h>

#include "io/number.h"

LabContents *
lab_group_read_typed (const char *text)
{
  g_autofree char *list = g_strstrip (g_strdup (text));
  gboolean has_lines = strpbrk (list, ";\r\n") != NULL;
  gboolean commas_part = *localeconv ()->decimal_point != ',';
  g_auto (GStrv) pieces = g_regex_split_simple (has_lines                       ? "[;\t\r\n]"
                                                : strpbrk (list, " \t") != NULL ? ",?[ \t]"
                                                : commas_part                   ? ","
                                                                                : ";",
                                                list, 0, 0);
  /* In "6,7, 8" the first comma could mean anything, so that piece stays as it is, and is refused.
   */
  gboolean doubts_commas = commas_part && !has_lines && strstr (list, ", ") != NULL;
  g_autoptr (GArray) rows = lab_contents_dup_rows (NULL);

  for (char **piece = pieces; *piece != NULL; piece++)
    {
      g_autofree char *plain = NULL;

      g_strstrip (*piece);
      if (g_str_has_suffix (*piece, ","))
        (*piece)[strlen (*piece) - 1] = '\0';
      plain = doubts_commas && strchr (*piece, ',') != NULL ? g_strdup (*piece)
                                                            : lab_number_dup_plain (*piece);
      if (*plain != '\0')
        lab_bag_rows_add (rows, plain, "1");
    }
  return lab_contents_new (rows);
}

LabContents *
lab_group_new (const GArray *values)
{
  g_autoptr (GArray) rows = lab_contents_dup_rows (NULL);

  for (guint i = 0; i < values->len; i++)
    {
      char text[G_ASCII_DTOSTR_BUF_SIZE];

      /* A spreadsheet shows fifteen digits, and what lies past those is noise. */
      lab_bag_rows_add (
          rows, g_ascii_formatd (text, sizeof text, "%.15g", g_array_index (values, double, i)),
          "1");
    }
  return lab_contents_new (rows);
}

static gboolean
read_count (const LabBagRow *row, guint64 *count)
{
  return g_ascii_string_to_unsigned (row->weight, 10, 0, G_MAXUINT32, count, NULL);
}

GStrv
lab_group_list_values (const LabContents *group, guint most)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (guint i = 0; i < group->rows->len; i++)
    {
      guint64 count;

      if (!read_count (lab_bag_rows_get (group->rows, i), &count) || count > most)
        return NULL;
      for (most -= count; count > 0; count--)
        g_strv_builder_add (values, lab_bag_rows_get (group->rows, i)->name);
    }
  return g_strv_builder_end (values);
}

LabContents *
lab_group_new_of_counts (LabSuccesses counts)
{
  g_autofree char *text = g_strdup_printf ("1:%" G_GUINT64_FORMAT ",0:%" G_GUINT64_FORMAT,
                                           counts.n_successes, counts.size - counts.n_successes);

  return lab_contents_parse (text);
}

gboolean
lab_group_get_counts (const LabContents *group, LabSuccesses *counts)
{
  *counts = (LabSuccesses){ 0 };
  for (guint i = 0; i < group->rows->len; i++)
    {
      const LabBagRow *row = lab_bag_rows_get (group->rows, i);
      gboolean is_success = g_str_equal (row->name, "1");
      guint64 count;

      if (!read_count (row, &count) || (!is_success && !g_str_equal (row->name, "0")))
        return FALSE;
      counts->n_successes += is_success ? count : 0;
      counts->size += count;
    }
  return counts->size > 0;
}
