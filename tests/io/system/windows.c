#include <windows.h>

#include "io/system/system.h"
#include "support/support.h"

/* As a spreadsheet holds the file that it shows. */
static void
test_held_open (void)
{
  g_autofree char *folder = scratch_path ("");
  g_autofree char *path = scratch_path ("Würfel 骰子.csv");
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = NULL;
  g_autofree char *kept = NULL;
  g_autofree char *replaced = NULL;
  FILE *held;

  write_file (path, "old");
  held = g_fopen (path, "rb");
  g_assert_false (write_new (path, &error));
  fclose (held);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  g_assert_cmpstr (kept = read_file (path), ==, "old");
  g_assert_cmpuint (g_strv_length (names = list_folder (folder)), ==, 1);
  g_assert_true (write_new (path, NULL));
  g_assert_cmpstr (replaced = read_file (path), ==, "new");
}

static void
test_dark_style (void)
{
  /* The user's own style comes last. */
  DWORD is_light = !lab_system_get_style ().is_dark;

  for (int round = 0; round < 2; round++)
    {
      is_light = !is_light;
      RegSetKeyValueW (HKEY_CURRENT_USER,
                       L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                       L"AppsUseLightTheme", REG_DWORD, &is_light, sizeof is_light);
      g_assert_cmpint (lab_system_get_style ().is_dark, ==, !is_light);
    }
}

int
main (int argc, char **argv)
{
  files_test_init (&argc, &argv);
  files_test_add ("/system/held-open", test_held_open);
  files_test_add ("/system/dark-style", test_dark_style);
  return files_test_run ();
}
