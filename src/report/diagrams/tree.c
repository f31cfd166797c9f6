#include "report/diagrams/tree.h"

#include <glib/gi18n.h>

#include "core/exact/big.h"
#include "report/diagrams/columns-private.h"
#include "report/diagrams/outline.h"
#include "report/experiment/tokens.h"
#include "report/experiment/words.h"
#include "report/model/format.h"

#define MOST_TERMS 8
#define PLAIN_COLOR 0xc0bfbc

typedef struct
{
  const LabFindings *findings;
  const LabOutline *outline;
  guint out_of;
  GArray *latest; /* The steps of the trial that is shown */
  LabShareForm form;
} Drawing;

typedef struct
{
  char *name;
  LabToken token;
  guint32 color;
} Step;

static Step
make_plain_step (const char *name, const char *initial)
{
  Step step = { g_strdup (name), .color = PLAIN_COLOR };

  g_utf8_strncpy (step.token.text, initial, 1);
  return step;
}

static Step
make_step (const Drawing *drawing, const LabOutlineNode *node, guint index)
{
  const LabExperimentSetup *setup = lab_findings_get_setup (drawing->findings);
  const LabTree *tree = drawing->outline->tree;
  const LabKinds *kinds = lab_experiment_get_kinds (tree->experiment, index);
  g_autofree guint16 *members = g_new0 (guint16, kinds->length);
  guint n_members = 0;
  Step step;

  if (node->is_others && index == node->length - 1)
    return make_plain_step (_ ("Others"), "…");
  if (tree->steps == LAB_STEPS_NOVELTY)
    {
      /* Translators: A branch of a tree: a kind that has not come yet in this trial. */
      const char *name =
          node->steps[index] == 0
              ? _ ("New")
              :
              /* Translators: A branch of a tree: a kind that has already come in this trial. */
              _ ("Repeat");

      step = make_plain_step (name, name);
      step.color = node->steps[index] == 0 ? step.color : lab_tokens_get_rgb (0);
      return step;
    }
  for (guint kind = 0; kind < kinds->length; kind++)
    if ((index < tree->experiment->n_picks ? kind : tree->step_of[kind]) == node->steps[index])
      members[n_members++] = kind;
  if (n_members > 1
      && (tree->experiment->is_counted == NULL || !tree->experiment->is_counted[members[0]]))
    return make_plain_step (_ ("Others"), "…");
  step.token = lab_tokens_make (
      setup, lab_experiment_setup_get_object (setup, tree->experiment, index), kinds, members[0]);
  step.color = lab_tokens_get_rgb (step.token.color);
  step.name = lab_words_dup_draws (kinds, members, n_members);
  if (n_members > 1)
    g_strlcat (step.token.text, "…", sizeof step.token.text);
  return step;
}

static char *
dup_path (const Drawing *drawing, const LabOutlineNode *node)
{
  GString *path = g_string_new (NULL);

  for (guint i = 0; i < node->length; i++)
    {
      g_autofree char *name = make_step (drawing, node, i).name;
      g_autofree char *start = lab_format_quotable (name);

      g_string_append_printf (path, "%s%s", i > 0 ? " / " : "", start);
    }
  return g_string_free (path, FALSE);
}

/* Not reduced, so that it is the product of what the branches show. */
static void
multiply (const LabOutlineNode *node, mpq_ptr chance)
{
  mpq_set_ui (chance, 1, 1);
  for (guint i = 0; i < node->length; i++)
    {
      mpz_mul (mpq_numref (chance), mpq_numref (chance), LAB_BIG (node->weights[i]));
      mpz_mul (mpq_denref (chance), mpq_denref (chance), LAB_BIG (node->totals[i]));
    }
}

static char *
dup_theory (const Drawing *drawing, mpq_srcptr chance)
{
  if (drawing->out_of == 0)
    return lab_words_dup_share (chance, drawing->form);
  return g_strdup (lab_words_format_figure (mpq_get_d (chance) * drawing->out_of).text);
}

static char *
dup_branch (const Drawing *drawing, const LabOutlineNode *node, guint index)
{
  char *text;
  mpq_t chance;

  if (drawing->form == LAB_SHARES_AS_FRACTIONS)
    return g_strdup_printf ("%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, node->weights[index],
                            node->totals[index]);
  mpq_init (chance);
  lab_big_set_fraction (chance, (gint64) node->weights[index], (gint64) node->totals[index]);
  text = lab_words_dup_share (chance, drawing->form);
  mpq_clear (chance);
  return text;
}

/* What stands at a leaf: the product, and the gain if there are payoffs. */
static char *
dup_product (const Drawing *drawing, const LabOutlineNode *node, const char *result)
{
  const LabTree *tree = drawing->outline->tree;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < node->length && node->length > 1 && drawing->out_of == 0; i++)
    {
      g_autofree char *branch = dup_branch (drawing, node, i);

      g_string_append_printf (text, "%s%s", branch,
                              i + 1 < node->length             ? " × "
                              : g_str_has_prefix (result, "≈") ? " "
                                                               : " = ");
    }
  g_string_append (text, result);
  if (tree->experiment->unpaid != NULL && node->is_end && !node->is_others
      && tree->steps == LAB_STEPS_KINDS)
    g_string_append_printf (
        text, "  → %s",
        lab_format_value (lab_measure_take_all (tree->experiment, node->steps, node->length)).text);
  return g_string_free (text, FALSE);
}

static guint64
count_trials (const Drawing *drawing, guint row)
{
  const LabOutlineNode *nodes = (LabOutlineNode *) drawing->outline->nodes->data;
  const LabOutlineNode *node = &nodes[row];
  const LabRun *run = drawing->findings->run;
  guint64 count;

  if (!node->is_others)
    return lab_experiment_run_count_path (run, node->steps, node->length);
  count = node->length > 1 ? lab_experiment_run_count_path (run, node->steps, node->length - 1)
                           : lab_run_get_length (run);
  while (row-- > 0 && nodes[row].length >= node->length)
    if (nodes[row].length == node->length)
      count -= count_trials (drawing, row);
  return count;
}

static LabDiagramFlags
find_flags (const Drawing *drawing, const LabOutlineNode *node)
{
  LabDiagramFlags flags = node->is_open                                  ? LAB_DIAGRAM_OPEN
                          : node->is_others                              ? LAB_DIAGRAM_FOLDED
                          : node->is_end                                 ? 0
                          : node->length < drawing->outline->tree->depth ? LAB_DIAGRAM_FOLDED
                                                                         : LAB_DIAGRAM_GOES_ON;

  if (lab_outline_is_marked (drawing->outline, node))
    flags |= LAB_DIAGRAM_MARKED;
  if (lab_outline_node_holds (node, (guint16 *) drawing->latest->data, drawing->latest->len))
    flags |= LAB_DIAGRAM_LATEST;
  return flags;
}

static char *
dup_state (LabDiagramFlags flags)
{
  GString *state = g_string_new (NULL);

  if (flags & LAB_DIAGRAM_MARKED)
    lab_format_append_item (state, _ ("Marked"));
  if (flags & LAB_DIAGRAM_FOLDED)
    lab_format_append_item (state, _ ("+ shows more"));
  return g_string_free (state, FALSE);
}

static void
add_node (LabTable *table, const Drawing *drawing, guint row)
{
  const LabOutlineNode *node = &g_array_index (drawing->outline->nodes, LabOutlineNode, row);
  LabDiagramFlags flags = find_flags (drawing, node);
  Step step = make_step (drawing, node, node->length - 1);
  gboolean has_fractions = drawing->out_of == 0;
  char *theory;
  mpq_t chance;

  mpq_init (chance);
  multiply (node, chance);
  theory = dup_theory (drawing, chance);
  mpq_clear (chance);
  lab_table_add_row (
      table, lab_cell_take_text (dup_path (drawing, node)), lab_cell_take_fraction (theory),
      lab_cell_count (count_trials (drawing, row)), lab_cell_take_text (dup_state (flags)),
      lab_cell_take_text (step.name), lab_cell_integer (flags), lab_cell_integer (node->length),
      lab_cell_take_fraction (has_fractions ? dup_branch (drawing, node, node->length - 1)
                                            : g_strdup (theory)),
      lab_cell_take_text (dup_product (drawing, node, theory)),
      lab_cell_take_text (g_strdup (step.token.text)), lab_cell_integer (step.color));
}

/* Writes the sum of the marked paths out, if they are few, and returns their trials. */
static guint64
add_up (const Drawing *drawing, GString *working, mpq_ptr sum)
{
  const GArray *marks = drawing->outline->marks;
  guint64 count = 0;
  mpq_t chance;

  mpq_init (chance);
  for (guint i = 0; i < marks->len; i++)
    {
      const LabOutlineNode *mark = &g_array_index (marks, LabOutlineNode, i);

      multiply (mark, chance);
      if (marks->len <= MOST_TERMS || i < 2 || i == marks->len - 1)
        {
          g_autofree char *term = dup_theory (drawing, chance);

          g_string_append_printf (working, "%s%s",
                                  i == 0                              ? ""
                                  : i < 2 || marks->len <= MOST_TERMS ? " + "
                                                                      : " + … + ",
                                  term);
        }
      mpq_canonicalize (chance);
      mpq_add (sum, sum, chance);
      count += lab_experiment_run_count_path (drawing->findings->run, mark->steps, mark->length);
    }
  mpq_clear (chance);
  return count;
}

static void
say_marks (LabReport *report, const Drawing *drawing)
{
  guint64 length = lab_run_get_length (drawing->findings->run);
  g_autoptr (GString) working = g_string_new (NULL);
  g_autofree char *result = NULL;
  g_autofree char *percent = NULL;
  g_autofree char *equation = NULL;
  guint64 count;
  mpq_t sum;

  mpq_init (sum);
  count = add_up (drawing, working, sum);
  result = dup_theory (drawing, sum);
  percent = lab_words_dup_percent (sum);
  mpq_clear (sum);
  if (!g_str_equal (working->str, result))
    g_string_append_printf (working, " = %s", result);
  equation = lab_format_isolate (working->str);

  lab_report_say (report, "tree-hits",
                  ngettext ("%s of %s trial took a marked path.",
                            "%s of %s trials took a marked path.", lab_plural (length)),
                  lab_format_count (count).text, lab_format_count (length).text);
  if (drawing->out_of == 0 && drawing->form == LAB_SHARES_AS_PERCENTAGES)
    lab_report_say (report, "tree-sum", _ ("The probability is %s."), equation)->is_theory = TRUE;
  else if (drawing->out_of == 0)
    lab_report_say (report, "tree-sum", _ ("The probability is %s (%s)."), equation, percent)
        ->is_theory = TRUE;
  else
    /* Translators: A number of trials, a sum and a percentage. */
    lab_report_say (report, "tree-sum", _ ("In %s trials, the expected frequency is %s (%s)."),
                    lab_format_count (drawing->out_of).text, equation, percent)
        ->is_theory = TRUE;
}

void
lab_tree_report_add (LabReport *report, const LabFindings *findings)
{
  g_autoptr (LabOutline) outline =
      lab_outline_new (lab_experiment_run_get_tree (findings->run), &findings->step->view);
  guint out_of = findings->step->view.out_of;
  g_autoptr (GArray) latest =
      g_array_sized_new (FALSE, FALSE, sizeof (guint16), LAB_TREE_MAX_DEPTH);
  /* Translators: The frequency to expect in so many trials. */
  g_autofree char *expected =
      g_strdup_printf (_ ("Expected out of %s"), lab_format_count (out_of).text);
  /* Translators: A tree diagram, and then one way through it. */
  LabTable *table = lab_diagram_table_new ("tree", _ ("Tree"), _ ("Path"),
                                           out_of == 0 ? _ ("Probability") : expected);
  Drawing drawing = { findings, outline, out_of, latest, lab_findings_get_form (findings) };
  LabChart *chart;

  if (lab_findings_get_shown (findings) > 0)
    {
      g_autoptr (LabTrial) trial =
          lab_experiment_run_dup_trial (findings->run, lab_findings_get_shown (findings) - 1);

      lab_tree_trace (outline->tree, trial, latest);
    }
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  /* Translators: One step of a tree diagram. */
  lab_table_add_column (table, NULL, out_of == 0 ? _ ("Branch") : NULL, LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_THEORY);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_WORDS);
  lab_table_add_column (table, NULL, NULL, LAB_COLUMN_NUMBERS);
  for (guint row = 0; row < outline->nodes->len; row++)
    add_node (table, &drawing, row);
  chart = lab_diagram_add (report, table, LAB_CHART_TREE);
  chart->tab =
      lab_experiment_has_diagrams (outline->tree->experiment) ? lab_table_get_title (table) : NULL;
  chart->least_lines = 2 + outline->n_leaves * 5 / 4;
  chart->latest = lab_findings_get_shown (findings);
  lab_diagram_show (chart, LAB_DIAGRAM_THEORY, NULL);
  if (chart->latest > 0)
    lab_diagram_show (chart, LAB_DIAGRAM_COUNT, NULL);

  if (outline->marks->len > 0)
    say_marks (report, &drawing);
  else
    lab_report_say (report, "tree-hint", "%s", _ ("Click leaves or branches to mark an event."));
}
