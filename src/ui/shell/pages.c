#include "ui/shell/pages.h"

#include <glib/gi18n.h>

#include "ui/pages/activities/activities-page.h"
#include "ui/pages/experiment/experiment-page.h"
#include "ui/pages/fair/fair-page.h"
#include "ui/pages/games/guess-page.h"
#include "ui/pages/games/rps-page.h"
#include "ui/pages/odds/odds-page.h"
#include "ui/pages/run/dice-page.h"
#include "ui/pages/run/pair-page.h"
#include "ui/pages/warmups/warmups-page.h"

const LabPageInfo lab_pages[] = {
  {
      "dice",
      N_ ("Experiments"),
      N_ ("Dice"),
      lab_dice_page_get_type,
      N_ ("Roll one die, from once to a trillion times. The blue bars show what happened, and the "
          "orange line shows what theory expects. The same seed always gives the same rolls."),
      N_ ("Turn on Hide Expected and ask how often a six will come up in 60 rolls. Roll, compare "
          "the guesses, then press Play and watch the bars settle."),
  },
  /* Translators: The page about rolling two dice. */
  {
      "pair",
      N_ ("Experiments"),
      N_ ("Pair"),
      lab_pair_page_get_type,
      N_ ("Roll two dice and count totals, doubles and streaks. Boxcars are both dice on their "
          "highest face, "
          "and snake eyes are two ones. A roll is consecutive when the roll before it was the same "
          "event."),
      N_ ("Let everyone bet on a total from 2 to 12, then roll 100 times. Open All pairs and count "
          "the squares of each total, to explain why 7 is the best bet."),
  },
  {
      "experiment",
      N_ ("Experiments"),
      N_ ("Experiment"),
      lab_experiment_page_get_type,
      N_ ("Pick a coin, a die, a spinner, a bag or cards, say when a trial stops and what it "
          "records, and run it. Blue is what happened, and orange is the exact theory. Click a bar "
          "to ask about it, or a dot to see that trial. Tree, Table and Venn show where the theory "
          "comes from."),
      N_ ("Open Activities and let the class predict before anyone presses Run Once. Or choose "
          "Mystery, make up a bag, and guess what is in it from the draws."),
  },
  /* Translators: The page that works out the probabilities of dice
       expressions. */
  {
      "odds",
      N_ ("Experiments"),
      N_ ("Odds"),
      lab_odds_page_get_type,
      N_ ("Type dice the way players write them, such as 3d6+2, and see the exact chance of every "
          "total. Click a bar to ask about it. Roll rolls once, and Simulate lays many real rolls "
          "over the exact chances."),
      N_ ("Compare 2d6 with d12. Which is more likely to reach 7? Which to reach 11? Predict "
          "first, then check with At least."),
  },
  {
      "fair",
      N_ ("Experiments"),
      N_ ("Fair Die?"),
      lab_fair_page_get_type,
      N_ ("Enter or import real results, choose what to test them against, and press Test. The "
          "verdict says whether that model would often be this far off. No test can prove a die "
          "fair, but more rolls can find a smaller bias. Click a bar to follow that outcome under "
          "Groups and Settling."),
      N_ ("Let each group roll a die 60 times, and type their counts under Groups. Compare each "
          "group with the pool. Try it again with a home-made paper die."),
  },
  {
      "rps",
      N_ ("Games"),
      N_ ("Rock Paper Scissors"),
      lab_rps_page_get_type,
      N_ ("Play against the computer, which always chooses before you do. Fair plays at random. "
          "Learner looks for patterns in your earlier moves. The chart shows what you play after a "
          "win, a loss and a tie."),
      N_ ("Play 30 rounds against Learner while trying to be random. Then let a real die choose "
          "your moves for 30 more. Which went better?"),
  },
  /* Translators: The page of the
     number-guessing game. */
  {
      "guess",
      N_ ("Games"),
      N_ ("Guess"),
      lab_guess_page_get_type,
      N_ ("Find the secret number. Easy goes from 1 to 10 and gives no hints. Hard goes from 1 to "
          "100, says too high or too low, and gives you seven tries."),
      N_ ("Ask for a plan that wins every hard game. Play it, and compare your guesses with "
          "halving. Why are seven tries always enough?"),
  },
  {
      "warmups",
      N_ ("More"),
      N_ ("Warm-ups"),
      lab_warmups_page_get_type,
      N_ ("Three small things that a loop can do: draw random numbers, divide by subtracting again "
          "and again, and build patterns of stars."),
      N_ ("Draw numbers from 1 to 365, one for each pupil, as pretend birthdays. How soon does a "
          "number come up twice?"),
  },
  {
      "activities",
      N_ ("Lessons"),
      N_ ("Activities"),
      lab_activities_page_get_type,
      N_ ("Each activity is a small lesson with a question to predict first. Its pencil button "
          "edits it. A lesson of your own has steps from Dice, Pair, Experiment and Odds, and is "
          "saved as a file that opens with a double click."),
      N_ ("Open an activity and press Present. Collect the predictions, run the trials, and then "
          "show the answer. Print Worksheet in the main menu makes a sheet to fill in."),
  },
  { NULL },
};

const LabPageInfo *
lab_pages_find (const char *id)
{
  for (const LabPageInfo *page = lab_pages; page->id != NULL; page++)
    if (g_str_equal (page->id, id))
      return page;
  return NULL;
}

GStrv
lab_pages_dup_ids (void)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (const LabPageInfo *page = lab_pages; page->id != NULL; page++)
    g_strv_builder_add (ids, page->id);
  return g_strv_builder_end (ids);
}
