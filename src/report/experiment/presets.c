#include "report/experiment/presets.h"

#include <glib/gi18n.h>
#include <string.h>

#include "setup/spec.h"

/* The names of colours and suits are those of tokens.c. */
static const struct
{
  const char *name;
  const char *bag;
} objects[LAB_N_OBJECTS] = {
  [LAB_OBJECT_COIN] = { N_ ("Coin"), KIND_ ("Heads") "," KIND_ ("Tails") },
  [LAB_OBJECT_DIE] = { N_ ("Die"), "1..6" },
  /* Translators: A wheel with colored sectors and a pointer. */
  [LAB_OBJECT_SPINNER] = { N_ ("Spinner"), "{Red}:3,{Blue}:2,{Green}:1" },
  [LAB_OBJECT_BAG] = { N_ ("Bag"), "{Red}:3,{Green}:2" },
  [LAB_OBJECT_SUITS] = { N_ ("Cards by suit"), "{Hearts}:13,{Clubs}:13,{Diamonds}:13,{Spades}:13" },
  [LAB_OBJECT_COLORS] = { N_ ("Cards by color"), "{Red}:26,{Black}:26" },
  [LAB_OBJECT_RANKS] = { N_ ("Cards by rank"),
                         KIND_ ("Ace") ":4,2..10:4," KIND_ ("Jack") ":4," KIND_ (
                             "Queen") ":4," KIND_ ("King") ":4" },
  [LAB_OBJECT_RANGE] = { N_ ("Range of numbers"), "1..100" },
};

char *
lab_presets_translate (const char *spec)
{
  g_auto (GStrv) pieces = g_strsplit_set (spec, "{}", -1);

  for (guint i = 0; pieces[i] != NULL; i++)
    if (i % 2 == 1)
      {
        g_autofree char *name = pieces[i];

        pieces[i] = lab_spec_escape (_ (name));
      }
  return g_strjoinv ("", pieces);
}

const char *
lab_presets_get_object_name (LabObject object)
{
  return _ (objects[object].name);
}

char *
lab_presets_dup_bag (LabObject object)
{
  return lab_presets_translate (objects[object].bag);
}

/* A bag has ten marbles of two to four colours. A die has one face two to four times as likely as
 * each other one. */
char *
lab_presets_make_up (LabObject object, LabRandom random)
{
  static const char *const colors[] = { "Red", "Blue", "Green", "Yellow", "Purple" };
  g_autoptr (GString) spec = g_string_new (NULL);

  guint first = lab_random_below (&random, object == LAB_OBJECT_DIE ? 6 : G_N_ELEMENTS (colors));
  guint size = 2 + lab_random_below (&random, 3);
  guint counts[4] = { 1, 1, 1, 1 };

  for (guint i = size; i < 10; i++)
    counts[lab_random_below (&random, 1 + lab_random_below (&random, size))]++;
  for (guint i = 0; i < (object == LAB_OBJECT_DIE ? 6 : size); i++)
    if (object == LAB_OBJECT_DIE)
      g_string_append_printf (spec, ",%u:%u", i + 1, i == first ? size : 1);
    else
      g_string_append_printf (spec, ",{%s}:%u", colors[(first + i) % G_N_ELEMENTS (colors)],
                              counts[i]);
  return lab_presets_translate (spec->str + 1);
}
