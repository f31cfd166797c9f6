#include "report/captions.h"

char *
lab_captions_dup_origin (const LabReport *report)
{
  static const char *const ids[] = { "reading", "heading", "simulation" };
  /* The title of that chart names all its expressions, and these two only the first. */
  gsize first = lab_report_find_chart (report, "odds") != NULL ? 2 : 0;
  const LabPart *length = lab_report_find_sentence (report, "length");
  GString *text = g_string_new (NULL);

  for (gsize i = first; i < G_N_ELEMENTS (ids); i++)
    if (lab_report_find_sentence (report, ids[i]) != NULL)
      g_string_append_printf (text, "%s ", lab_report_find_sentence (report, ids[i])->sentence);
  if (text->len == 0 && length != NULL)
    g_string_append (text, length->sentence);
  return g_strchomp (g_string_free (text, FALSE));
}

char *
lab_captions_dup_remarks (const LabReport *report, const char *chart, gboolean of_theory)
{
  static const struct
  {
    const char *chart;
    const char *ids[5];
  } remarks[] = {
    { "pairs", { "ways" } },
    { "results", { "hits", "chance", "errors", "p-value" } },
    { "intervals", { "cover-hits", "cover-chance" } },
    { "trend", { "hits", "chance" } },
    { "tree", { "tree-hits", "tree-sum" } },
    { "two-way", { "event-hits", "event-chance" } },
    { "venn", { "event-hits", "event-chance" } },
    { "events", { "named-hits", "named-chance" } },
    { "odds", { "answer" } },
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (remarks); i++)
    for (const char *const *id = remarks[i].ids;
         *id != NULL && g_str_equal (remarks[i].chart, chart); id++)
      {
        const LabPart *part = lab_report_find_sentence (report, *id);

        if (part != NULL && part->is_theory == of_theory)
          g_string_append_printf (text, "%s\n", part->sentence);
      }
  return g_strchomp (g_string_free (text, FALSE));
}
