#include "io/import/typed-rolls.h"

#include "io/import/dice-private.h"

#include <string.h>

#define MOST_SIDES_IN_ONE_DIGIT 9

/* Arabic and Chinese keyboards have commas of their own. */
static GStrv
split (const char *text)
{
  return g_regex_split_simple ("[\\s,;،؛，、；]", text, 0, 0);
}

static gboolean
has_single_letters (const LabModel *model)
{
  for (guint i = 0; i < model->length; i++)
    {
      g_autofree char *initial = g_utf8_substring (model->names[i], 0, 1);

      if (lab_model_find (model, initial) != i + 1 || strlen (model->names[i]) > strlen (initial))
        return FALSE;
    }
  return TRUE;
}

gboolean
lab_typed_rolls_are_complete (const char *text, const LabTally *tally)
{
  g_auto (GStrv) words = split (text);
  const LabModel *model = lab_tally_get_model (tally);

  return *text != '\0'
         && (g_strv_length (words) > 1
             || (lab_tally_get_sides (tally) <= MOST_SIDES_IN_ONE_DIGIT
                 && (model == NULL || has_single_letters (model))));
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
      if (lab_tally_get_model (tally) != NULL)
        {
          face.magnitude = lab_model_find (lab_tally_get_model (tally), *next);
          face.fault = face.magnitude > 0 ? LAB_NUMBER_OK : LAB_NUMBER_MALFORMED;
        }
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
