#include "ui/shell/pages.h"

#include "setup/pages.h"

#define DECLARE(id) extern const LabPageInfo lab_##id##_page_info;
#define ROW(id) &lab_##id##_page_info,

LAB_PAGES (DECLARE, DECLARE)

const LabPageInfo *const lab_pages[] = { LAB_PAGES (ROW, ROW) NULL };

const LabPageInfo *
lab_pages_find (const char *id)
{
  guint i = 0;

  while (lab_pages[i] != NULL && !g_str_equal (lab_pages[i]->id, id))
    i++;
  return lab_pages[i];
}

GStrv
lab_pages_dup_ids (void)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; lab_pages[i] != NULL; i++)
    g_strv_builder_add (ids, lab_pages[i]->id);
  return g_strv_builder_end (ids);
}
