/* Both quick ways to count trials, on each path that this processor has, against one trial at a
 * time. */

#include "core/engine/lookup-private.h"
#include "core/engine/track-private.h"
#include "support/experiments.h"

/* Neither is the start of a team. */
#define FIRST 1003
#define END 1700

/* Gives how many quick ways took it. */
static guint
check (const char *keys)
{
  g_autoptr (LabExperiment) experiment = make_experiment (keys);
  g_autoptr (LabDrawer) drawer = NULL;
  guint64 seed = g_test_rand_int ();
  LabValue values[END];
  LabLookup *lookup;
  LabTrack *lanes;
  LabPlan *plans;
  guint n_ways;

  if (experiment == NULL)
    return 0;
  plans = lab_plans_new (experiment);
  drawer = lab_drawer_new (experiment, plans, seed, FALSE);
  lookup = lab_lookup_new (experiment, plans);
  lanes = lab_track_new (experiment, plans);
  for (guint trial = FIRST; trial < END; trial++)
    values[trial] = lab_drawer_run (drawer, trial)->value;
  for (LabPath path = LAB_PATH_PORTABLE; path <= lab_path_find_best (); path++)
    for (int way = lookup == NULL; way <= (lanes != NULL); way++)
      {
        LabCounts *quick = lab_counts_new ();
        LabCounts *slow = lab_counts_new ();

        if (way == 0)
          lab_lookup_count (lookup, path, drawer, seed, FIRST, END, quick);
        else
          lab_track_count (lanes, path, drawer, seed, FIRST, END, &quick, 1);
        for (guint trial = FIRST; trial < END; trial++)
          lab_counts_add (slow, values[trial], 1, trial);
        assert_same_counts (quick, slow, keys);
      }
  n_ways = (lookup != NULL) + (lanes != NULL);
  g_clear_pointer (&drawer, lab_drawer_free);
  g_clear_pointer (&lookup, lab_lookup_free);
  g_clear_pointer (&lanes, lab_track_free);
  lab_plans_free (plans, experiment->last->n_bags);
  return n_ways;
}

static void
test_bag (gconstpointer bag)
{
  static const char *const rules[] = {
    "draws=1",          "draws=2",       "draws=5",   "draws=40",     "until=got:1",
    "until=got:2:3",    "until=kinds:3", "until=all", "until=repeat", "until=pattern:1,2,1",
    "until=total:-4:17"
  };
  static const char *const measures[] = { "order",   "streak:1", "count:1", "share:1,2", "total",
                                          "mean",    "median",   "highest", "lowest",    "range",
                                          "product", "kinds",    "most",    "streak",    "place",
                                          "last",    "draws" };
  guint n_checked = 0;

  for (gsize rule = 0; rule < G_N_ELEMENTS (rules); rule++)
    for (gsize measure = 0; measure < G_N_ELEMENTS (measures); measure++)
      {
        g_autofree char *keys =
            g_strdup_printf ("%s|%s|record=%s", (const char *) bag, rules[rule], measures[measure]);

        n_checked += check (keys);
      }
  g_assert_cmpuint (n_checked, >, 40);
}

/* In the first two, words are often rejected. */
static void
test_large (void)
{
  static const char *const cases[] = {
    "bag=1:358000001,2:716000000|draws=9|record=count:1",
    "bag=1..2000|draws=4|record=total",
    "bag=1..365|draws=23|record=kinds",
    "bag=1..365|draws=200|record=most",
    "bag=1..365|until=repeat|record=draws",
    "bag=1..30|draws=3",
    "bag=1..300|keep-out=true|draws=300|record=place",
    "bag=1:500,2:700|keep-out=true|draws=300|record=count:1",
    "bag=1,2|draws=1000|record=streak",
    "bag=1,2:99|until=got:1|record=draws",
    "bag=1..30|until=all|record=draws",
    "bag=1,2|next=1=1:358000001,2:716000000;2=1,2;|draws=9|record=count:1",
    "bag=1..20:9001,21|draws=3|record=total",
    "bag=1..6|and=1..8;1..20;|record=total",
    "bag=1:3,2:2|and=1:2,2:4;1,2;|pass-on=true|keep-out=true|record=count:1",
    "object=groups|bag=1..20|versus=5..30",
    "bag=1,2:15|next=1=1:50,2;2=2;|until=got:2|record=order",
    "bag=1..100|draws=99|record=median"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    if (check (cases[i]) == 0)
      g_error ("No quick way takes %s", cases[i]);
}

/* A run with a tree counts one trial at a time. */
static void
test_openings (void)
{
  g_auto (Solved) solved = solve_setup (
      make_setup ("bag=a,b:2,c|then=b=1..3;*=1:7,2:3;|draws=2|record=mean|pay=1=5;*=-1;"), 5000);
  g_autoptr (LabSource) source = lab_experiment_source_new (solved.experiment, (LabNeeds){ TRUE });
  g_autoptr (LabRun) run = lab_run_new (source, 1);
  g_autoptr (GArray) slow = lab_experiment_run_list_joints (solved.findings.run);
  g_autoptr (GArray) quick = NULL;

  lab_run_extend (run, 5000, 2, NULL);
  quick = lab_experiment_run_list_joints (run);
  g_assert_cmpuint (quick->len, ==, 6);
  for (guint i = 0; i < quick->len; i++)
    g_assert_cmpuint (g_array_index (quick, LabJoint, i).count, ==,
                      g_array_index (slow, LabJoint, i).count);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/lanes/coin", "bag=1,2", test_bag);
  g_test_add_data_func ("/lanes/die", "bag=1..6", test_bag);
  g_test_add_data_func ("/lanes/weights", "bag=1:0.37,2:0.41,-0.5:0.22", test_bag);
  g_test_add_data_func ("/lanes/kept-out", "bag=1..7|keep-out=true", test_bag);
  g_test_add_data_func ("/lanes/cards", "bag=1:30,2:20,3:2|keep-out=true", test_bag);
  g_test_add_data_func ("/lanes/stages", "bag=a,b:2|then=a=1:7,2:3;b=1..3;", test_bag);
  g_test_add_data_func ("/lanes/chain", "bag=1,2|next=1=1:8,2:2;2=1..3;3=1:2,3;", test_bag);
  g_test_add_func ("/lanes/large", test_large);
  g_test_add_func ("/lanes/openings", test_openings);
  return g_test_run ();
}
