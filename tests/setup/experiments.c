/* Classic answers, bad input, the stream of trials, and changes to a set-up. */

#include "support/experiments.h"
#include "core/exact/big.h"
#include "setup/experiment/column.h"
#include "setup/experiment/edit.h"

static void
test_classics (void)
{
  /* Each was worked out by merging states and by a formula of its own. Without a target it is a
   * mean. */
  static const char *const cases[][2] = {
    { "bag=H,T|draws=2|record=count:H|target=1", "1/2" },
    { "bag=H,T|draws=20|record=count:H|ask=at-least|target=15", "5425/262144" },
    { "bag=red:3,blue:2,green:1|draws=2|record=order|target=red,blue", "1/6" },
    { "bag=red:3,blue:2|keep-out=true|draws=2|record=count:red|target=2", "3/10" },
    { "bag=1..6|draws=3|record=total|target=10", "1/8" },
    { "bag=66:1,other:35|draws=24|record=count:66|ask=at-least|target=1",
      "11033126465283976852912127963392284191/22452257707354557240087211123792674816" },
    { "bag=L:1,R:1|draws=12|record=count:R|target=6", "231/1024" },
    { "bag=heart:13,club:13,spade:13,diamond:13|keep-out=true|draws=5|record=count:heart|target=2",
      "9139/33320" },
    { "bag=mine:6,other:43|keep-out=true|draws=6|record=count:mine|target=3", "8815/499422" },
    { "bag=milk:4,tea:4|keep-out=true|draws=4|record=count:milk|target=4", "1/70" },
    { "bag=1..365|draws=23|record=kinds|ask=at-most|target=22",
      "38093904702297390785243708291056390518886454060947061/"
      "75091883268515350125426207425223147563269805908203125" },
    { "bag=1..365|draws=30|record=most|ask=at-least|target=3",
      "5065935113536571162113381934319012381196675420477652868177934191821/"
      "177562063359760546014864284485308935307198621126142513751983642578125" },
    { "bag=H,T|draws=20|record=streak|ask=at-least|target=5", "240335/524288" },
    { "bag=1..10|keep-out=true|draws=10|record=place|target=0", "16481/44800" },
    { "bag=1..6|draws=10|record=mean|ask=at-least|target=4", "4131215/20155392" },
    { "bag=1..50|keep-out=true|draws=5|record=highest", "85/2" },
    { "bag=1:18,-1:19|draws=10|record=total", "-10/37" },
    { "bag=1:1,-1:1|draws=10|record=total|target=0", "63/256" },
    { "bag=1..6|until=got:6|record=draws", "6" },
    { "bag=A:2,other:3|until=got:A|record=draws|ask=at-least|target=4", "27/125" },
    { "bag=1..6|until=all|record=draws", "147/10" },
    { "bag=1..6|until=all|record=draws|ask=at-most|target=10", "38045/139968" },
    { "bag=H,T|until=pattern:H,T,H|record=draws", "10" },
    { "bag=1:1,-1:1|until=total:-3:7|record=total|target=7", "3/10" },
    { "bag=1:18,-1:19|until=total:-5:5|record=total|target=5", "1889568/4365667" },
    /* By hand */
    { "bag=only|draws=3|target=only,only,only", "1" },
    { "bag=a:0,b:2|target=a", "0" },
    { "bag=a:1/3,b:1/3,c:1/3|target=c", "1/3" },
    { "bag=win:5%,lose:95%|target=win", "1/20" },
    { "bag=a,b,a|target=a", "2/3" },
    { "bag=1..4|keep-out=true|draws=4|record=total|target=10", "1" },
    { "bag=H,T|until=pattern:H,H,T|target=H,H,H,T", "1/16" },
    { "bag=H,T|until=pattern:H,H,T|record=draws", "8" },
    { "bag=2.5,3.75|draws=2|record=mean", "25/8" },
    { "bag=1..6|until=got:6:3|record=total", "63" },
    { "bag=1..6|until=got:6|record=draws|target=20|ask=at-least",
      "19073486328125/609359740010496" },
    { "bag=H,T|until=got:H|record=draws|target=41", "1/2199023255552" },
    { "bag=1:2,-1:1|until=total::5|record=draws", "15" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i][0]), 0);
      g_autofree char *text = NULL;
      mpq_t answer;

      mpq_init (answer);
      mpq_set (answer, solved.findings.theory->mean);
      g_assert_true (
          solved.findings.question != NULL
              ? lab_theory_find_chance (solved.findings.theory, solved.findings.question, answer)
                    == LAB_KNOWN_EXACTLY
              : solved.findings.theory->has_mean);
      text = lab_big_dup_text (answer);
      g_assert_cmpstr (text, ==, cases[i][1]);
      mpq_clear (answer);
    }
}

static void
test_flaws (void)
{
  static const struct
  {
    const char *keys;
    LabFlawCode code;
    const char *key;
  } cases[] = {
    { "bag=", LAB_FLAW_EMPTY_BAG, "bag" },
    { "bag=a:0,b:0", LAB_FLAW_EMPTY_BAG, "bag" },
    { "bag=a:-1,b:2", LAB_FLAW_NEGATIVE_WEIGHT, "bag" },
    { "bag=a:60%,b:60%", LAB_FLAW_PERCENT_SUM, "bag" },
    { "bag=a:60%,b:40", LAB_FLAW_SOME_PERCENT, "bag" },
    { "bag=a:x", LAB_FLAW_BAD_WEIGHT, "bag" },
    { "bag=a,,b", LAB_FLAW_NO_NAME, "bag" },
    { "bag=6..1", LAB_FLAW_FALLING_RANGE, "bag" },
    { "bag=1..10001", LAB_FLAW_TOO_MANY_KINDS, "bag" },
    { "bag=1..999999999999", LAB_FLAW_TOO_MANY_KINDS, "bag" },
    { "bag=a:0.5,b:0.5|keep-out=true", LAB_FLAW_NOT_COUNTS, "keep-out" },
    { "bag=a:3,b:2|keep-out=true|draws=6", LAB_FLAW_TOO_MANY_DRAWS, "draws" },
    { "bag=a,b|record=total", LAB_FLAW_NOT_NUMBERS, "record" },
    { "bag=a,b|record=count:c", LAB_FLAW_UNKNOWN_KIND, "record" },
    { "bag=a,b|record=streak:c", LAB_FLAW_UNKNOWN_KIND, "record" },
    { "bag=a,b|until=got:c", LAB_FLAW_UNKNOWN_KIND, "until" },
    { "bag=a:0,b|until=got:a", LAB_FLAW_ABSENT_KIND, "until" },
    { "bag=1,-1|until=total::5", LAB_FLAW_NEVER_ENDS, "until" },
    { "bag=0|until=total:-1:1", LAB_FLAW_NEVER_ENDS, "until" },
    { "bag=1,-1|until=total:5:5", LAB_FLAW_BAD_LIMITS, "until" },
    { "bag=a:1,b:1000000000|until=got:a", LAB_FLAW_TOO_LONG, "until" },
    { "bag=a,b|then=a=x", LAB_FLAW_THEN_MISSING, "then" },
    { "bag=a|then=a=x;a=y", LAB_FLAW_THEN_TWICE, "then" },
    { "bag=a|then=*=x;*=y", LAB_FLAW_THEN_TWICE, "then" },
    { "bag=a|then=a=x;b=y", LAB_FLAW_UNKNOWN_KIND, "then" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabSetup) setup = make_setup (cases[i].keys);
      LabFlaw flaw;

      g_test_message ("%s", cases[i].keys);
      g_assert_null (lab_experiment_setup_build (LAB_EXPERIMENT_SETUP (setup), &flaw));
      g_assert_cmpint (flaw.code, ==, cases[i].code);
      g_assert_cmpstr (flaw.key, ==, cases[i].key);
    }
}

static void
test_bad_words (void)
{
  static const struct
  {
    const char *key;
    const char *text;
    LabFlawCode code;
  } cases[] = {
    { "until", "", LAB_FLAW_BAD_RULE },
    { "until", "draws", LAB_FLAW_BAD_RULE },
    { "until", "got", LAB_FLAW_BAD_RULE },
    { "until", "got:a,b", LAB_FLAW_BAD_RULE },
    { "until", "got:a:2:3", LAB_FLAW_BAD_RULE },
    { "until", "got:a:0", LAB_FLAW_BAD_TIMES },
    { "until", "got:a:10001", LAB_FLAW_BAD_TIMES },
    { "until", "pattern:a,b:2", LAB_FLAW_BAD_RULE },
    { "until", "all:a", LAB_FLAW_BAD_RULE },
    { "until", "total:5", LAB_FLAW_BAD_RULE },
    { "record", "mode", LAB_FLAW_BAD_MEASURE },
    { "record", "count", LAB_FLAW_BAD_MEASURE },
    { "record", "total:a", LAB_FLAW_BAD_MEASURE },
    { "record", "streak:a,b", LAB_FLAW_BAD_MEASURE },
    { "then", "a", LAB_FLAW_BAD_THEN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabSetup) setup = make_setup ("bag=a,b");
      LabFlaw flaw;

      g_test_message ("%s", cases[i].text);
      g_assert_false (lab_experiment_setup_read (LAB_EXPERIMENT_SETUP (setup), cases[i].key,
                                                 cases[i].text, &flaw));
      g_assert_cmpint (flaw.code, ==, cases[i].code);
      g_assert_cmpstr (flaw.key, ==, cases[i].key);
    }
}

static void
test_marks (void)
{
  static const char *const cases[][2] = {
    { "record=count:2,3", "0110110" }, { "record=total", "0000000" },
    { "record=last", "0000001" },      { "record=highest", "0000001" },
    { "record=lowest", "1001000" },    { "record=kinds", "1101110" },
    { "record=most", "0100110" },      { "record=streak", "0000110" },
    { "record=streak:1", "1000000" },  { "record=place", "1110000" },
  };
  guint16 draws[] = { 0, 1, 2, 0, 1, 1, 3 };
  guint32 tally[4] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *keys = g_strconcat ("bag=1..4|draws=7|", cases[i][0], NULL);
      g_autoptr (LabExperiment) experiment = make_experiment (keys);
      LabTrial trial = { 7, draws,
                         lab_measure_take (experiment, experiment->last->bags, draws, 7, tally) };
      g_autofree guint8 *marks = lab_trial_dup_marks (&trial, experiment);
      char text[8] = "";

      for (gsize draw = 0; draw < trial.length; draw++)
        text[draw] = marks[draw] ? '1' : '0';
      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

/* The trials of a seed are a promise. These cover each way in which draws are made, and their
 * sums come from the Python in docs/methods.md. */
static void
test_pinned_trials (void)
{
  static const char *const cases[][2] = {
    { "bag=H,T|draws=600|record=last", "346b0a461daf3ac276c5a43368b3be79" },
    { "bag=1..6|until=all|record=draws", "39ad79d49729d8aadac1debbe6f631b8" },
    { "bag=a:30,b:0,c:12|draws=9|record=last", "96541773d14ba9cb8ed8ae1bf828fbf4" },
    { "bag=1..365|draws=60|record=last", "795f998c9cc71852d2c2785c7672204e" },
    { "bag=1..13:4|keep-out=true|draws=52|record=last", "b52ea560f75257b6b3f8db4f091c5933" },
    { "bag=1..200|keep-out=true|draws=90|record=last", "f81cc001b59856b99c65150873a33a7d" },
    { "bag=a:3000000001,b:2000000000|draws=5", "b69a7b15ffacfcc93604f0069a24d8e1" },
    { "bag=a:100000001,b:100000000|keep-out=true|draws=5", "00f1a954f6e914e082d040d71c7555d0" },
    { "bag=x:2,y:4|then=x=1..6;y=1,2|draws=3", "bc6dfe91d1ecf909f4050702415bfbd5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Solved) solved = solve_setup (make_setup (cases[i][0]), 0);
      g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

      for (guint64 index = 0; index < 300; index++)
        {
          g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (
              solved.findings.run, index < 200 ? index : index * 3000000000);
          g_autofree char *name = lab_order_dup_name (&solved.experiment->kinds,
                                                      trial->draws + solved.experiment->n_picks,
                                                      trial->length - solved.experiment->n_picks);

          g_checksum_update (sum, (guchar *) name, -1);
        }
      g_assert_cmpstr (g_checksum_get_string (sum), ==, cases[i][1]);
    }
}

static void
assert_keys (const LabSetup *setup, const char *keys)
{
  g_autoptr (LabSetup) wanted = make_setup (keys);
  g_autofree char *text = lab_setup_to_text (setup);
  g_autofree char *wanted_text = lab_setup_to_text (wanted);

  g_assert_cmpstr (text, ==, wanted_text);
}

static void
test_renaming (void)
{
  g_autoptr (LabSetup) one = make_setup ("bag=K,T|until=pattern:H,T,H|record=order|target=T,H");
  g_autoptr (LabSetup) two = make_setup ("bag=z,y|then=x=H;y=T,x|record=count:x");
  g_autoptr (LabSetup) merged = make_setup ("bag=y,y|then=x=H;y=T");

  lab_edit_follow_name (LAB_EXPERIMENT_SETUP (one), 0, "H", "K");
  assert_keys (one, "bag=K,T|until=pattern:K,T,K|record=order|target=T,K");
  lab_edit_follow_name (LAB_EXPERIMENT_SETUP (two), 0, "x", "z");
  assert_keys (two, "bag=z,y|then=z=H;y=T,x|record=count:x");
  lab_edit_follow_name (LAB_EXPERIMENT_SETUP (merged), 0, "x", "y");
  assert_keys (merged, "bag=y,y|then=y=H");
}

static void
test_shared_bag (void)
{
  g_autoptr (LabSetup) setup = make_setup ("bag=a,b,c|then=a,b=H;*=T");
  LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);

  g_assert_cmpstr (lab_edit_get_bag (self, 1, "b")->text, ==, "H");
  g_assert_cmpstr (lab_edit_get_bag (self, 1, "c")->text, ==, "T");
  lab_edit_take_bag (self, 1, "b", lab_contents_parse ("X"));
  lab_edit_take_bag (self, 1, "c", lab_contents_parse ("Y"));
  assert_keys (setup, "bag=a,b,c|then=a=H;*=T;b=X;c=Y");
}

static void
test_offers (void)
{
  static const char *const cases[][2] = {
    { "bag=H,T", "order count" },
    { "bag=1..6", "order count total" },
    { "bag=H,T|draws=3", "order last count kinds most streak streak place share" },
    { "bag=1..6|until=all", "order last count total mean highest lowest kinds most streak streak "
                            "draws range median share" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabSetup) setup = make_setup (cases[i][0]);
      g_auto (GStrv) kinds = lab_edit_list_kinds (LAB_EXPERIMENT_SETUP (setup));
      g_autoptr (GString) words = g_string_new (NULL);

      for (LabMeasureId id = 0; id < LAB_MEASURE_DIFFERENCE; id++)
        if (lab_edit_offers_measure (LAB_EXPERIMENT_SETUP (setup), kinds, id))
          g_string_append_printf (words, " %s", lab_measure_get (id)->word);
      g_assert_cmpstr (words->str + 1, ==, cases[i][1]);
    }
}

static void
test_fitting (void)
{
  static const char *const cases[][2] = {
    { "bag=1..6|draws=20|record=count:H", "bag=1..6|draws=20|record=count:1" },
    { "bag=a,b|until=total:1:5|record=mean", "bag=a,b" },
    { "bag=a,b|until=pattern:H,T|record=draws", "bag=a,b|until=got:a|record=draws" },
    { "bag=a,b|keep-out=true|draws=5", "bag=a,b|keep-out=true|draws=2" },
    { "bag=a,b|then=H=x,y;T=z", "bag=a,b|then=*=z" },
    { "bag=a:-1", "bag=a:-1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabSetup) setup = make_setup (cases[i][0]);

      lab_edit_fit (LAB_EXPERIMENT_SETUP (setup));
      assert_keys (setup, cases[i][1]);
    }
}

static void
test_pasting (void)
{
  static const char *const cases[][3] = {
    { "red\r\nBlue\r\n\r\nRED \r\n", "red:2,Blue:1" },
    { "Height\n152\n149\n152\n", "149:1,152:2", "Height" },
    { "3, 1, 3", "1:1,3:2" },
    { "3\t1\t3\n", "1:1,3:2" },
    { "light blue\ndark blue", "light blue:1,dark blue:1" },
    { "a:b\n=1+1", "a\\:b:1,\\=1+1:1" },
    { "Ann\t7\nBo\t5", NULL },
    { " \n", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (LabPastedBag) pasted = lab_pasted_bag_read (cases[i][0]);

      g_assert_cmpstr (pasted.bag != NULL ? pasted.bag->text : NULL, ==, cases[i][1]);
      g_assert_cmpstr (pasted.title, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/experiments/bad-words", test_bad_words);
  g_test_add_func ("/experiments/marks", test_marks);
  g_test_add_func ("/experiments/shared-bag", test_shared_bag);
  g_test_add_func ("/experiments/offers", test_offers);
  g_test_add_func ("/experiments/classics", test_classics);
  g_test_add_func ("/experiments/flaws", test_flaws);
  g_test_add_func ("/experiments/pinned-trials", test_pinned_trials);
  g_test_add_func ("/experiments/renaming", test_renaming);
  g_test_add_func ("/experiments/fitting", test_fitting);
  g_test_add_func ("/experiments/pasting", test_pasting);
  return g_test_run ();
}
