#include "ui/pages.h"

#include <glib/gi18n.h>

#include "ui/pages/dice-page.h"
#include "ui/pages/pair-page.h"

const LabPageInfo lab_pages[] = {
  {
      "dice",
      N_("Experiments"),
          N_("Dice"), lab_dice_page_get_type,
              N_("Roll one die, from once to a trillion times. The blue bars show what happened, and the orange line shows what theory expects. The same seed always gives the same rolls."),
                  N_("Turn on Hide Expected and ask how often a six will come up in 60 rolls. Roll, compare the guesses, then press Play and watch the bars settle."),
              },
              /* Translators: The page about rolling two dice. */
              {
                  "pair",
                  N_("Experiments"),
                      N_("Pair"), lab_pair_page_get_type,
                          N_("Roll two dice and count totals, doubles and streaks. Boxcars are the two highest faces, and snake eyes are two ones. A roll is consecutive when the roll before it was the same event."),
                              N_("Let everyone bet on a total from 2 to 12, then roll 100 times. Use the grid of all pairs to explain why 7 usually wins."),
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
