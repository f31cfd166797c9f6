#include "report/experiment/objects.h"

#include <glib/gi18n.h>
#include <string.h>

#include "report/model/format.h"
#include "setup/experiment/spec.h"

/* Marks a singular and a plural for translation. */
#define NN_(one, many) one, many

typedef struct
{
  const char *once;
  const char *one_time;
  const char *many_times;
  const char *again;

  const char *button;
  const char *opening; /* The page's sentence starts so, */
  const char *sequel;  /* and goes on so after another object */
} Verb;

static const Verb flip = {
  N_ ("Flip the coin once."), NN_ ("Flip the coin %s time.", "Flip the coin %s times."),
  N_ ("Flip the coin again and again."),
  /* Translators: A button that flips a coin. */
  NC_ ("verb", "Flip"),
  /* Translators: The start of "Flip [2 coins] and note [the total]". %s is "a coin" or the like. */
  N_ ("Flip %s"),
  /* Translators: The middle of "Roll [a die], then flip [a coin] and note [the result]". */
  N_ ("flip %s")
};
static const Verb roll = { N_ ("Roll the die once."),
                           NN_ ("Roll the die %s time.", "Roll the die %s times."),
                           N_ ("Roll the die again and again."),
                           NC_ ("verb", "Roll"),
                           N_ ("Roll %s"),
                           N_ ("roll %s") };
static const Verb spin = { N_ ("Spin the spinner once."),
                           NN_ ("Spin the spinner %s time.", "Spin the spinner %s times."),
                           N_ ("Spin the spinner again and again."),
                           NC_ ("verb", "Spin"),
                           N_ ("Spin %s"),
                           N_ ("spin %s") };
/* Translators: These take something out of a bag or a deck, as in "Draw [2 cards]". */
#define DRAWING NC_ ("verb", "Draw"), N_ ("Draw %s"), N_ ("draw %s")
static const Verb draw = { N_ ("Draw once from the bag."),
                           NN_ ("Draw %s time from the bag.", "Draw %s times from the bag."),
                           N_ ("Draw from the bag again and again."), DRAWING };
static const Verb deal = { N_ ("Draw one card."), NN_ ("Draw %s card.", "Draw %s cards."),
                           N_ ("Draw card after card."), DRAWING };
static const Verb pick = { N_ ("Draw one of the numbers."),
                           NN_ ("Draw %s of the numbers.", "Draw %s of the numbers."),
                           N_ ("Draw number after number."), DRAWING };

static const Verb take = {
  N_ ("Take one measurement."), NN_ ("Take %s measurement.", "Take %s measurements."), NULL,
  /* Translators: A button that takes a measurement, such as someone's height. */
  NC_ ("verb", "Measure"),
  /* Translators: As in "Take [25 measurements] and note [the mean]". */
  N_ ("Take %s")
};
static const Verb deal_again = {
  N_ ("Shuffle the values of both groups, and deal them into groups of the same sizes."),
  /* Translators: A button that shuffles the values of two groups, and deals them out like cards. */
  .button = NC_ ("verb", "Deal"),
  /* Translators: As in "Deal [two groups] again and note [the difference of the means]". */
  N_ ("Deal %s again")
};

/* What is used once, so many times, and until a rule holds. */
typedef struct
{
  const char *one;
  const char *singular;
  const char *plural;
  const char *again;
} Noun;

/* Translators: These follow the verb, as in "Flip [2 coins] and note [the total]". */
static const Noun coins = { N_ ("a coin"), NN_ ("%s coin", "%s coins"),
                            N_ ("a coin again and again") };
static const Noun dice = { N_ ("a die"), NN_ ("%s die", "%s dice"), N_ ("a die again and again") };
static const Noun spins = { N_ ("a spinner"), NN_ ("a spinner %s time", "a spinner %s times"),
                            N_ ("a spinner again and again") };
static const Noun things = { N_ ("once from a bag"),
                             NN_ ("%s time from a bag", "%s times from a bag"),
                             N_ ("from a bag again and again") };
static const Noun cards = { N_ ("a card"), NN_ ("%s card", "%s cards"), N_ ("card after card") };
static const Noun numbers = { N_ ("a number"), NN_ ("%s number", "%s numbers"),
                              N_ ("number after number") };

static const Noun measurements = { N_ ("a measurement"),
                                   NN_ ("%s measurement", "%s measurements") };
static const Noun groups = { N_ ("two groups") };

#define SUIT(s)                                                                                    \
  "A" s ",2" s ",3" s ",4" s ",5" s ",6" s ",7" s ",8" s ",9" s ",10" s ",J" s ",Q" s ",K" s

/* The names of colours and suits are those of tokens.c. */
static const struct
{
  const char *name;
  const Verb *verb;
  const Noun *noun;
  const char *bag;
} objects[] = {
  [LAB_OBJECT_COIN] = { N_ ("Coin"), &flip, &coins, KIND_ ("Heads") "," KIND_ ("Tails") },
  [LAB_OBJECT_DIE] = { N_ ("Die"), &roll, &dice, "1..6" },
  /* Translators: A wheel with colored sectors and a pointer. */
  [LAB_OBJECT_SPINNER] = { N_ ("Spinner"), &spin, &spins, "{Red}:3,{Blue}:2,{Green}:1" },
  [LAB_OBJECT_BAG] = { N_ ("Bag"), &draw, &things, "{Red}:3,{Green}:2" },
  [LAB_OBJECT_DECK] = { N_ ("Cards"), &deal, &cards,
                        SUIT ("♥") "," SUIT ("♣") "," SUIT ("♦") "," SUIT ("♠") },
  [LAB_OBJECT_SUITS] = { N_ ("Cards by suit"), &deal, &cards,
                         "{Hearts}:13,{Clubs}:13,{Diamonds}:13,{Spades}:13" },
  [LAB_OBJECT_COLORS] = { N_ ("Cards by color"), &deal, &cards, "{Red}:26,{Black}:26" },
  [LAB_OBJECT_RANKS] = { N_ ("Cards by rank"), &deal, &cards,
                         KIND_ ("Ace") ":4,2..10:4," KIND_ ("Jack") ":4," KIND_ (
                             "Queen") ":4," KIND_ ("King") ":4" },
  [LAB_OBJECT_RANGE] = { N_ ("Range of numbers"), &pick, &numbers, "1..100" },
  /* Translators: A real number such as a height or a waiting time. */
  [LAB_OBJECT_MEASUREMENT] = { N_ ("Measurement"), &take, &measurements, "0" },
  [LAB_OBJECT_GROUPS] = { N_ ("Two groups"), &deal_again, &groups, "6,7,8,9,9" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (objects) == LAB_N_OBJECTS);

char *
lab_names_translate (const char *text)
{
  g_auto (GStrv) pieces = g_strsplit_set (text, "{}", -1);

  for (guint i = 0; pieces[i] != NULL; i++)
    if (i % 2 == 1)
      {
        g_autofree char *name = pieces[i];

        pieces[i] = lab_spec_escape (_ (name));
      }
  return g_strjoinv ("", pieces);
}

const char *
lab_object_get_name (LabObject object)
{
  return _ (objects[object].name);
}

static LabContents *
parse_translated (const char *text)
{
  g_autofree char *translated = lab_names_translate (text);

  return lab_contents_parse (translated);
}

LabContents *
lab_object_dup_bag (LabObject object)
{
  return parse_translated (objects[object].bag);
}

char *
lab_object_dup_command (LabObject object, guint n_draws)
{
  const Verb *verb = objects[object].verb;

  if (n_draws <= 1)
    return g_strdup (_ (n_draws == 1 ? verb->once : verb->again));
  return g_strdup_printf (ngettext (verb->one_time, verb->many_times, n_draws),
                          lab_format_count (n_draws).text);
}

const char *
lab_objects_get_verb (const LabExperimentSetup *setup)
{
  return setup->n_stages == 1
             ? g_dpgettext2 (NULL, "verb", objects[setup->stages->object].verb->button)
             : _ ("Run");
}

char *
lab_object_dup_noun (LabObject object, guint n_draws)
{
  const Noun *noun = objects[object].noun;

  if (n_draws <= 1)
    return g_strdup (_ (n_draws == 1 ? noun->one : noun->again));
  return g_strdup_printf (ngettext (noun->singular, noun->plural, n_draws),
                          lab_format_count (n_draws).text);
}

char *
lab_object_dup_clause (LabObject object, gboolean is_first, const char *noun)
{
  return g_strdup_printf (
      _ (is_first ? objects[object].verb->opening : objects[object].verb->sequel), noun);
}

/* A bag has ten marbles of two to four colours. A die has one face two to four times as likely as
 * each other one. */
LabContents *
lab_object_make_up (LabObject object, LabRandom random)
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
  return parse_translated (spec->str + 1);
}
