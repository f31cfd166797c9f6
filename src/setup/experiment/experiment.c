#include "setup/experiment/experiment.h"

#include "setup/experiment/experiment-private.h"
#include "setup/experiment/spec.h"
#include "setup/keys.h"

static const char *const objects[LAB_N_OBJECTS + 1] = { "coin",  "die",         "spinner", "bag",
                                                        "deck",  "suits",       "colors",  "ranks",
                                                        "range", "measurement", "groups" };
static const char *const object_keys[LAB_EXPERIMENT_MAX_OBJECTS] = {
  "object",   "second-object", "object-3", "object-4", "object-5",
  "object-6", "object-7",      "object-8", "object-9", "object-10"
};
static const char *const mysteries[] = { "off", "hidden", "revealed", "sealed", NULL };

const char *const lab_ask_words[LAB_N_ASKS + 1] = { "exactly", "at-least", "at-most", "between",
                                                    "outside", "one-of",   "even",    "odd" };
const char *const lab_sides_words[LAB_N_SIDES + 1] = { "", "low", "high", "both", "middle" };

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
    case LAB_OBJECT_DECK:
    case LAB_OBJECT_SUITS:
    case LAB_OBJECT_COLORS:
    case LAB_OBJECT_RANKS:
      return LAB_FORM_DECK;
    case LAB_OBJECT_MEASUREMENT:
    case LAB_OBJECT_GROUPS:
      return LAB_FORM_SCALE;
    }
  g_assert_not_reached ();
}

void
lab_names_set (GStrv *field, GStrv names)
{
  GStrv copy = names != NULL ? g_strdupv (names) : g_new0 (char *, 1);

  g_strfreev (*field);
  *field = copy;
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
  g_return_if_fail (n_stages <= LAB_EXPERIMENT_MAX_OBJECTS);

  while (self->n_stages > n_stages)
    g_clear_pointer (&self->stages[--self->n_stages].bags, g_array_unref);
  for (; self->n_stages < n_stages; self->n_stages++)
    {
      self->stages[self->n_stages] =
          (LabStageSetup){ LAB_OBJECT_BAG, g_array_new (FALSE, FALSE, sizeof (LabBagSetup)) };
      g_array_set_clear_func (self->stages[self->n_stages].bags, clear_bag);
    }
}

guint64
lab_experiment_setup_count_draws (const LabExperimentSetup *self, guint stage)
{
  guint64 draws = self->rule == LAB_RULE_DRAWS ? self->draws : 0;

  if (self->n_stages > 1 && self->link == LAB_LINK_CHAIN)
    return stage == 0 ? 1 : draws - (draws > 1);
  return stage == lab_experiment_setup_get_main (self) ? draws : 1;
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
  lab_names_set (&self->pays, NULL);
  self->stake = g_strdup ("");
  self->parameters[0] = g_strdup ("170");
  self->parameters[1] = g_strdup ("7");
  self->unit = g_strdup ("");
  self->versus = lab_contents_parse ("4,5,5,6,7");
  lab_names_set (&self->group_names, NULL);
  self->level = g_strdup ("5%");
  self->observed = g_strdup ("");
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
  if (self->kept != NULL)
    lab_kept_ref (self->kept);
  if (self->drawn != NULL)
    g_bytes_ref (self->drawn);
  self->labels = g_strdupv (self->labels);
  self->low = g_strdup (self->low);
  self->high = g_strdup (self->high);
  self->awaited = g_strdupv (self->awaited);
  self->counted = g_strdupv (self->counted);
  self->target = g_strdupv (self->target);
  self->pays = g_strdupv (self->pays);
  self->stake = g_strdup (self->stake);
  self->parameters[0] = g_strdup (self->parameters[0]);
  self->parameters[1] = g_strdup (self->parameters[1]);
  self->unit = g_strdup (self->unit);
  lab_contents_ref (self->versus);
  self->group_names = g_strdupv (self->group_names);
  self->level = g_strdup (self->level);
  self->observed = g_strdup (self->observed);
}

static void
clear (LabSetup *setup)
{
  LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);

  lab_experiment_setup_set_n_stages (self, 0);
  lab_contents_unref (self->colors);
  g_clear_pointer (&self->drawn, g_bytes_unref);
  g_strfreev (self->labels);
  g_free (self->low);
  g_free (self->high);
  g_strfreev (self->awaited);
  g_strfreev (self->counted);
  g_strfreev (self->pays);
  g_clear_pointer (&self->kept, lab_kept_unref);
  g_free (self->stake);
  g_free (self->parameters[0]);
  g_free (self->parameters[1]);
  g_free (self->unit);
  lab_contents_unref (self->versus);
  g_strfreev (self->group_names);
  g_free (self->level);
  g_free (self->observed);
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

/* The text of the key that stands beside the bag, for an object that has one. */
static char *
dup_scale (const LabExperimentSetup *self)
{
  return self->stages->object == LAB_OBJECT_MEASUREMENT
             ? g_strjoin (":", self->parameters[0], self->parameters[1], NULL)
         : self->stages->object == LAB_OBJECT_GROUPS ? g_strdup (self->versus->text)
                                                     : NULL;
}

static void
encode_scale (const LabExperimentSetup *self, LabKeys *keys)
{
  gboolean has_groups = self->stages->object == LAB_OBJECT_GROUPS;
  g_autofree char *text = dup_scale (self);

  lab_keys_write_text (keys, has_groups ? "versus" : lab_curve_words[self->curve], text, NULL);
  if (has_groups)
    lab_keys_write_list (keys, "groups", self->group_names);
  else
    lab_keys_write_text (keys, "unit", self->unit, "");
}

static void
encode_cutoff (const LabExperimentSetup *self, LabKeys *keys)
{
  g_autofree char *cut = g_strjoin (":", lab_sides_words[self->sides], self->level, NULL);

  lab_keys_write_text (keys, "cut", cut, NULL);
  lab_keys_write_text (keys, "test", lab_keys_truths[self->is_test], "false");
  lab_keys_write_text (keys, "observed", self->is_test ? self->observed : "", "");
}

static void
encode (const LabSetup *setup, GKeyFile *file, const char *group)
{
  const LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);
  g_autofree char *until = lab_experiment_setup_dup_until (self);
  g_autofree char *record = lab_experiment_setup_dup_record (self);
  g_autofree char *target = lab_spec_join_names (self->target);
  g_auto (GStrv) links = lab_experiment_setup_dup_links (self);
  LabKeys keys = { file, group };

  lab_keys_write_text (&keys, object_keys[0], objects[self->stages->object], NULL);
  if (self->mystery == LAB_MYSTERY_SEALED)
    lab_sealed_encode (self, &keys);
  else if (self->stages->object != LAB_OBJECT_MEASUREMENT)
    lab_keys_write_text (&keys, "bag", lab_stage_setup_get_bag (self->stages, 0)->contents->text,
                         NULL);
  if (!lab_experiment_setup_has_bags (self))
    encode_scale (self, &keys);
  if (self->sides != LAB_SIDES_NONE)
    encode_cutoff (self, &keys);
  lab_keys_write_text (&keys, "colors", self->colors->text, "");
  lab_keys_write_list (&keys, "labels", self->labels);
  lab_keys_write_text (&keys, "until", until, "");
  lab_keys_write_text (&keys, "record", record, "order");
  lab_keys_write_text (&keys, "target", target, "");
  for (guint stage = 1; stage < MIN (self->n_stages, G_N_ELEMENTS (object_keys)); stage++)
    lab_keys_write_text (&keys, object_keys[stage], objects[self->stages[stage].object], NULL);
  lab_keys_write_list (&keys, lab_experiment_setup_get_link_key (self), links);
  lab_keys_write_text (&keys, "pass-on",
                       lab_keys_truths[self->n_stages > 1 && self->link == LAB_LINK_PASSES],
                       "false");
  lab_keys_write_list (&keys, "pay", self->pays);
  if (self->kept != NULL)
    lab_kept_encode (self->kept, &keys);
  lab_keys_write_text (&keys, "stake", self->stake, "");
  g_key_file_set_boolean (file, group, "keep-out", self->keeps_out);
  g_key_file_set_uint64 (file, group, "draws", self->draws);
  lab_keys_write_text (&keys, "ask", lab_ask_words[self->ask], NULL);
  lab_keys_write_text (&keys, "mystery", mysteries[self->mystery], mysteries[LAB_MYSTERY_OFF]);
}

static void
read_option (LabExperimentSetup *self, LabKeys *keys, const char *key, const char *text)
{
  if (!lab_experiment_setup_read (self, key, text, &(LabFlaw){ 0 }) && keys->bad_key == NULL)
    keys->bad_key = key;
}

static void
read_options (LabExperimentSetup *self, LabKeys *keys, const char *key)
{
  g_auto (GStrv) texts = NULL;

  lab_keys_read_list (keys, key, &texts);
  for (char **text = texts; text != NULL && *text != NULL; text++)
    read_option (self, keys, key, *text);
}

static const char *
decode (LabSetup *setup, GKeyFile *file, const char *group)
{
  LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);
  static const char *const single_keys[] = { "normal", "uniform", "versus", "cut" };
  LabKeys keys = { file, group };
  g_autofree char *text = NULL;
  g_auto (GStrv) pays = NULL;
  g_auto (GStrv) names = NULL;

  if (lab_keys_read_text (&keys, "bag", &text))
    {
      self->stages->object = LAB_OBJECT_BAG;
      lab_experiment_setup_take_bag (self, lab_contents_parse (text));
    }
  read_options (self, &keys, "then");
  read_options (self, &keys, "next");
  read_options (self, &keys, "and");
  if (lab_keys_read_truth (&keys, "pass-on"))
    read_option (self, &keys, "pass-on", "");
  lab_keys_read_list (&keys, "pay", &pays);
  lab_names_set (&self->pays, pays);
  lab_keys_read_text (&keys, "stake", &self->stake);
  self->kept = lab_kept_decode (&keys);
  for (guint stage = 0; stage < LAB_EXPERIMENT_MAX_OBJECTS; stage++)
    self->stages[stage].object =
        lab_keys_read_choice (&keys, object_keys[stage], objects, self->stages[stage].object);
  for (gsize i = 0; i < G_N_ELEMENTS (single_keys); i++)
    if (lab_keys_read_text (&keys, single_keys[i], &text))
      read_option (self, &keys, single_keys[i], text);
  lab_keys_read_text (&keys, "unit", &self->unit);
  if (lab_keys_read_list (&keys, "groups", &names) && g_strv_length (names) != 2)
    keys.bad_key = "groups";
  else
    lab_names_set (&self->group_names, names);
  lab_keys_read_text (&keys, "observed", &self->observed);
  self->is_test = lab_keys_read_truth (&keys, "test") || *self->observed != '\0';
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
  self->ask = lab_keys_read_choice (&keys, "ask", lab_ask_words, LAB_ASK_EXACTLY);
  lab_keys_read_pairs (&keys, "labels", &self->labels);
  self->mystery = lab_keys_read_choice (&keys, "mystery", mysteries, LAB_MYSTERY_OFF);
  if (self->mystery == LAB_MYSTERY_SEALED)
    lab_sealed_decode (self, &keys);
  return keys.bad_key;
}

static char *
describe_trials (const LabSetup *setup)
{
  const LabExperimentSetup *self = LAB_EXPERIMENT_SETUP (setup);
  g_auto (GStrv) list = lab_experiment_setup_dup_links (self);
  g_autofree char *links = g_strjoinv ("\n", list);
  g_autofree char *pays = g_strjoinv ("\n", self->pays);
  g_autofree char *until = lab_experiment_setup_dup_until (self);
  g_autofree char *record = lab_experiment_setup_dup_record (self);
  const char *bag = lab_stage_setup_get_bag (self->stages, 0)->contents->text;
  g_autofree char *scale = dup_scale (self);

  if (self->stages->object == LAB_OBJECT_MEASUREMENT)
    return g_strdup_printf ("%s %" G_GUINT64_FORMAT "\n%s\n%s\n%s", lab_curve_words[self->curve],
                            self->draws, scale, record, self->unit);
  if (self->stages->object == LAB_OBJECT_GROUPS)
    return g_strjoin ("\n", "versus", bag, scale, NULL);
  if (self->mystery != LAB_MYSTERY_OFF)
    return g_strdup_printf ("?%x\n%s", self->drawn != NULL ? g_bytes_hash (self->drawn) : 0, bag);
  return g_strdup_printf ("%d %d %" G_GUINT64_FORMAT "\n%s\n%s\n%s\n%s\n%s\n%s", self->keeps_out,
                          self->n_stages > 1 ? self->link : 0, self->draws, bag, links, until,
                          record, pays, self->stake);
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
  .seal = lab_sealed_make,
  .count_drawn = lab_sealed_count,
  .charts = (const char *const[]){ "results", "trend", "tree", "two-way", "venn", "events",
                                   "intervals", NULL },
};
