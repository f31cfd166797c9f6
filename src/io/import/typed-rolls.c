#include "io/import/typed-rolls.h"

#include "io/import/common-dice-private.h"

#define MOST_SIDES_IN_ONE_DIGIT 9

/* Arabic and Chinese keyboards have commas of their own. */
static GStrv
split (const char *text)
{
  return g_regex_split_simple ("[\\s,;،؛，、；]", text, 0, 0);
}

gboolean
lab_typed_rolls_are_complete (const char *text, guint sides)
{
  g_auto (GStrv) words = split (text);

  return *text != '\0' && (sides <= MOST_SIDES_IN_ONE_DIGIT || g_strv_length (words) > 1);
}

LabNumberFault
lab_typed_rolls_read (const char *text, LabTally *tally, char **word)
{
  g_auto (GStrv) words = split (text);
  guint sides = lab_tally_get_sides (tally);
  LabRange range = { sides == LAB_ZERO_STANDS_FOR ? 0 : 1, sides };
  LabNumberFault outcome = LAB_NUMBER_EMPTY;

  for (char **next = words; *next != NULL; next++)
    {
      LabNumber face = lab_number_read (*next, range);

      if (face.fault == LAB_NUMBER_EMPTY)
        continue;
      if (face.fault != LAB_NUMBER_OK)
        {
          *word = g_strdup (*next);
          return face.fault;
        }
      lab_tally_add_roll (tally, face.magnitude > 0 ? face.magnitude : LAB_ZERO_STANDS_FOR);
      outcome = LAB_NUMBER_OK;
    }
  return outcome;
}
