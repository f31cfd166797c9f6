#include "setup/throws.h"

#include <string.h>

#include "setup/keys.h"
#include "setup/models.h"

LabTally *
lab_throws_setup_dup_tally (const LabThrowsSetup *self)
{
  g_autoptr (LabModel) model =
      lab_models_of_bag (self->bag, LAB_MODEL_BAG, self->bag, &(LabFlaw){ 0 });
  LabTally *tally;

  if (model == NULL || model->length > LAB_THROWS_MAX_OUTCOMES)
    return NULL;
  tally = lab_tally_new_against ("", model, model->length);
  for (guint face = 1; face <= model->length; face++)
    lab_tally_set_count (tally, face, self->counts[face - 1]);
  return tally;
}

static void
init (LabSetup *setup)
{
  LAB_THROWS_SETUP (setup)->bag = g_strdup ("1..6");
}

static void
own_parts (LabSetup *setup)
{
  LAB_THROWS_SETUP (setup)->bag = g_strdup (LAB_THROWS_SETUP (setup)->bag);
}

static void
clear (LabSetup *setup)
{
  g_free (LAB_THROWS_SETUP (setup)->bag);
}

/* Up to the last that is not 0. */
static guint
count_used (const LabThrowsSetup *self)
{
  guint length = LAB_THROWS_MAX_OUTCOMES;

  while (length > 0 && self->counts[length - 1] == 0)
    length--;
  return length;
}

static const char *
check (const LabSetup *setup)
{
  g_autoptr (LabTally) tally = lab_throws_setup_dup_tally (LAB_THROWS_SETUP (setup));

  return tally == NULL                                                         ? "bag"
         : count_used (LAB_THROWS_SETUP (setup)) > lab_tally_get_sides (tally) ? "counts"
                                                                               : NULL;
}

static void
encode (const LabSetup *setup, GKeyFile *file, const char *group)
{
  const LabThrowsSetup *self = LAB_THROWS_SETUP (setup);
  g_autoptr (GString) counts = g_string_new (NULL);
  LabKeys keys = { file, group };

  for (guint i = 0; i < count_used (self); i++)
    g_string_append_printf (counts, "%" G_GUINT64_FORMAT ";", self->counts[i]);
  lab_keys_write_text (&keys, "bag", self->bag, NULL);
  lab_keys_write_text (&keys, "counts", counts->str, "");
}

static const char *
decode (LabSetup *setup, GKeyFile *file, const char *group)
{
  LabThrowsSetup *self = LAB_THROWS_SETUP (setup);
  LabKeys keys = { file, group };
  g_auto (GStrv) counts = NULL;

  lab_keys_read_text (&keys, "bag", &self->bag);
  lab_keys_read_list (&keys, "counts", &counts);
  for (guint i = 0; counts != NULL && counts[i] != NULL; i++)
    if (i == LAB_THROWS_MAX_OUTCOMES
        || !g_ascii_string_to_unsigned (g_strstrip (counts[i]), 10, 0, LAB_THROWS_MAX_COUNT,
                                        &self->counts[i], NULL))
      return "counts";
  return keys.bad_key;
}

static char *
describe_trials (const LabSetup *setup)
{
  return g_strdup (LAB_THROWS_SETUP (setup)->bag);
}

static void
clear_results (LabSetup *setup)
{
  memset (LAB_THROWS_SETUP (setup)->counts, 0, sizeof LAB_THROWS_SETUP (setup)->counts);
}

static void
pour (LabSetup *setup, const LabSetup *other)
{
  for (guint i = 0; i < LAB_THROWS_MAX_OUTCOMES; i++)
    LAB_THROWS_SETUP (setup)->counts[i] += LAB_THROWS_SETUP (other)->counts[i];
}

const LabSetupKind lab_throws_setup_kind = {
  .id = "fair",
  .size = sizeof (LabThrowsSetup),
  .init = init,
  .own_parts = own_parts,
  .clear = clear,
  .check = check,
  .encode = encode,
  .decode = decode,
  .describe_trials = describe_trials,
  .clear_results = clear_results,
  .pour = pour,
  .charts = (const char *const[]){ "faces", NULL },
};
