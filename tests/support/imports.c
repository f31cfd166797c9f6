#include "support/imports.h"

#include <string.h>

LabImport *
import_text (const char *text, LabReadOptions options)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return lab_import_read (bytes, "test", options, NULL);
}

const char *
counts_text (const LabImport *import)
{
  static GString *text;
  const GPtrArray *groups = import->tally != NULL ? lab_tally_get_imports (import->tally) : NULL;

  text = text != NULL ? g_string_truncate (text, 0) : g_string_new (NULL);
  for (guint i = 0; groups != NULL && i < groups->len; i++)
    {
      const LabModel *model = lab_tally_get_model (import->tally);
      const LabBatch *group = groups->pdata[i];

      if (groups->len > 1)
        g_string_append_printf (text, "%s%s: ", i > 0 ? " | " : "", group->source);
      for (guint face = 0; face < group->sides; face++)
        g_string_append_printf (text, "%s%s%s%" G_GUINT64_FORMAT, face > 0 ? " " : "",
                                model != NULL ? model->names[face] : "", model != NULL ? "=" : "",
                                group->counts[face]);
    }
  return text->str;
}

const char *
choices_text (GBytes *bytes, const LabImport *import)
{
  static GString *text;

  text = text != NULL ? g_string_truncate (text, 0) : g_string_new (NULL);
  for (guint i = 0; i < import->choices->len; i++)
    {
      const LabImport *choice = import->choices->pdata[i];
      g_autoptr (LabImport) again = lab_import_read (bytes, "test", choice->options, NULL);
      g_autofree char *counts = g_strdup (counts_text (choice));

      g_assert_cmpstr (counts_text (again), ==, counts);
      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", counts);
    }
  return text->str;
}
