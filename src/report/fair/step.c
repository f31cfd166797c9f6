/* What a step of real throws tells. */
#include <glib/gi18n.h>

#include "report/experiment/objects.h"
#include "report/fair/fair.h"
#include "report/lessons/step.h"
#include "setup/throws.h"

static LabReport *
tell (const LabEvidence *evidence)
{
  g_autoptr (LabTally) tally =
      lab_throws_setup_dup_tally (LAB_THROWS_SETUP (evidence->step->setup));

  return lab_fair_report_new_of_throws (tally);
}

/* Of the last face of a die, as on Dice, and of the first outcome that has a name. */
static LabGist
find_gist (const LabEvidence *evidence)
{
  g_autoptr (LabTally) tally =
      lab_throws_setup_dup_tally (LAB_THROWS_SETUP (evidence->step->setup));
  gboolean has_numbers = lab_tally_get_model (tally)->has_numbers;
  guint face = has_numbers ? lab_tally_get_sides (tally) : 1;
  g_autofree char *outcome = lab_fair_dup_face (tally, face);
  /* Translators: %s is a number that came up. */
  g_autofree char *name =
      has_numbers ? g_strdup_printf (_ ("Result %s"), outcome) : g_strdup (outcome);

  return lab_gist_of_share (name, lab_tally_get_counts (tally)[face - 1],
                            lab_tally_count_rolls (tally), lab_tally_get_chance (tally, face));
}

static void
translate (LabSetup *setup)
{
  g_autofree char *bag = LAB_THROWS_SETUP (setup)->bag;

  LAB_THROWS_SETUP (setup)->bag = lab_names_translate (bag);
}

const LabReporter lab_throws_reporter = {
  /* Translators: A kind of step, in which pupils count what a real die or coin shows. */
  .title = N_ ("Real throws"), .table = "faces",       .tell = tell,
  .find_gist = find_gist,      .translate = translate,
};
