#include "io/import/options.h"

LabReadOptions
lab_read_options_copy (const LabReadOptions *options)
{
  LabReadOptions copy = *options;

  copy.column = g_strdup (options->column);
  copy.where = (const char *const *) g_strdupv ((char **) options->where);
  copy.sheet = g_strdup (options->sheet);
  copy.encoding = g_strdup (options->encoding);
  copy.model = options->model != NULL ? lab_model_ref (options->model) : NULL;
  return copy;
}

void
lab_read_options_clear (LabReadOptions *options)
{
  g_free ((char *) options->column);
  g_strfreev ((char **) options->where);
  g_free ((char *) options->sheet);
  g_free ((char *) options->encoding);
  g_clear_pointer (&options->model, lab_model_unref);
  *options = (LabReadOptions){ 0 };
}
