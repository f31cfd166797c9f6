#include "setup/experiment/contents.h"

#include "setup/experiment/spec.h"

static void
clear_row (gpointer data)
{
  LabBagRow *row = data;

  g_free (row->name);
  g_free (row->weight);
}

void
lab_bag_rows_add (GArray *rows, const char *name, const char *weight)
{
  LabBagRow row = { g_strdup (name), g_strdup (weight) };

  g_array_append_val (rows, row);
}

GArray *
lab_contents_dup_rows (const LabContents *contents)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (LabBagRow));

  g_array_set_clear_func (rows, clear_row);
  for (guint i = 0; contents != NULL && i < contents->rows->len; i++)
    lab_bag_rows_add (rows, lab_bag_rows_get (contents->rows, i)->name,
                      lab_bag_rows_get (contents->rows, i)->weight);
  return rows;
}

static void
add_item (LabContents *contents, const char *item, guint most_rows)
{
  g_auto (GStrv) parts = lab_spec_split (item, ':', 2);
  g_autofree char *name = lab_spec_unescape (parts[0]);
  g_autofree char *weight = lab_spec_unescape (parts[1] != NULL ? parts[1] : "1");
  gint64 number;
  gint64 last;

  if (!lab_spec_read_range (parts[0], &number, &last))
    {
      lab_bag_rows_add (contents->rows, name, weight);
      return;
    }
  if (number > last && contents->flaw.code == LAB_FLAW_NONE)
    lab_flaw_set (&contents->flaw, LAB_FLAW_FALLING_RANGE, parts[0]);
  for (; number <= last && contents->rows->len < most_rows; number++)
    {
      char digits[24];

      g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, number);
      lab_bag_rows_add (contents->rows, digits, weight);
    }
}

LabContents *
lab_contents_parse (const char *text)
{
  LabContents *contents = g_atomic_rc_box_new0 (LabContents);
  g_auto (GStrv) items = lab_spec_split (text, ',', 0);
  guint most_rows = g_strv_length (items) + LAB_CONTENTS_MAX_ROWS;

  contents->rows = lab_contents_dup_rows (NULL);
  contents->text = g_strdup (text);
  if (!g_utf8_validate (text, -1, NULL))
    lab_flaw_set (&contents->flaw, LAB_FLAW_NOT_TEXT, text);
  for (char **item = items; *item != NULL && *text != '\0'; item++)
    add_item (contents, *item, most_rows);
  return contents;
}

LabContents *
lab_contents_new_range (gint64 first, gint64 last)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, first, last);

  return lab_contents_parse (text);
}

/* By way of the text, so that the rows are those that a file gives back. */
LabContents *
lab_contents_new (const GArray *rows)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *name = lab_spec_escape (lab_bag_rows_get (rows, i)->name);
      g_autofree char *weight = lab_spec_escape (lab_bag_rows_get (rows, i)->weight);

      g_string_append_printf (text, "%s%s:%s", i > 0 ? "," : "", name, weight);
    }
  return lab_contents_parse (text->str);
}

LabContents *
lab_contents_ref (LabContents *contents)
{
  return g_atomic_rc_box_acquire (contents);
}

static void
clear_contents (gpointer data)
{
  LabContents *contents = data;

  g_array_unref (contents->rows);
  g_free (contents->text);
}

void
lab_contents_unref (LabContents *contents)
{
  g_atomic_rc_box_release_full (contents, clear_contents);
}

void
lab_contents_take (LabContents **field, LabContents *contents)
{
  g_clear_pointer (field, lab_contents_unref);
  *field = contents;
}

gboolean
lab_contents_get_range (const LabContents *contents, gint64 *first, gint64 *last)
{
  return lab_spec_read_range (contents->text, first, last);
}
