#include "io/paths.h"

char *
lab_paths_dup_program (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

/* Programs in the build folder stand one level down, beside its data and po folders. */
static char *
dup_dir (const char *in_build_folder, const char *installed)
{
  g_autofree char *program = lab_paths_dup_program ();
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *sign = g_build_filename (folder, "..", "data", "gschemas.compiled", NULL);

  if (g_file_test (sign, G_FILE_TEST_IS_REGULAR))
    return g_build_filename (folder, "..", in_build_folder, NULL);
  return g_strdup (installed);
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
