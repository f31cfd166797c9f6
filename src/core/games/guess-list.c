#include "core/games/guess-list.h"

struct LabGuessList
{
  GArray *guesses;
};

LabGuessList *
lab_guess_list_new (void)
{
  LabGuessList *list = g_new (LabGuessList, 1);

  list->guesses = g_array_new (FALSE, FALSE, sizeof (int));
  return list;
}

void
lab_guess_list_free (LabGuessList *list)
{
  g_array_unref (list->guesses);
  g_free (list);
}

void
lab_guess_list_add (LabGuessList *list, int guess)
{
  g_array_append_val (list->guesses, guess);
}

gboolean
lab_guess_list_contains (const LabGuessList *list, int number)
{
  for (guint i = 0; i < list->guesses->len; i++)
    if (lab_guess_list_get (list, i) == number)
      return TRUE;
  return FALSE;
}

guint
lab_guess_list_get_length (const LabGuessList *list)
{
  return list->guesses->len;
}

int
lab_guess_list_get (const LabGuessList *list, guint index)
{
  return g_array_index (list->guesses, int, index);
}
