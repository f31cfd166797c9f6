#include "setup/dice.h"

#include "core/trials/dice.h"
#include "setup/keys.h"

static void
init (LabSetup *setup)
{
  LabDiceSetup *self = LAB_DICE_SETUP (setup);

  setup->n_trials = 1000;
  self->n_dice = setup->kind == &lab_pair_setup_kind ? 2 : 1;
  self->sides = LAB_DIE_DEFAULT_SIDES;
}

static const char *
check (const LabSetup *setup)
{
  const LabDiceSetup *self = LAB_DICE_SETUP (setup);

  if (self->sides < LAB_DIE_MIN_SIDES || self->sides > lab_dice_max_sides (self->n_dice))
    return "sides";
  return self->face > self->sides ? "face" : NULL;
}

static void
encode (const LabSetup *setup, GKeyFile *file, const char *group)
{
  const LabDiceSetup *self = LAB_DICE_SETUP (setup);

  g_key_file_set_uint64 (file, group, "sides", self->sides);
  if (self->face != 0)
    g_key_file_set_uint64 (file, group, "face", self->face);
}

static const char *
decode (LabSetup *setup, GKeyFile *file, const char *group)
{
  LabDiceSetup *self = LAB_DICE_SETUP (setup);
  LabKeys keys = { file, group };

  lab_keys_read_unsigned (&keys, "sides", &self->sides);
  lab_keys_read_unsigned (&keys, "face", &self->face);
  return keys.bad_key;
}

LabSource *
lab_dice_setup_dup_source (const LabDiceSetup *self)
{
  return lab_dice_source_new (self->n_dice, self->sides, lab_path_find_best ());
}

static char *
describe_trials (const LabSetup *setup)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, LAB_DICE_SETUP (setup)->sides);
}

const LabSetupKind lab_dice_setup_kind = {
  .id = "dice",
  .size = sizeof (LabDiceSetup),
  .init = init,
  .check = check,
  .encode = encode,
  .decode = decode,
  .describe_trials = describe_trials,
  .charts = (const char *const[]){ "faces", "trend", NULL },
};

const LabSetupKind lab_pair_setup_kind = {
  .id = "pair",
  .size = sizeof (LabDiceSetup),
  .init = init,
  .check = check,
  .encode = encode,
  .decode = decode,
  .describe_trials = describe_trials,
  .charts = (const char *const[]){ "sums", "doubles", "pairs", NULL },
};
