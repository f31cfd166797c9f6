#include "setup/pages.h"

#define DECLARE(id) extern const LabSetupKind lab_##id##_setup_kind;
#define ROW(id) &lab_##id##_setup_kind,

LAB_STEP_PAGES (DECLARE)

const LabSetupKind *const lab_setup_kinds[] = { LAB_STEP_PAGES (ROW) NULL };

guint
lab_setup_get_row (const LabSetup *setup)
{
  guint row = 0;

  while (lab_setup_kinds[row] != setup->kind)
    row++;
  return row;
}
