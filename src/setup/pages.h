/* The one list of pages, in the order of the sidebar. Each layer makes its table from it, by the
 * names that a page gives its parts. So a part that is forgotten does not link.
 *
 *   Every page:  lab_ID_page_info    in its folder of ui/pages
 *   A STEP also: lab_ID_setup_kind   in setup
 *                lab_ID_reporter     in report
 *                lab_ID_command      in cli
 *                lab_ID_painter      in ui/views/scenes/plain.c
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

/* Only a lesson leads to these, so the sidebar and --page leave them out. */
#define LAB_UNLISTED_PAGES(OTHER) OTHER (lesson) OTHER (collect)

#define LAB_NO_PAGE(id)
#define LAB_STEP_PAGES(STEP) LAB_PAGES (STEP, LAB_NO_PAGE)

/* Steps of two more kinds have those four parts and no page: the pupil's view shows them. */
#define LAB_STEP_KINDS(KIND) LAB_STEP_PAGES (KIND) KIND (throws) KIND (text)

/* Of all those, and then NULL. */
extern const LabSetupKind *const lab_setup_kinds[];

/* The row of a set-up's kind in any table that LAB_STEP_KINDS makes. */
guint lab_setup_get_row (const LabSetup *setup);

gboolean lab_setup_kind_has_page (const LabSetupKind *kind);
