#include "setup/pages.h"

#define DECLARE(id) extern const LabSetupKind lab_##id##_setup_kind;
#define ROW(id) &lab_##id##_setup_kind,

LAB_STEP_KINDS (DECLARE)

const LabSetupKind *const lab_setup_kinds[] = { LAB_STEP_KINDS (ROW) NULL };

guint
lab_setup_get_row (const LabSetup *setup)
{
  guint row = 0;

  while (lab_setup_kinds[row] != setup->kind)
    row++;
  return row;
}

gboolean
lab_setup_kind_has_page (const LabSetupKind *kind)
{
  static const LabSetupKind *const with_pages[] = { LAB_STEP_PAGES (ROW) };

  for (gsize i = 0; i < G_N_ELEMENTS (with_pages); i++)
    if (with_pages[i] == kind)
      return TRUE;
  return FALSE;
}
