#include "report/experiment/tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#include "report/experiment/words.h"
#include "setup/experiment/edit.h"
#include "setup/experiment/spec.h"
#include "setup/keys.h"

#define MOST_COMPARED 60

enum
{
  RED,
  BLUE,
  GREEN,
  YELLOW,
  PURPLE,
  ORANGE,
  BROWN,
  GRAY,
  BLACK,
  WHITE
};

static const struct
{
  const char *name;
  guint32 rgb;
} colors[LAB_N_COLORS] = {
  { N_ ("Red"), 0xc01c28 },    { N_ ("Blue"), 0x1a5fb4 },   { N_ ("Green"), 0x1a7a4d },
  { N_ ("Yellow"), 0xf5c211 }, { N_ ("Purple"), 0x813d9c }, { N_ ("Orange"), 0xff7800 },
  { N_ ("Brown"), 0x865e3c },  { N_ ("Gray"), 0xc0bfbc },   { N_ ("Black"), 0x241f31 },
  { N_ ("White"), 0xffffff },
};

guint32
lab_tokens_get_rgb (guint color)
{
  return colors[color].rgb;
}

const char *
lab_tokens_get_color_name (guint color)
{
  return _ (colors[color].name);
}

LabSuit
lab_tokens_find_card_suit (const char *name)
{
  static const char *const signs[] = { [LAB_SUIT_HEARTS] = "♥", "♣", "♦", "♠" };
  LabSuit suit = LAB_SUIT_SPADES;

  while (suit != LAB_SUIT_NONE && !g_str_has_suffix (name, signs[suit]))
    suit--;
  return suit;
}

static LabSuit
find_suit (const char *name)
{
  static const char *const names[] = {
    [LAB_SUIT_HEARTS] = N_ ("Hearts"), N_ ("Clubs"), N_ ("Diamonds"), N_ ("Spades")
  };
  LabSuit suit = LAB_SUIT_SPADES;

  while (suit != LAB_SUIT_NONE && !g_str_equal (name, _ (names[suit]))
         && !g_str_equal (name, names[suit]))
    suit--;
  return suit != LAB_SUIT_NONE ? suit : lab_tokens_find_card_suit (name);
}

/* LAB_N_COLORS if the name is no colour. */
static guint
read_color (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  for (guint color = 0; color < LAB_N_COLORS; color++)
    {
      g_autofree char *translated = g_utf8_casefold (_ (colors[color].name), -1);

      if (g_str_equal (folded, translated) || g_ascii_strcasecmp (name, colors[color].name) == 0)
        return color;
    }
  return LAB_N_COLORS;
}

void
lab_tokens_keep_color (LabExperimentSetup *setup, LabObject object, const char *old,
                       const char *name, guint index)
{
  guint color = lab_tokens_find_color (setup, object, old, index);

  if (*name != '\0' && read_color (name) == LAB_N_COLORS
      && color != lab_tokens_find_color (setup, object, name, index))
    lab_edit_set_color (setup, name, color);
}

guint
lab_tokens_find_color (const LabExperimentSetup *setup, LabObject object, const char *name,
                       guint index)
{
  const GArray *chosen = setup->colors->rows;
  guint named = read_color (name);

  for (guint i = chosen->len; i-- > 0;)
    if (g_str_equal (lab_bag_rows_get (chosen, i)->name, name))
      return g_ascii_strtoull (lab_bag_rows_get (chosen, i)->weight, NULL, 10) % LAB_N_COLORS;

  if (named < LAB_N_COLORS)
    return named;
  /* A kind's place in a mystery would tell how many others there are. */
  index =
      setup->mystery != LAB_MYSTERY_OFF && object != LAB_OBJECT_COIN ? g_str_hash (name) : index;
  index = find_suit (name) != LAB_SUIT_NONE ? find_suit (name) - LAB_SUIT_HEARTS : index;
  if (object == LAB_OBJECT_COIN)
    return index % 2 == 0 ? YELLOW : GRAY;
  if (object == LAB_OBJECT_DECK || object == LAB_OBJECT_SUITS || object == LAB_OBJECT_COLORS)
    return index % 2 == 0 ? RED : BLACK;
  if (object == LAB_OBJECT_DIE || object == LAB_OBJECT_RANKS || object == LAB_OBJECT_RANGE
      || (object == LAB_OBJECT_BAG && lab_spec_is_number (name)))
    return BLUE;
  return index % BLACK;
}

/* With the marks that belong to them. */
static const char *
skip_letters (const char *text, guint n_letters)
{
  while (*text != '\0' && (g_unichar_ismark (g_utf8_get_char (text)) || n_letters-- > 0))
    text = g_utf8_next_char (text);
  return text;
}

/* For names that start alike: the initials of the first and last word, as in TA for Team A. */
static char *
dup_initials (const char *name)
{
  const char *last = strrchr (name, ' ') != NULL ? strrchr (name, ' ') + 1 : "";

  return g_strdup_printf ("%.*s%.*s", (int) (skip_letters (name, 1) - name), name,
                          (int) (skip_letters (last, 1) - last), last);
}

/* NULL if three letters tell the kind from the others. The last resort is its place in the bag. */
static char *
tell_apart (const LabKinds *kinds, guint kind)
{
  const char *name = kinds->names[kind];
  gsize length = skip_letters (name, 3) - name;
  g_autofree char *initials = dup_initials (name);
  gboolean is_alike = FALSE;
  gboolean has_own_initials = strchr (name, ' ') != NULL;

  for (guint other = 0; other < MIN (kinds->length, MOST_COMPARED); other++)
    if (other != kind && *name == *kinds->names[other])
      {
        g_autofree char *others = dup_initials (kinds->names[other]);

        is_alike |= name[length] != '\0' && strncmp (kinds->names[other], name, length) == 0;
        has_own_initials &= !g_str_equal (others, initials);
      }
  if (!is_alike)
    return NULL;
  return has_own_initials
             ? g_steal_pointer (&initials)
             : g_strdup_printf ("%.*s%u", (int) (skip_letters (name, 1) - name), name, kind + 1);
}

LabToken
lab_tokens_make (const LabExperimentSetup *setup, LabObject object, const LabKinds *kinds,
                 guint kind)
{
  g_autofree char *name = lab_words_dup_kind (kinds->names[kind]);
  LabToken token = { lab_tokens_find_color (setup, object, kinds->names[kind], kind) };
  gsize initial = skip_letters (name, 1) - name;
  guint n_letters = kinds->numbers != NULL ? 6 : g_utf8_strlen (name, -1) <= 2 ? 2 : 1;
  g_autofree char *start = NULL;

  /* Two letters would give a hidden kind away. */
  for (guint other = 0;
       other < MIN (kinds->length, MOST_COMPARED) && !lab_mystery_is_closed (setup->mystery);
       other++)
    if (other != kind && strncmp (kinds->names[other], name, initial) == 0)
      n_letters =
          MAX (n_letters,
               strncmp (kinds->names[other], name, skip_letters (name, 2) - name) == 0 ? 3 : 2);

  start = n_letters == 3 ? tell_apart (kinds, kind) : NULL;
  if (start == NULL)
    start = g_strndup (name, skip_letters (name, n_letters) - name);
  token.is_card =
      lab_tokens_find_card_suit (name) != LAB_SUIT_NONE && strlen (name) <= strlen ("10♥");
  g_utf8_strncpy (token.text, token.is_card ? name : start, 7);
  if (lab_pairs_find (setup->labels, kinds->names[kind]) != NULL)
    g_utf8_strncpy (token.text, lab_pairs_find (setup->labels, kinds->names[kind]), 7);
  token.suit = find_suit (name);
  return token;
}
