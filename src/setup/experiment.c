#include "setup/experiment.h"

#include "setup/keys-private.h"

static const char *const objects[] = { "coin",   "die",   "spinner", "bag", "suits",
                                       "colors", "ranks", "range",   NULL };
static const char *const mysteries[] = { "off", "hidden", "revealed", NULL };

static const struct
{
  const char *key;
  gsize offset;
  const char *fallback;
} texts[] = {
  { "bag", G_STRUCT_OFFSET (LabExperimentSetup, bag), "H,T" },
  { "colors", G_STRUCT_OFFSET (LabExperimentSetup, colors), "" },
  { "until", G_STRUCT_OFFSET (LabExperimentSetup, until), "" },
  { "record", G_STRUCT_OFFSET (LabExperimentSetup, record), "order" },
  { "target", G_STRUCT_OFFSET (LabExperimentSetup, target), "" },

};

#define TEXT(setup, i) G_STRUCT_MEMBER (char *, setup, texts[i].offset)

LabObject
lab_experiment_setup_get_drawn_object (const LabExperimentSetup *self)
{
  return self->thens[0] != NULL && self->mystery == LAB_MYSTERY_OFF ? self->second_object
                                                                    : self->object;
}

static void
init (LabSetup *setup)
{
  LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);

  setup->n_trials = 1000;
  self->second_object = LAB_OBJECT_BAG;
  self->thens = g_new0 (char *, 1);
  self->draws = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    TEXT (setup, i) = g_strdup (texts[i].fallback);
}

static void
clear (LabSetup *setup)
{
  g_strfreev (LAB_EXPERIMENT_SETUP (setup)->thens);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (TEXT (setup, i));
}

static const char *
check (const LabSetup *setup)
{
  const LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);
  LabFlaw flaw;
  g_autoptr (LabExperiment) experiment = lab_experiment_setup_build (self, &flaw);
  LabQuestion *question =
      experiment != NULL ? lab_experiment_setup_dup_question (self, experiment, &flaw) : NULL;

  g_clear_pointer (&question, lab_question_free);

  return flaw.code != LAB_FLAW_NONE ? flaw.key : NULL;
}

static void
encode (const LabSetup *setup, GKeyFile *file, const char *group)
{
  const LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);

  g_key_file_set_string (file, group, "object", objects[self->object]);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (i == 0 || !g_str_equal (TEXT (setup, i), texts[i].fallback))
      g_key_file_set_string (file, group, texts[i].key, TEXT (setup, i));
  if (self->thens[0] != NULL)
    {
      g_key_file_set_string (file, group, "second-object", objects[self->second_object]);
      g_key_file_set_string_list (file, group, "then", (const char *const *) self->thens,
                                  g_strv_length (self->thens));
    }
  g_key_file_set_boolean (file, group, "keep-out", self->keeps_out);
  g_key_file_set_uint64 (file, group, "draws", self->draws);
  g_key_file_set_string (file, group, "ask", lab_keys_tails[self->tail]);
  if (self->mystery != LAB_MYSTERY_OFF)
    g_key_file_set_string (file, group, "mystery", mysteries[self->mystery]);
}

static const char *
decode (LabSetup *setup, GKeyFile *file, const char *group)
{
  LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);
  LabKeys keys = { file, group };

  self->object = lab_keys_read_choice (
      &keys, "object", objects,
      g_key_file_has_key (file, group, "bag", NULL) ? LAB_OBJECT_BAG : self->object);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    lab_keys_read_text (&keys, texts[i].key, &TEXT (setup, i));
  self->second_object = lab_keys_read_choice (&keys, "second-object", objects, self->second_object);
  lab_keys_read_list (&keys, "then", &self->thens);
  self->keeps_out = lab_keys_read_truth (&keys, "keep-out");
  lab_keys_read_unsigned (&keys, "draws", &self->draws);
  self->tail = lab_keys_read_choice (&keys, "ask", lab_keys_tails, LAB_TAIL_EXACTLY);
  self->mystery = lab_keys_read_choice (&keys, "mystery", mysteries, LAB_MYSTERY_OFF);
  return keys.bad_key;
}

static char *
describe_trials (const LabSetup *setup)
{
  const LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);
  g_autofree char *thens = g_strjoinv ("\n", self->thens);

  return g_strdup_printf ("%s\n%s\n%s\n%s\n%d %d %" G_GUINT64_FORMAT, self->bag, thens, self->until,
                          self->record, self->keeps_out, self->mystery != LAB_MYSTERY_OFF,
                          self->draws);
}

const LabSetupKind lab_experiment_setup_kind = {
  "experiment",
  sizeof (LabExperimentSetup),
  init,
  clear,
  check,
  encode,
  decode,
  NULL,
  describe_trials,
  (const char *const[]){ "results", "trend", "tree", "two-way", "venn", NULL },
};
