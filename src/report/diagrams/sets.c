#include "report/diagrams/sets.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/exact/big.h"
#include "report/diagrams/columns-private.h"
#include "report/diagrams/events.h"
#include "report/diagrams/named-event.h"
#include "report/experiment/words.h"

enum
{
  MOST_REGIONS = 1 << LAB_VIEW_MAX_EVENTS,
  MOST_VALUES = 10000,
  MOST_MEMBERS = 40
};

#define LETTER(index) ((const char[]){ (char) ('A' + (index)), '\0' })

typedef struct
{
  const LabStepView *view;
  guint n_events;
  LabNamedEvent events[LAB_VIEW_MAX_EVENTS];
  GStrv names;
  LabShareForm form;

  LabCrossing *crossing; /* A line for each region */
  LabCrossCounts counts;
  GString *members[MOST_REGIONS];
  guint n_members[MOST_REGIONS];
} Sets;

static void
clear_sets (Sets *sets)
{
  for (guint i = 0; i < sets->n_events; i++)
    lab_named_event_clear (&sets->events[i]);
  for (guint region = 0; region < MOST_REGIONS; region++)
    g_string_free (sets->members[region], TRUE);
  g_strfreev (sets->names);
  lab_crossing_free (sets->crossing);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sets, clear_sets)

static guint
count_events (const LabStepView *view)
{
  return view->events != NULL ? g_strv_length (view->events) : 0;
}

static gboolean
has_condition (LabJoin join)
{
  return join == LAB_JOIN_A_GIVEN_B || join == LAB_JOIN_B_GIVEN_A;
}

static LabJoin
get_join (const LabStepView *view)
{
  return count_events (view) < 2 && (has_condition (view->join) || view->join == LAB_JOIN_ALL)
             ? LAB_JOIN_ANY
             : view->join;
}

/* A bit for each region that is in all of some events, which have a bit each too. */
static guint
find_regions_in (const LabStepView *view, guint events)
{
  guint regions = 0;

  for (guint region = 0; region < 1U << count_events (view); region++)
    regions |= (guint) ((region & events) == events) << region;
  return regions;
}

static guint
find_marked (const LabStepView *view)
{
  guint all = find_regions_in (view, 0);

  if (has_condition (get_join (view)))
    return find_regions_in (view, 3);
  return get_join (view) == LAB_JOIN_ANY ? all - 1
         : view->join == LAB_JOIN_NONE   ? 1
         : view->join == LAB_JOIN_ALL    ? find_regions_in (view, (1U << count_events (view)) - 1)
                                         : view->joined_regions & all;
}

void
lab_sets_toggle_region (LabStepView *view, guint region)
{
  guint regions = find_marked (view) ^ 1U << region;

  view->joined_regions = regions;
  for (view->join = 0; view->join < LAB_JOIN_REGIONS; view->join++)
    if (!has_condition (view->join) && find_marked (view) == regions)
      break;
}

static char *
dup_join_name (LabJoin join, guint n_events, const char *const *names)
{
  char *text;

  if (join == LAB_JOIN_REGIONS)
    return g_strdup (lab_events_get_name (LAB_SOME_REGIONS));
  if (has_condition (join))
    return lab_events_dup_name (join == LAB_JOIN_A_GIVEN_B ? LAB_A_GIVEN_B : LAB_B_GIVEN_A,
                                names[0], names[1]);
  if (join == LAB_JOIN_NONE)
    /* Translators: No event of two or three happens. */
    return n_events > 1 ? g_strdup (_ ("None of them"))
                        : lab_events_dup_name (LAB_NOT_A, names[0], NULL);
  text = g_strdup (names[0]);
  for (guint i = 1; i < n_events; i++)
    {
      g_autofree char *before = text;

      text =
          lab_events_dup_name (join == LAB_JOIN_ANY ? LAB_A_OR_B : LAB_A_AND_B, before, names[i]);
    }
  return text;
}

char *
lab_sets_dup_join_name (const LabStepView *view, LabJoin join)
{
  return count_events (view) >= 1U + (has_condition (join) || join == LAB_JOIN_ALL)
             ? dup_join_name (join, count_events (view),
                              (const char *[]){ LETTER (0), LETTER (1), LETTER (2) })
             : NULL;
}

static GStrv
list_names (const LabValues *values)
{
  GStrv names = g_new0 (char *, values->length + 1);

  for (gsize row = 0; row < values->length; row++)
    {
      g_auto (LabCell) cell = lab_values_make_cell (values, row, TRUE);

      names[row] = g_strdup (cell.text != NULL ? cell.text : "");
    }
  return names;
}

static void
add_value (Sets *sets, const LabValues *values, gsize row, const char *name)
{
  guint region = 0;

  for (guint i = 0; i < sets->n_events; i++)
    region |= (guint) lab_named_event_holds (&sets->events[i], lab_values_get (values, row), name)
              << i;
  sets->counts.cells[region][0] += lab_values_count (values, row);
  mpz_add (sets->crossing->ways[region][0], sets->crossing->ways[region][0],
           lab_distribution_get_weight (values->distribution, row));
  if (sets->n_members[region]++ < MOST_MEMBERS)
    {
      g_autofree char *text = lab_values_dup_text (values, row);

      /* A value may have commas of its own. */
      g_string_append_printf (sets->members[region], "%s%s",
                              sets->n_members[region] == 1 ? ""
                              : strchr (text, ',') != NULL ? "; "
                                                           : ", ",
                              text);
    }
}

/* The ways are those that a pupil would count, where there are such. */
static void
set_total (LabCrossing *crossing, const LabValues *values)
{
  guint64 n_ways = lab_values_count_ways (lab_experiment_run_get_experiment (values->run));

  crossing->has_theory = TRUE;
  mpz_set (crossing->total, n_ways > 0 ? LAB_BIG ((gint64) n_ways)
                                       : lab_distribution_get_total (values->distribution));
  for (guint region = 0; region < MOST_REGIONS; region++)
    {
      mpz_mul (crossing->ways[region][0], crossing->ways[region][0], crossing->total);
      mpz_divexact (crossing->ways[region][0], crossing->ways[region][0],
                    lab_distribution_get_total (values->distribution));
    }
}

/* Returns why it cannot, or NULL. */
static char *
sort_values (Sets *sets, const LabValues *values)
{
  g_auto (GStrv) names = list_names (values);
  g_autofree LabValue *list = g_new (LabValue, values->length);

  for (gsize row = 0; row < values->length; row++)
    list[row] = lab_values_get (values, row);
  for (guint i = 0; i < sets->n_events; i++)
    {
      const char *stranger = sets->events[i].is_whole
                                 ? lab_named_event_find_stranger (&sets->events[i], list, names)
                                 : NULL;
      g_autofree char *typed = lab_format_quotable (stranger != NULL ? stranger : "");

      if (!sets->events[i].is_whole)
        /* Translators: %s is A, B or C. */
        return g_strdup_printf (_ ("Type the values that event %s needs."), LETTER (i));
      if (stranger != NULL)
        return g_strdup_printf (
            _ ("“%s” is no outcome of this experiment. Put semicolons between outcomes."), typed);
      sets->names[i] = lab_named_event_dup_name (&sets->events[i]);
    }
  for (gsize row = 0; row < values->length; row++)
    add_value (sets, values, row, names[row]);
  set_total (sets->crossing, values);
  return NULL;
}

static char *
dup_region_name (const Sets *sets, guint region)
{
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < sets->n_events; i++)
    {
      g_autofree char *part =
          lab_events_dup_name (region >> i & 1 ? LAB_JUST_A : LAB_NOT_A, sets->names[i], NULL);

      lab_format_append_item (name, part);
    }
  return g_string_free (name, FALSE);
}

static void
add_regions (LabTable *table, const Sets *sets)
{
  LabJoin join = get_join (sets->view);
  guint given =
      has_condition (join) ? find_regions_in (sets->view, join == LAB_JOIN_A_GIVEN_B ? 2 : 1) : 0;

  for (guint region = 0; region < 1U << sets->n_events; region++)
    {
      gboolean is_marked = (find_marked (sets->view) >> region & 1) != 0;
      gboolean is_listed = sets->n_members[region] > 0 && sets->n_members[region] <= MOST_MEMBERS;

      lab_table_add_row (
          table, lab_cell_take_text (dup_region_name (sets, region)),
          lab_cell_take_fraction (
              lab_events_dup_ways (sets->crossing, sets->crossing->ways[region][0], sets->form)),
          lab_cell_count (sets->counts.cells[region][0]),
          lab_cell_take_text (g_strdup (is_marked ? _ ("Marked") : "")),
          lab_cell_take_text (is_listed ? g_strconcat ("{", sets->members[region]->str, "}", NULL)
                                        : g_strdup ("")),
          lab_cell_integer ((is_marked ? LAB_DIAGRAM_MARKED : 0)
                            | (given >> region & 1 ? LAB_DIAGRAM_GIVEN : 0)));
    }
}

/* Gives each region the place 1 if it is in B, so that A and B are a two-way table's. */
static void
split_by_b (Sets *sets)
{
  for (guint region = 0; region < MOST_REGIONS; region++)
    if (region & 2)
      {
        mpz_swap (sets->crossing->ways[region][0], sets->crossing->ways[region][1]);
        sets->counts.cells[region][1] = sets->counts.cells[region][0];
        sets->counts.cells[region][0] = 0;
      }
}

static void
say (LabReport *report, Sets *sets)
{
  LabJoin join = get_join (sets->view);
  g_autofree char *name = dup_join_name (join, sets->n_events, (const char *const *) sets->names);
  LabCrossMarks two = { find_regions_in (sets->view, 1), 2,
                        join == LAB_JOIN_A_GIVEN_B ? LAB_A_GIVEN_B : LAB_B_GIVEN_A };
  LabCrossMarks marked = { find_marked (sets->view), 0, LAB_JUST_A };

  split_by_b (sets);
  lab_events_say (report, sets->crossing, &sets->counts, has_condition (join) ? &two : &marked,
                  (LabEventWords){ "named-hits", "named-chance", name,
                                   sets->names[join == LAB_JOIN_A_GIVEN_B], sets->form });
  if (sets->n_events == 2)
    lab_events_say_independence (report, "named-independence", sets->crossing, &two, sets->form);
}

static void
add_chart (LabReport *report, Sets *sets, const LabFindings *findings, const char *obstacle,
           gboolean is_offered)
{
  g_autofree char *theory_title = lab_events_dup_theory_title (sets->crossing, sets->form);
  LabTable *table = lab_diagram_table_new ("events", _ ("Events"), "", theory_title);
  gboolean shows_trials =
      lab_run_get_length (findings->run) > 0 && sets->view->figure != LAB_FIGURE_THEORY;
  LabChart *chart;

  if (obstacle == NULL)
    add_regions (table, sets);
  chart = lab_diagram_add (report, table, LAB_CHART_VENN);
  lab_diagram_show (chart, shows_trials ? LAB_DIAGRAM_COUNT : LAB_DIAGRAM_THEORY, NULL);
  chart->tab = is_offered ? _ ("Events") : NULL;
  if (obstacle != NULL)
    {
      LabPart *part = lab_report_say (report, "named-obstacle", "%s", obstacle);

      part->is_extra = TRUE;
      chart->empty_text = part->sentence;
    }
  chart->set_names = g_new0 (char *, sets->n_events + 1);
  for (guint i = 0; i < sets->n_events && obstacle == NULL; i++)
    chart->set_names[i] =
        g_strdup_printf (C_ ("name and value", "%s: %s"), LETTER (i), sets->names[i]);
}

/* A list alone is no more than clicking bars gives. */
static gboolean
has_named_events (const LabExperiment *experiment)
{
  for (LabEventSort sort = 0; sort < lab_event_sorts_count (); sort++)
    if (lab_event_sort_count_terms (sort) == 0 && lab_event_sort_fits (sort, experiment))
      return TRUE;
  return FALSE;
}

void
lab_sets_report_add (LabReport *report, const LabFindings *findings)
{
  const LabStepView *view = &findings->step->view;
  g_autoptr (LabValues) values = lab_values_new (findings->run, findings->theory);
  gboolean is_listed = values->distribution != NULL && !values->has_rest && !values->is_rounded
                       && values->length <= MOST_VALUES;
  g_auto (Sets) sets = { view, count_events (view),
                         .names = g_new0 (char *, LAB_VIEW_MAX_EVENTS + 1),
                         lab_findings_get_form (findings),
                         lab_crossing_new_blank (MOST_REGIONS, 2) };
  g_autofree char *obstacle = NULL;

  for (guint region = 0; region < MOST_REGIONS; region++)
    sets.members[region] = g_string_new (NULL);
  for (guint i = 0; i < sets.n_events; i++)
    sets.events[i] =
        lab_named_event_read (view->events[i], lab_experiment_run_get_experiment (findings->run));

  if (!is_listed)
    obstacle = g_strdup (findings->theory == NULL
                             ? _ ("Working out the theory…")
                             : _ ("This experiment has too many outcomes to sort into events."));
  else
    obstacle = sets.n_events == 0 ? g_strdup (_ ("Pick event A, and then a second."))
                                  : sort_values (&sets, values);
  add_chart (report, &sets, findings, obstacle,
             is_listed && values->length > 2
                 && has_named_events (lab_experiment_run_get_experiment (findings->run)));
  if (obstacle == NULL)
    say (report, &sets);
}

void
lab_sets_carry_over (const LabStepView *old, LabStepView *view, const LabExperiment *experiment)
{
  for (guint i = 0; experiment != NULL && i < count_events (old); i++)
    {
      g_auto (LabNamedEvent) event = lab_named_event_read (old->events[i], experiment);

      if (!lab_event_sort_fits (event.sort, experiment))
        return;
    }
  view->events = g_strdupv (old->events);
  view->join = old->join;
  view->joined_regions = old->joined_regions;
}
