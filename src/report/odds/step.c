/* What a step of Odds tells without its page. */
#include <glib/gi18n.h>

#include "report/lessons/step.h"
#include "report/model/format.h"
#include "report/odds/odds.h"

static LabSource *
dup_source (const LabStep *step)
{
  return lab_odds_setup_dup_source (LAB_ODDS_SETUP (step->setup));
}

/* Its expressions, with nothing worked out. */
static LabOdds *
read_items (const LabStep *step)
{
  const LabOddsSetup *setup = LAB_ODDS_SETUP (step->setup);
  LabOdds *odds = g_new0 (LabOdds, 1);

  odds->n_items = g_strv_length (setup->expressions);
  for (guint i = 0; i < odds->n_items; i++)
    {
      odds->items[i].expression =
          lab_expression_parse (setup->expressions[i], &(LabSyntaxFault){ 0 });
      odds->items[i].letter = (char) (odds->n_items > 1 ? 'A' + i : 0);
    }
  return odds;
}

static gpointer
solve (const LabStep *step, LabSource *source, const LabProgress *progress)
{
  LabOdds *odds = read_items (step);

  for (guint i = 0; i < odds->n_items; i++)
    lab_odds_item_count (&odds->items[i], progress);
  return odds;
}

static LabReport *
tell (const LabEvidence *evidence)
{
  const LabOdds *solved = evidence->solution;
  gboolean has_rolls = evidence->run != NULL && lab_run_get_length (evidence->run) > 0;
  LabOdds odds = lab_odds_make (evidence->step, has_rolls ? evidence->run : NULL);

  for (; solved != NULL && odds.n_items < solved->n_items; odds.n_items++)
    odds.items[odds.n_items] = solved->items[odds.n_items];
  return lab_odds_report_new (&odds);
}

/* Of the first expression. */
static LabGist
find_gist (const LabEvidence *evidence)
{
  static const char *const names[LAB_N_TAILS] = { N_ ("Exactly %s"), N_ ("At least %s"),
                                                  N_ ("At most %s") };
  LabOddsQuestion question = LAB_ODDS_SETUP (evidence->step->setup)->question;
  const LabOdds *solved = evidence->solution;
  const LabDistribution *distribution = solved != NULL ? solved->items->distribution : NULL;
  LabValue target = lab_value_whole (question.target);
  g_auto (LabCell) expected = question.has_target
                                  ? lab_odds_make_chance (distribution, question.tail, target)
                                  : lab_odds_make_mean (distribution, 4);
  g_autofree char *name =
      g_strdup_printf (_ (names[question.tail]), lab_format_value (target).text);

  if (evidence->run == NULL)
    return lab_gist_of_nothing ();
  if (!question.has_target)
    return lab_gist_of_mean (lab_run_get_histogram (evidence->run), lab_cell_to_double (&expected));
  return lab_gist_of_share (
      name, lab_histogram_count (lab_run_get_histogram (evidence->run), question.tail, target),
      lab_run_get_length (evidence->run), lab_cell_to_double (&expected));
}

const LabReporter lab_odds_reporter = {
  .title = N_ ("Odds"),
  .table = "distribution",
  .tell = tell,
  .find_gist = find_gist,
  .dup_source = dup_source,
  .solve = solve,
  .free_solution = (GDestroyNotify) lab_odds_free,
};
