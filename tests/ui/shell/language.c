/* Every page in the language of LC_ALL. gettext settles on one for the life of a process, so this
 * runs once for each. */

#include "support/window.h"
#include "ui/shell/pages.h"

static void
assert_fits_narrow_window (const LabPageInfo *page)
{
  g_autoptr (GPtrArray) widgets = list_widgets ();

  /* What scrolls would fit any page, so it is measured too. */
  for (guint i = 0; i < widgets->len; i++)
    {
      int width;

      if (!LAB_IS_PAGE (widgets->pdata[i])
          && !gtk_widget_has_css_class (widgets->pdata[i], "page-body"))
        continue;
      gtk_widget_measure (widgets->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                          NULL);
      if (width > 360)
        g_error ("In %s, the page %s needs %d pixels", g_getenv ("LC_ALL"), page->id, width);
    }
}

static void
test_all_pages (void)
{
  gboolean is_english = g_str_has_prefix (g_getenv ("LC_ALL"), "en");

  g_assert_cmpint (gtk_widget_get_direction (GTK_WIDGET (the_window ())) == GTK_TEXT_DIR_RTL, ==,
                   g_str_has_prefix (g_getenv ("LC_ALL"), "ar"));
  for (guint index = 0; lab_pages[index] != NULL; index++)
    {
      const LabPageInfo *page = lab_pages[index];
      fill_page (page->id);
      g_assert_cmpint (g_str_equal (gtk_window_get_title (the_window ()), page->title), ==,
                       is_english);
      assert_fits_narrow_window (page);
    }
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);
  /* GNOME's size, which is larger than GTK's own. */
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Sans 11", NULL);
  window_test_add ("/language/all-pages", "dice", test_all_pages);
  return window_test_run ();
}
