#include "setup/dice.h"
#include "setup/odds.h"

static void
test_round_trips (void)
{
  static const struct
  {
    const LabSetupKind *kind;
    const char *text;
  } cases[] = {
    { &lab_dice_setup_kind, "[dice]\nsides=1000\nface=3\ntrials=60\nseed=18446744073709551615\n" },
    { &lab_pair_setup_kind, "[pair]\nsides=4\ntrials=1\n" },
    { &lab_odds_setup_kind,
      "[odds]\nexpressions=2к6;\\s4d6kh3;\nask=at-most\ntarget=-3\ntrials=10\nseed=0\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LabSetup) setup = lab_setup_from_text (cases[i].kind, cases[i].text);
      g_autoptr (LabSetup) plain = lab_setup_new (cases[i].kind);
      g_autofree char *text = lab_setup_to_text (setup);

      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_null (lab_setup_check (plain));
      g_assert_false (plain->has_seed);
    }
}

static void
test_faults (void)
{
  static const struct
  {
    const LabSetupKind *kind;
    const char *lines;
    const char *key;
  } cases[] = {
    { &lab_dice_setup_kind, "sides=1", "sides" },
    { &lab_pair_setup_kind, "sides=101", "sides" },
    { &lab_dice_setup_kind, "sides=six", "sides" },
    { &lab_dice_setup_kind, "face=7", "face" },
    { &lab_dice_setup_kind, "seed=-1", "seed" },
    { &lab_dice_setup_kind, "seed=18446744073709551616", "seed" },
    { &lab_dice_setup_kind, "trials=1000000000001", "trials" },
    { &lab_odds_setup_kind, "expressions=", "expressions" },
    { &lab_odds_setup_kind, "expressions=2d", "expressions" },
    { &lab_odds_setup_kind, "expressions=1;2;3;4;5", "expressions" },
    { &lab_odds_setup_kind, "ask=about", "ask" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GKeyFile) file = g_key_file_new ();
      g_autofree char *text = g_strconcat ("[step]\n", cases[i].lines, NULL);
      const char *key;

      g_assert_true (g_key_file_load_from_data (file, text, -1, 0, NULL));
      g_assert_null (lab_setup_decode (cases[i].kind, file, "step", &key));
      g_assert_cmpstr (key, ==, cases[i].key);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/setups/round-trips", test_round_trips);
  g_test_add_func ("/setups/faults", test_faults);
  return g_test_run ();
}
