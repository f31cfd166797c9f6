#include "setup/experiment/experiment.h"

#include "setup/experiment/spec.h"
#include "setup/keys.h"

static const char *const objects[LAB_N_OBJECTS + 1] = { "coin",  "die",    "spinner", "bag",
                                                        "suits", "colors", "ranks",   "range" };
static const char *const object_keys[LAB_EXPERIMENT_MAX_STAGES] = { "object", "second-object" };
static const char *const mysteries[] = { "off", "hidden", "revealed", NULL };

LabForm
lab_object_get_form (LabObject object)
{
  switch (object)
    {
    case LAB_OBJECT_COIN:
      return LAB_FORM_COIN;
    case LAB_OBJECT_DIE:
      return LAB_FORM_DIE;
    case LAB_OBJECT_SPINNER:
      return LAB_FORM_SPINNER;
    case LAB_OBJECT_BAG:
    case LAB_OBJECT_RANGE:
      return LAB_FORM_BAG;
    case LAB_OBJECT_SUITS:
    case LAB_OBJECT_COLORS:
    case LAB_OBJECT_RANKS:
      return LAB_FORM_DECK;
    }
  g_assert_not_reached ();
}

void
lab_names_set (GStrv *field, GStrv names)
{
  g_auto (GStrv) old = *field;

  *field = names != NULL ? g_strdupv (names) : g_new0 (char *, 1);
}

void
lab_names_set_one (GStrv *field, const char *name)
{
  lab_names_set (field, (char *[]){ (char *) name, NULL });
}

static void
clear_bag (gpointer data)
{
  g_strfreev (((LabBagSetup *) data)->after);
  lab_contents_unref (((LabBagSetup *) data)->contents);
}

void
lab_stage_setup_add_bag (LabStageSetup *stage, GStrv after, LabContents *contents)
{
  g_array_append_vals (stage->bags, &(LabBagSetup){ after, contents }, 1);
}

void
lab_experiment_setup_set_n_stages (LabExperimentSetup *self, guint n_stages)
{
  g_return_if_fail (n_stages <= LAB_EXPERIMENT_MAX_STAGES);

  while (self->n_stages > n_stages)
    g_clear_pointer (&self->stages[--self->n_stages].bags, g_array_unref);
  for (; self->n_stages < n_stages; self->n_stages++)
    {
      self->stages[self->n_stages] =
          (LabStageSetup){ LAB_OBJECT_BAG, g_array_new (FALSE, FALSE, sizeof (LabBagSetup)) };
      g_array_set_clear_func (self->stages[self->n_stages].bags, clear_bag);
    }
}

void
lab_experiment_setup_take_bag (LabExperimentSetup *self, LabContents *contents)
{
  lab_contents_take (&lab_stage_setup_get_bag (self->stages, 0)->contents, contents);
}

static void
init (LabSetup *setup)
{
  LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);

  setup->n_trials = 1000;
  lab_experiment_setup_set_n_stages (self, 1);
  self->stages->object = LAB_OBJECT_COIN;
  lab_stage_setup_add_bag (self->stages, NULL, lab_contents_parse ("H,T"));
  self->colors = lab_contents_parse ("");
  self->draws = self->times = 1;
  self->low = g_strdup ("-10");
  self->high = g_strdup ("10");
  lab_names_set (&self->awaited, NULL);
  lab_names_set (&self->counted, NULL);
  lab_names_set (&self->target, NULL);
}

static void
own_parts (LabSetup *setup)
{
  LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);
  LabExperimentSetup shared = *self;

  self->n_stages = 0;
  lab_experiment_setup_set_n_stages (self, shared.n_stages);
  for (guint stage = 0; stage < shared.n_stages; stage++)
    {
      self->stages[stage].object = shared.stages[stage].object;
      for (guint i = 0; i < shared.stages[stage].bags->len; i++)
        {
          const LabBagSetup *bag = lab_stage_setup_get_bag (&shared.stages[stage], i);

          lab_stage_setup_add_bag (&self->stages[stage], g_strdupv (bag->after),
                                   lab_contents_ref (bag->contents));
        }
    }
  lab_contents_ref (self->colors);
  self->low = g_strdup (self->low);
  self->high = g_strdup (self->high);
  self->awaited = g_strdupv (self->awaited);
  self->counted = g_strdupv (self->counted);
  self->target = g_strdupv (self->target);
}

static void
clear (LabSetup *setup)
{
  LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);

  lab_experiment_setup_set_n_stages (self, 0);
  lab_contents_unref (self->colors);
  g_free (self->low);
  g_free (self->high);
  g_strfreev (self->awaited);
  g_strfreev (self->counted);
  g_strfreev (self->target);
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
  g_autofree char *until = lab_experiment_setup_dup_until (self);
  g_autofree char *record = lab_experiment_setup_dup_record (self);
  g_autofree char *target = lab_spec_join_names (self->target);
  g_auto (GStrv) thens = lab_experiment_setup_dup_thens (self);
  LabKeys keys = { file, group };

  lab_keys_write_text (&keys, object_keys[0], objects[self->stages->object], NULL);
  lab_keys_write_text (&keys, "bag", lab_stage_setup_get_bag (self->stages, 0)->contents->text,
                       NULL);
  lab_keys_write_text (&keys, "colors", self->colors->text, "");
  lab_keys_write_text (&keys, "until", until, "");
  lab_keys_write_text (&keys, "record", record, "order");
  lab_keys_write_text (&keys, "target", target, "");
  for (guint stage = 1; stage < self->n_stages; stage++)
    lab_keys_write_text (&keys, object_keys[stage], objects[self->stages[stage].object], NULL);
  lab_keys_write_list (&keys, "then", thens);
  g_key_file_set_boolean (file, group, "keep-out", self->keeps_out);
  g_key_file_set_uint64 (file, group, "draws", self->draws);
  lab_keys_write_text (&keys, "ask", lab_keys_tails[self->tail], NULL);
  lab_keys_write_text (&keys, "mystery", mysteries[self->mystery], mysteries[LAB_MYSTERY_OFF]);
}

static void
read_option (LabExperimentSetup *self, LabKeys *keys, const char *key, const char *text)
{
  if (!lab_experiment_setup_read (self, key, text, &(LabFlaw){ 0 }) && keys->bad_key == NULL)
    keys->bad_key = key;
}

static const char *
decode (LabSetup *setup, GKeyFile *file, const char *group)
{
  LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);
  LabKeys keys = { file, group };
  g_autofree char *text = NULL;
  g_auto (GStrv) thens = NULL;

  if (lab_keys_read_text (&keys, "bag", &text))
    {
      self->stages->object = LAB_OBJECT_BAG;
      lab_experiment_setup_take_bag (self, lab_contents_parse (text));
    }
  lab_keys_read_list (&keys, "then", &thens);
  for (char **then = thens; then != NULL && *then != NULL; then++)
    read_option (self, &keys, "then", *then);
  for (guint stage = 0; stage < LAB_EXPERIMENT_MAX_STAGES; stage++)
    self->stages[stage].object =
        lab_keys_read_choice (&keys, object_keys[stage], objects, self->stages[stage].object);
  if (lab_keys_read_text (&keys, "colors", &text))
    lab_contents_take (&self->colors, lab_contents_parse (text));
  if (lab_keys_read_text (&keys, "until", &text) && *text != '\0')
    read_option (self, &keys, "until", text);
  if (lab_keys_read_text (&keys, "record", &text))
    read_option (self, &keys, "record", text);
  if (lab_keys_read_text (&keys, "target", &text) && *text != '\0')
    {
      g_strfreev (self->target);
      self->target = lab_spec_list_names (text);
    }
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
  g_auto (GStrv) list = lab_experiment_setup_dup_thens (self);
  g_autofree char *thens = g_strjoinv ("\n", list);
  g_autofree char *until = lab_experiment_setup_dup_until (self);
  g_autofree char *record = lab_experiment_setup_dup_record (self);
  const char *bag = lab_stage_setup_get_bag (self->stages, 0)->contents->text;

  if (self->mystery != LAB_MYSTERY_OFF)
    return g_strconcat ("?\n", bag, NULL);
  return g_strdup_printf ("%d %" G_GUINT64_FORMAT "\n%s\n%s\n%s\n%s", self->keeps_out, self->draws,
                          bag, thens, until, record);
}

static LabMystery *
find_mystery (LabSetup *setup)
{
  return &LAB_EXPERIMENT_SETUP (setup)->mystery;
}

const LabSetupKind lab_experiment_setup_kind = {
  .id = "experiment",
  .size = sizeof (LabExperimentSetup),
  .init = init,
  .own_parts = own_parts,
  .clear = clear,
  .check = check,
  .encode = encode,
  .decode = decode,
  .describe_trials = describe_trials,
  .find_mystery = find_mystery,
  .charts = (const char *const[]){ "results", "trend", "tree", "two-way", "venn", NULL },
};
