#include "report/store-fault.h"

#include <glib/gi18n.h>

char *
lab_store_fault_explain_load (const LabStoreState *state)
{
  g_autofree char *path = g_filename_display_name (state->path);

  switch (state->status)
    {
    case LAB_STORE_SET_ASIDE:
      return g_strdup_printf (
          _ ("The saved file was damaged, so this page starts afresh. It was set aside as “%s”."),
          path);
    case LAB_STORE_REPAIRED:
      return g_strdup_printf (_ ("The saved file was damaged. What is intact was kept, and the "
                                 "whole file was copied to “%s”."),
                              path);
    case LAB_STORE_IN_USE:
      return g_strdup_printf (
          _ ("Another copy of Chance Lab is using “%s”. What you do here will not be saved."),
          path);
    case LAB_STORE_NEWER:
      return g_strdup_printf (_ ("“%s” is from a newer version of Chance Lab and is left alone. "
                                 "What you do here will not be saved."),
                              path);
    case LAB_STORE_UNREADABLE:
      /* Translators: A file's name, and the system's reason. */
      return g_strdup_printf (
          _ ("“%s” cannot be used (%s) and is left alone. What you do here will not be saved."),
          path, state->reason);
    case LAB_STORE_OK:
      return NULL;
    }
  g_assert_not_reached ();
}

char *
lab_store_fault_explain_save (const LabStoreState *state, const GError *error)
{
  g_autofree char *folder = g_path_get_dirname (state->path);
  g_autofree char *name = g_filename_display_name (folder);

  /* Translators: A folder's name, and the system's reason. */
  return g_strdup_printf (
      _ ("Nothing can be saved in “%s” (%s). You can go on, and Chance Lab keeps trying."), name,
      error->message);
}
