#include "ui/shell/pages.h"

#include "setup/pages.h"

#define DECLARE(id) extern const LabPageInfo lab_##id##_page_info;
#define ROW(id) &lab_##id##_page_info,

LAB_PAGES (DECLARE, DECLARE)

const LabPageInfo *const lab_pages[] = { LAB_PAGES (ROW, ROW) NULL };

LAB_UNLISTED_PAGES (DECLARE)

static const LabPageInfo *const unlisted[] = { LAB_UNLISTED_PAGES (ROW) NULL };

static const LabPageInfo *
find_in (const LabPageInfo *const *pages, const char *id)
{
  while (*pages != NULL && !g_str_equal ((*pages)->id, id))
    pages++;
  return *pages;
}

gboolean
lab_pages_lists (const char *id)
{
  return find_in (lab_pages, id) != NULL;
}

const LabPageInfo *
lab_pages_find (const char *id)
{
  return find_in (lab_pages_lists (id) ? lab_pages : unlisted, id);
}

GStrv
lab_pages_dup_ids (void)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; lab_pages[i] != NULL; i++)
    g_strv_builder_add (ids, lab_pages[i]->id);
  return g_strv_builder_end (ids);
}
