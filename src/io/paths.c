#include "io/paths.h"

#include <string.h>

#include "io/system/system.h"

/* Programs in the build folder stand one level down, beside its data and po folders. An install is
 * found from the program too, so that it can be moved as a whole. The program stands in its folder
 * for programs, or on Windows at its top. */
static char *
dup_dir (const char *in_build_folder, const char *in_prefix)
{
  g_autofree char *program = lab_system_dup_program ();
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *sign = g_build_filename (folder, "..", "data", "gschemas.compiled", NULL);
  g_autofree char *beside = g_build_filename (folder, LAB_SCHEMA_DIR, NULL);

  if (g_file_test (sign, G_FILE_TEST_IS_REGULAR))
    return g_build_filename (folder, "..", in_build_folder, NULL);
  if (g_file_test (beside, G_FILE_TEST_IS_DIR))
    return g_canonicalize_filename (in_prefix, folder);
  if (!g_str_has_suffix (folder, G_DIR_SEPARATOR_S LAB_BIN_DIR))
    return g_canonicalize_filename (in_prefix, LAB_PREFIX);
  folder[strlen (folder) - strlen (LAB_BIN_DIR)] = '\0';
  return g_canonicalize_filename (in_prefix, folder);
}

char *
lab_paths_dup_locale_dir (void)
{
  return dup_dir ("po", LAB_LOCALE_DIR);
}

char *
lab_paths_dup_schema_dir (void)
{
  return dup_dir ("data", LAB_SCHEMA_DIR);
}
