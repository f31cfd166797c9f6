#include "report/lessons/gist.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/experiment/words.h"
#include "report/model/format.h"

LabGist
lab_gist_of_share (const char *name, guint64 count, guint64 total, double expected)
{
  LabGist gist = { "", count, total, total > 0 ? (double) count / (double) total : NAN, expected };

  g_utf8_strncpy (gist.name, name, sizeof gist.name / 4 - 2);
  if (!g_str_equal (gist.name, name))
    g_strlcat (gist.name, "…", sizeof gist.name);
  return gist;
}

LabGist
lab_gist_of_mean (const LabHistogram *histogram, double expected)
{
  guint64 total = lab_histogram_get_total (histogram);

  return (LabGist){ "", 0, total, total > 0 ? lab_histogram_find_moments (histogram).mean : NAN,
                    expected };
}

LabGist
lab_gist_of_nothing (void)
{
  return (LabGist){ .value = NAN, .expected = NAN };
}

char *
lab_gist_format (const LabGist *gist, double value)
{
  return g_strdup (isnan (value)              ? "?"
                   : lab_gist_is_share (gist) ? lab_format_share (value, 1).text
                                              : lab_words_format_figure (value).text);
}

char *
lab_gist_describe (const LabGist *gist)
{
  g_autofree char *value = lab_gist_format (gist, gist->value);

  if (!lab_gist_is_share (gist))
    return g_strdup_printf (_ ("The mean of the trials is %s."), value);
  return g_strdup_printf (
      ngettext ("%s: %s of %s trial (%s).", "%s: %s of %s trials (%s).", lab_plural (gist->total)),
      gist->name, lab_format_count (gist->count).text, lab_format_count (gist->total).text, value);
}
