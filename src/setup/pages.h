/* The one list of pages, in the order of the sidebar. Each layer makes its table from it, by the
 * names that a page gives its parts. So a part that is forgotten does not link.
 *
 *   Every page:  lab_ID_page_info    in its folder of ui/pages
 *   A STEP also: lab_ID_setup_kind   in setup
 *                lab_ID_reporter     in report
 *                lab_ID_command      in cli
 *                lab_ID_picture_draw in ui/views/objects/picture.c
 *
 * A STEP is a page that can be a step of a lesson. */

#pragma once

#include "setup/setup.h"

/* clang-format off */
#define LAB_PAGES(STEP, OTHER) \
  OTHER (activities) \
  STEP (dice) \
  STEP (pair) \
  STEP (experiment) \
  STEP (odds) \
  OTHER (fair) \
  OTHER (rps) \
  OTHER (guess) \
  OTHER (warmups)
/* clang-format on */

#define LAB_NO_PAGE(id)
#define LAB_STEP_PAGES(STEP) LAB_PAGES (STEP, LAB_NO_PAGE)

/* Of the STEP pages, and then NULL. */
extern const LabSetupKind *const lab_setup_kinds[];

/* The row of a set-up's page in any table that LAB_STEP_PAGES makes. */
guint lab_setup_get_row (const LabSetup *setup);
