/* Flaws, files and edits of set-ups with several objects, chains and payoffs. */

#include "setup/experiment/count-table.h"
#include "setup/experiment/edit.h"
#include "setup/experiment/shares.h"
#include "support/experiments.h"

#define assert_key(setup, key, text) g_assert_cmpstr (setup_key (setup, key), ==, text)

static void
test_flaws (void)
{
  static const struct
  {
    const char *keys;
    LabFlawCode code;
    const char *key;
    const char *text;
  } cases[] = {
    { "bag=1..6|ask=between|target=5,3", LAB_FLAW_BAD_ENDS, "target" },
    { "bag=1..6|ask=outside|target=5", LAB_FLAW_BAD_ENDS, "target" },
    { "bag=1..6|ask=between|target=3,3", LAB_FLAW_NONE },
    { "bag=a,b|ask=even", LAB_FLAW_UNORDERED, "target" },
    { "bag=a,b|and=a,b;|until=got:a", LAB_FLAW_OBJECTS_WITH_RULE, "until" },
    { "bag=a,b|and=a:0.5,b:0.5;|pass-on=true", LAB_FLAW_CANNOT_PASS, "and" },
    { "bag=a,b|next=*=a,b;|keep-out=true|draws=2", LAB_FLAW_CHAIN_KEEPS_OUT, "keep-out" },
    { "bag=a|next=a=b;|draws=3", LAB_FLAW_THEN_MISSING, "next", "b" },
    { "bag=a|next=a=b;|draws=2", LAB_FLAW_NONE },
    { "bag=a|next=a=a,b;|until=got:b", LAB_FLAW_NONE },
    { "bag=a|next=a=b,c;b=b;|until=got:c", LAB_FLAW_ENDLESS_CHAIN, "until" },
    { "bag=a,b,c:0|until=kinds:3", LAB_FLAW_TOO_FEW_KINDS, "until", "2" },
    { "bag=1,10|draws=19|record=product", LAB_FLAW_LARGE_PRODUCT, "record" },
    { "bag=1,10|draws=17|record=product", LAB_FLAW_NONE },
    { "bag=1,0.1|draws=15|record=product", LAB_FLAW_LARGE_PRODUCT, "record" },
    { "bag=a,b|pay=a;", LAB_FLAW_BAD_PAY, "pay", "a" },
    { "bag=a,b|pay=*=much;", LAB_FLAW_BAD_AMOUNT, "pay", "much" },
    { "bag=a,b|pay=*=1;|stake=some", LAB_FLAW_BAD_AMOUNT, "stake", "some" },
    { "bag=a,b|pay=a=1;b=2;a=3;", LAB_FLAW_PAY_TWICE, "pay" },
    { "bag=a,b|pay=*=1;*=2;", LAB_FLAW_PAY_TWICE, "pay" },
    { "bag=a,b|pay=a=1;", LAB_FLAW_PAY_MISSING, "pay", "b" },
    { "bag=a,b:0|pay=a=1;", LAB_FLAW_NONE },
    { "bag=1,2|draws=2|record=mean|pay=1=0;2=0;", LAB_FLAW_PAY_MISSING, "pay", "3/2" },
    { "bag=a,b|until=got:a|record=draws|pay=1=1;", LAB_FLAW_PAY_NEEDS_REST, "pay" },
    { "bag=a,b|stake=1", LAB_FLAW_STAKE_ALONE, "stake" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabSetup) setup = make_setup (cases[i].keys);
      LabFlaw flaw = { 0 };
      g_autoptr (LabExperiment) experiment =
          lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (setup), &flaw);

      g_test_message ("%s", cases[i].keys);
      if (experiment != NULL)
        {
          g_autoptr (LabQuestion) question =
              lab_experiment_setup_dup_question (LAB_EXPERIMENT_SETUP (setup), experiment, &flaw);

          g_assert_true (question == NULL || flaw.code == LAB_FLAW_NONE);
        }
      g_assert_cmpint (flaw.code, ==, cases[i].code);
      if (cases[i].key != NULL)
        g_assert_cmpstr (flaw.key, ==, cases[i].key);
      if (cases[i].text != NULL)
        g_assert_cmpstr (flaw.text, ==, cases[i].text);
    }
}

static LabFlawCode
read_key (const char *keys, const char *key, const char *text)
{
  g_autoptr (LabSetup) setup = make_setup (keys);
  LabFlaw flaw = { 0 };

  lab_experiment_setup_read (LAB_EXPERIMENT_SETUP (setup), key, text, &flaw);
  return flaw.code;
}

static void
test_link_flaws (void)
{
  g_autoptr (GString) keys = g_string_new ("bag=1..10000|draws=2|record=last|next=");
  g_autoptr (LabSetup) setup = NULL;
  LabFlaw flaw;

  g_assert_cmpint (read_key ("bag=a|and=b;", "next", "a=b"), ==, LAB_FLAW_MIXED_LINKS);
  g_assert_cmpint (read_key ("bag=a|then=a=b;", "and", "b"), ==, LAB_FLAW_MIXED_LINKS);
  g_assert_cmpint (read_key ("bag=a|and=a;a;a;a;a;a;a;a;", "and", "a"), ==, LAB_FLAW_NONE);
  g_assert_cmpint (read_key ("bag=a|and=a;a;a;a;a;a;a;a;a;", "and", "a"), ==,
                   LAB_FLAW_TOO_MANY_OBJECTS);
  g_assert_cmpint (read_key ("bag=a", "pass-on", ""), ==, LAB_FLAW_NOTHING_TO_PASS);
  g_assert_cmpint (read_key ("bag=a|next=a=a;", "pass-on", ""), ==, LAB_FLAW_NOTHING_TO_PASS);

  /* With the first, these are 101 bags of 10,000 kinds. */
  for (int result = 1; result <= 100; result++)
    g_string_append_printf (keys, "%d=%d;", result, result);
  setup = make_setup (keys->str);
  g_assert_null (lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (setup), &flaw));
  g_assert_cmpint (flaw.code, ==, LAB_FLAW_CHAIN_TOO_LARGE);
}

static void
assert_lines (GKeyFile *file, const char *keys)
{
  g_auto (GStrv) lines = g_strsplit (keys, "|", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) sides = g_strsplit (*line, "=", 2);
      g_autofree char *value = g_key_file_get_value (file, "e", sides[0], NULL);

      g_assert_cmpstr (value, ==, sides[1]);
    }
}

static void
test_round_trip (void)
{
  static const char *const cases[] = {
    "bag=1..4|and=1..6;1..8;|object-3=die|record=total|pay=7=5;*=-1;|stake=0.5|ask=between|"
    "target=3,5",
    "bag=r:3,b:2|and=r,b:4;|pass-on=true|keep-out=true|draws=2|record=share:r|ask=outside|"
    "target=0,1",
    "bag=s|next=s=s:0.8,r:0.2;*=s,r;|until=kinds:2|record=draws|ask=odd",
    "object=deck|bag=1..6|draws=3|record=median|ask=one-of|target=1,4,6|"
    "kept=Old;-1/1=0.25;3/2=0.75;",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabSetup) setup = make_setup (cases[i]);
      g_autofree char *text = lab_setup_to_text (setup);
      g_autoptr (LabSetup) read = lab_setup_from_text (&lab_experiment_setup_kind, text);
      g_autoptr (LabSetup) copy = lab_setup_copy (read);
      g_autoptr (GKeyFile) file = g_key_file_new ();

      lab_setup_encode (copy, file, "e");
      assert_lines (file, cases[i]);
      g_assert_true (lab_setup_has_same_trials (setup, copy));
    }
}

static void
test_same_trials (void)
{
  static const char *const others[] = { "and=1,3;|pay=*=1;", "and=1,2;|pay=*=2;",
                                        "and=1,2;|pay=*=1;|stake=1",
                                        "and=1,2;|pay=*=1;|pass-on=true" };
  g_autoptr (LabSetup) setup = make_setup ("bag=1,2|and=1,2;|pay=*=1;");
  g_autoptr (LabSetup) asking = make_setup ("bag=1,2|and=1,2;|pay=*=1;|ask=odd|kept=K;1=1;");

  g_assert_true (lab_setup_has_same_trials (setup, asking));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autofree char *keys = g_strconcat ("bag=1,2|", others[i], NULL);
      g_autoptr (LabSetup) other = make_setup (keys);

      g_assert_false (lab_setup_has_same_trials (setup, other));
    }
}

static GKeyFile *
make_file (const char *keys)
{
  GKeyFile *file = g_key_file_new ();
  g_autofree char *text = g_strconcat ("[e]\n", keys, NULL);

  g_assert_true (g_key_file_load_from_data (file, g_strdelimit (text, "|", '\n'), -1, 0, NULL));
  return file;
}

/* Gives the key that is refused. If there is none, all must be written back as they were. */
static const char *
pass_view (const char *lines)
{
  g_autoptr (GKeyFile) file = make_file (lines);
  g_autoptr (GKeyFile) written = g_key_file_new ();
  LabStepView view = lab_step_view_make (&lab_experiment_setup_kind);
  LabKeys keys = { file, "e" };
  LabStepView copy;

  lab_step_view_decode (&view, &lab_experiment_setup_kind, &keys);
  copy = lab_step_view_copy (&view);
  lab_step_view_clear (&view);
  lab_step_view_encode (&copy, &(LabKeys){ written, "e" });
  lab_step_view_clear (&copy);
  if (keys.bad_key == NULL)
    assert_lines (written, lines);
  return keys.bad_key;
}

static void
test_view (void)
{
  g_assert_null (pass_view ("form=decimals|events=even;multiple:3;one-of:1:2;|join=regions|"
                            "joined-regions=255|out-of=1000000000"));
  g_assert_null (pass_view ("form=percentages|events=hearts;king;|join=b-given-a"));
  g_assert_cmpstr (pass_view ("events=even;odd;prime;square;"), ==, "events");
  g_assert_cmpstr (pass_view ("form=roman"), ==, "form");
  g_assert_cmpstr (pass_view ("joined-regions=256"), ==, "joined-regions");
}

static LabKept *
keep (const char *keys)
{
  g_auto (Solved) solved = solve_setup (make_setup (keys), 0);

  return lab_kept_new ("Old", solved.findings.theory);
}

static void
test_kept (void)
{
  static const char *const bad[] = { "kept=K;",
                                     "kept=K;1;",
                                     "kept=K;x=0.5;",
                                     "kept=K;1=1.5;",
                                     "kept=K;1=-0.5;",
                                     "kept=K;1=nan;",
                                     "kept=K;1=0.5 x;",
                                     "kept=K;1=0.5;1=0.5;",
                                     "kept=K;2=0;1=1;",
                                     "kept=K;normal:1:0:1:last;",
                                     "kept=K;uniform:2:1:1:last;",
                                     "kept=K;normal:0:1:5:median;",
                                     "kept=K;normal:0:1:0:mean;" };
  g_autoptr (LabKept) flips = keep ("bag=H,T|draws=32|record=count:H");
  g_autoptr (LabKept) largest = keep ("bag=1..4000|record=total");

  /* No head has 1 way in 4,294,967,296, which is too rare to matter. One head has 32. */
  g_assert_cmpuint (flips->length, ==, 31);
  g_assert_cmpint (flips->values[0].number, ==, 1);
  assert_near (flips->chances[15], 601080390 / 4294967296.0, 1e-12);
  g_assert_cmpuint (largest->length, ==, 4000);
  g_assert_null (keep ("bag=1..4001|record=total"));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GKeyFile) file = make_file (bad[i]);
      LabKeys keys = { file, "e" };

      g_assert_null (lab_kept_decode (&keys));
      g_assert_cmpstr (keys.bad_key, ==, "kept");
    }
}

static GArray *
make_rows (const char *weights)
{
  g_auto (GStrv) texts = g_strsplit (weights, " ", -1);
  GArray *rows = lab_contents_dup_rows (NULL);

  for (char **text = texts; *text != NULL; text++)
    lab_bag_rows_add (rows, "kind", *text);
  return rows;
}

static void
test_rest (void)
{
  static const struct
  {
    const char *before;
    guint edited;
    const char *after; /* NULL if nothing changes */
  } cases[] = {
    { "0.35 1", 0, "0.35 0.65" },
    { "1 7/20", 1, "13/20 7/20" },
    { "12.5% 1", 0, "12.5% 87.5%" },
    { "30% 1", 0, "30% 70%" },
    { "0.2 0.3 9", 1, "0.2 0.3 0.5" },
    { "0.5 0.5 9", 0, "0.5 0.5 0" },
    { "0.5 1/3 9", 0, "0.5 1/3 1/6" },
    { "0.2 0.3 0.1", 2 },
    { "0.6 0.7 0.1", 0 },
    { "0.2 3 1", 0 },
    { "0.2 x 1", 0 },
    { "1 1", 0 },
    { "0 1", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) rows = make_rows (cases[i].before);
      g_auto (GStrv) wanted =
          g_strsplit (cases[i].after != NULL ? cases[i].after : cases[i].before, " ", -1);

      g_assert_cmpint (lab_shares_give_rest (rows, cases[i].edited), ==, cases[i].after != NULL);
      for (guint row = 0; row < rows->len; row++)
        g_assert_cmpstr (lab_bag_rows_get (rows, row)->weight, ==, wanted[row]);
    }
}

static double
find_missing (const char *weights)
{
  g_autoptr (GArray) rows = make_rows (weights);

  return lab_shares_find_missing (rows);
}

static LabShareForm
find_form (const char *keys)
{
  g_autoptr (LabSetup) setup = make_setup (keys);

  return lab_shares_find_form (LAB_EXPERIMENT_SETUP (setup));
}

static void
test_shares (void)
{
  g_assert_cmpfloat (find_missing ("0.5 1/4"), ==, 0.25);
  g_assert_cmpfloat (find_missing ("0.5 0.75"), ==, -0.25);
  g_assert_cmpfloat (find_missing ("0.1 0.2 0.7"), ==, 0);
  g_assert_cmpfloat (find_missing ("3 0 2"), ==, 0);
  g_assert_cmpfloat (find_missing ("10% 20%"), ==, 0);
  g_assert_cmpfloat (find_missing ("0.5 x"), ==, 0);
  g_assert_cmpint (find_form ("bag=1.5:1/3,2.5:2/3"), ==, LAB_SHARES_AS_FRACTIONS);
  g_assert_cmpint (find_form ("bag=a,b|next=a=a,b;b=a:0.5,b:0.5;"), ==, LAB_SHARES_AS_DECIMALS);
  g_assert_cmpint (find_form ("bag=a:2.5%,b:97.5%|and=a:0.5,b:0.5;"), ==,
                   LAB_SHARES_AS_PERCENTAGES);
}

static void
test_count_table (void)
{
  LabCountTable table = { { "x", "", "y", "x" },
                          { "p", "q", "", "x" },
                          { { 3, 5, 0, 2 }, { 0 }, { 4, 0, 0, 6 } } };
  g_autoptr (LabSetup) setup = make_setup ("bag=1..6|draws=3|record=total|pay=*=1;|target=1");

  g_assert_cmpuint (lab_count_table_add_up (&table), ==, 20);
  g_assert_true (lab_count_table_has_names (&table));
  lab_count_table_apply (&table, LAB_EXPERIMENT_SETUP (setup));
  assert_key (setup, "bag", "x:10,y:10");
  assert_key (setup, "then", "x=p:3,q:5,x:2;y=p:4,q:0,x:6;");
  assert_key (setup, "draws", "1");
  assert_key (setup, "pay", "");
  assert_key (setup, "target", "");

  table.counts[3][0] = 1;
  g_assert_false (lab_count_table_has_names (&table));
  table.rows[3] = "z";
  g_assert_true (lab_count_table_has_names (&table));
  table.counts[0][2] = 1;
  g_assert_false (lab_count_table_has_names (&table));
}

static void
test_stages (void)
{
  g_autoptr (LabSetup) base = make_setup ("bag=1..6|pay=6=5;*=1;|target=5");
  LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (base);

  lab_edit_add_stage (setup);
  assert_key (base, "and", "1..6;");
  assert_key (base, "record", "total");
  assert_key (base, "pay", "*=0;");
  assert_key (base, "target", "");
  g_assert_true (lab_edit_offers_link (setup, LAB_LINK_CHAIN));
  g_assert_true (lab_edit_offers_link (setup, LAB_LINK_PASSES));
  g_assert_true (lab_edit_offers_draws (setup, 0));
  g_assert_false (lab_edit_offers_draws (setup, 1));

  lab_edit_set_stage (setup, 1, LAB_OBJECT_DIE, lab_contents_parse ("1..4"));
  g_assert_false (lab_edit_offers_link (setup, LAB_LINK_PASSES));
  lab_edit_add_stage (setup);
  assert_key (base, "and", "1..4;1..4;");
  g_assert_false (lab_edit_offers_link (setup, LAB_LINK_CHAIN));
  lab_edit_set_stage (setup, 2, LAB_OBJECT_SPINNER, lab_contents_parse ("1..8"));
  lab_edit_remove_stage (setup, 1);
  assert_key (base, "and", "1..8;");
  assert_key (base, "second-object", "spinner");
  while (lab_edit_can_add_stage (setup))
    lab_edit_add_stage (setup);
  g_assert_cmpuint (setup->n_stages, ==, 10);
}

static void
test_links (void)
{
  g_autoptr (LabSetup) base = make_setup ("bag=a,b|and=b,c;|second-object=bag");
  LabExperimentSetup *setup = LAB_EXPERIMENT_SETUP (base);
  g_auto (GStrv) pickers = NULL;
  g_auto (GStrv) kinds = NULL;

  lab_edit_set_link (setup, LAB_LINK_PASSES);
  assert_key (base, "pass-on", "true");
  assert_key (base, "keep-out", "true");

  lab_edit_set_link (setup, LAB_LINK_CHAIN);
  assert_key (base, "next", "*=b,c;");
  assert_key (base, "draws", "2");
  assert_key (base, "keep-out", "false");
  g_assert_false (lab_edit_can_add_stage (setup));
  lab_edit_set_draws (setup, 1, 2);
  assert_key (base, "draws", "3");
  pickers = lab_edit_list_pickers (setup);
  g_assert_cmpstrv (pickers, ((const char *[]){ "a", "b", "c", NULL }));

  lab_edit_set_link (setup, LAB_LINK_PICKS);
  assert_key (base, "then", "*=b,c;");
  assert_key (base, "draws", "1");
  kinds = lab_edit_list_kinds (setup);
  g_assert_cmpstrv (kinds, ((const char *[]){ "b", "c", NULL }));

  lab_edit_set_rule (setup, LAB_RULE_KINDS);
  assert_key (base, "until", "kinds:2");
  lab_edit_set_link (setup, LAB_LINK_BESIDE);
  assert_key (base, "and", "b,c;");
  assert_key (base, "until", "");
}

/* Keeping out belongs to the bag that is picked, and goes with it. */
static void
test_removing (void)
{
  g_autoptr (LabSetup) picking = make_setup ("bag=a,b|then=*=c,d;|keep-out=true");
  g_autoptr (LabSetup) beside = make_setup ("bag=a,b|and=c,d;|keep-out=true");

  lab_edit_remove_stage (LAB_EXPERIMENT_SETUP (picking), 1);
  lab_edit_remove_stage (LAB_EXPERIMENT_SETUP (beside), 1);
  assert_key (picking, "keep-out", "false");
  assert_key (beside, "keep-out", "true");
}

static void
test_renaming (void)
{
  g_autoptr (LabSetup) paid = make_setup ("bag=z,b|next=a=z,b;b=b;|draws=2|pay=a,b=3;*=0;");
  g_autoptr (LabSetup) asked = make_setup ("bag=z,b|ask=one-of|target=b,a");

  lab_edit_follow_name (LAB_EXPERIMENT_SETUP (paid), 0, "a", "z");
  assert_key (paid, "next", "z=z,b;b=b;");
  assert_key (paid, "pay", "z,b=3;*=0;");
  lab_edit_follow_name (LAB_EXPERIMENT_SETUP (asked), 0, "a", "z");
  assert_key (asked, "target", "b,z");
}

static void
pay (LabSetup *setup, gsize row, const char *amount, const char *expected)
{
  g_autoptr (LabExperiment) experiment =
      lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (setup), &(LabFlaw){ 0 });

  lab_edit_set_payoff (LAB_EXPERIMENT_SETUP (setup), experiment, row, amount);
  assert_key (setup, "pay", expected);
}

static void
test_payoffs (void)
{
  g_autoptr (LabSetup) setup = make_setup ("bag=1,2|draws=2|record=mean|ask=at-least|target=2");
  g_autoptr (LabSetup) full = make_setup ("bag=a,b|pay=a=1;b=2;|stake=1");

  lab_edit_set_has_payoffs (LAB_EXPERIMENT_SETUP (setup), TRUE);
  assert_key (setup, "target", "");
  pay (setup, 1, "5", "*=0;3/2=5;");
  pay (setup, 1, "7", "*=0;3/2=7;");
  pay (setup, 3, "-1", "3/2=7;*=-1;");
  pay (setup, 1, "", "*=-1;");
  pay (setup, 3, "", "*=0;");
  pay (full, 0, "", "b=2;*=0;");
  lab_edit_set_has_payoffs (LAB_EXPERIMENT_SETUP (full), FALSE);
  assert_key (full, "pay", "");
  assert_key (full, "stake", "");
}

static void
test_asks (void)
{
  static const struct
  {
    LabAsk ask;
    const char *target;
  } steps[] = { { LAB_ASK_OUTSIDE, "2,4" }, { LAB_ASK_ONE_OF, "2,4" }, { LAB_ASK_AT_MOST, "2" },
                { LAB_ASK_BETWEEN, "2,2" }, { LAB_ASK_EVEN, "" },      { LAB_ASK_BETWEEN, "" } };
  g_autoptr (LabSetup) setup = make_setup ("bag=1..6|ask=one-of|target=2,4,6");

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      lab_edit_set_ask (LAB_EXPERIMENT_SETUP (setup), steps[i].ask);
      g_assert_cmpint (LAB_EXPERIMENT_SETUP (setup)->ask, ==, steps[i].ask);
      assert_key (setup, "target", steps[i].target);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing/flaws", test_flaws);
  g_test_add_func ("/editing/link-flaws", test_link_flaws);
  g_test_add_func ("/editing/round-trip", test_round_trip);
  g_test_add_func ("/editing/same-trials", test_same_trials);
  g_test_add_func ("/editing/view", test_view);
  g_test_add_func ("/editing/kept", test_kept);
  g_test_add_func ("/editing/rest", test_rest);
  g_test_add_func ("/editing/shares", test_shares);
  g_test_add_func ("/editing/count-table", test_count_table);
  g_test_add_func ("/editing/stages", test_stages);
  g_test_add_func ("/editing/links", test_links);
  g_test_add_func ("/editing/removing", test_removing);
  g_test_add_func ("/editing/renaming", test_renaming);
  g_test_add_func ("/editing/payoffs", test_payoffs);
  g_test_add_func ("/editing/asks", test_asks);
  return g_test_run ();
}
