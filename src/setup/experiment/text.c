/* Further bags, a rule and a measure, to and from the words of the command's options. Whether the
 * bags can do what these say is left to building. */

#include "setup/experiment/experiment.h"
#include "setup/experiment/spec.h"

static void
take_names (GStrv *field, const char *text)
{
  g_strfreev (*field);
  *field = lab_spec_list_names (text);
}

static gboolean
add_stage (LabExperimentSetup *self, LabLink link, LabFlaw *flaw)
{
  if (self->n_stages > 1 && self->link != link)
    return lab_flaw_set (flaw, LAB_FLAW_MIXED_LINKS, "");
  if (self->n_stages == LAB_EXPERIMENT_MAX_OBJECTS)
    return lab_flaw_set (flaw, LAB_FLAW_TOO_MANY_OBJECTS, "");
  self->link = link;
  lab_experiment_setup_set_n_stages (self, link == LAB_LINK_BESIDE ? self->n_stages + 1 : 2);
  return TRUE;
}

static gboolean
read_and (LabExperimentSetup *self, const char *text, LabFlaw *flaw)
{
  if (!add_stage (self, LAB_LINK_BESIDE, flaw))
    return FALSE;
  lab_stage_setup_add_bag (&self->stages[self->n_stages - 1], NULL, lab_contents_parse (text));
  return TRUE;
}

static gboolean
read_pass_on (LabExperimentSetup *self, LabFlaw *flaw)
{
  if (self->n_stages == 1 || self->link != LAB_LINK_BESIDE)
    return lab_flaw_set (flaw, LAB_FLAW_NOTHING_TO_PASS, "");
  self->link = LAB_LINK_PASSES;
  return TRUE;
}

static gboolean
read_picked (LabExperimentSetup *self, LabLink link, const char *text, LabFlaw *flaw)
{
  g_auto (GStrv) sides = lab_spec_split (text, '=', 2);

  if (sides[1] == NULL)
    return lab_flaw_set (flaw, LAB_FLAW_BAD_THEN, text);
  if (!add_stage (self, link, flaw))
    return FALSE;
  lab_stage_setup_add_bag (
      &self->stages[1],
      g_str_equal (g_strstrip (sides[0]), "*") ? NULL : lab_spec_list_names (sides[0]),
      lab_contents_parse (sides[1]));
  return TRUE;
}

static gboolean
fits (LabTakes takes, GStrv parts)
{
  guint n_given = g_strv_length (parts) - 1;
  g_auto (GStrv) names = n_given > 0 ? lab_spec_list_names (parts[1]) : NULL;

  switch (takes)
    {
    case LAB_TAKES_NOTHING:
      return n_given == 0;
    case LAB_TAKES_DRAWS:
      return FALSE; /* They have an option of their own. */
    case LAB_TAKES_KIND:
      return n_given > 0 && n_given <= 2 && g_strv_length (names) == 1;
    case LAB_TAKES_KINDS:
    case LAB_TAKES_AMOUNT:
      return n_given == 1;
    case LAB_TAKES_LIMITS:
      return n_given == 2;
    }
  g_assert_not_reached ();
}

static gboolean
names_row (GStrv parts, const char *word, LabTakes takes)
{
  g_autofree char *first = lab_spec_unescape (parts[0]);

  return g_ascii_strcasecmp (first, word) == 0 && fits (takes, parts);
}

static gboolean
read_until (LabExperimentSetup *self, const char *text, LabFlaw *flaw)
{
  g_auto (GStrv) parts = lab_spec_split (text, ':', 0);
  char *times;
  LabRuleId id = 0;

  while (!names_row (parts, lab_rule_get (id)->word, lab_rule_get (id)->takes))
    if (++id == LAB_N_RULES)
      return lab_flaw_set (flaw, LAB_FLAW_BAD_RULE, text);

  self->rule = id;
  self->times = 1;
  if (lab_rule_get (id)->takes == LAB_TAKES_LIMITS)
    {
      g_free (self->low);
      g_free (self->high);
      self->low = lab_spec_unescape (parts[1]);
      self->high = lab_spec_unescape (parts[2]);
      return TRUE;
    }
  if (parts[1] == NULL)
    return TRUE;
  times = parts[lab_rule_get (id)->takes == LAB_TAKES_AMOUNT ? 1 : 2];
  if (times != parts[1])
    take_names (&self->awaited, parts[1]);
  return times == NULL
         || g_ascii_string_to_unsigned (g_strstrip (times), 10, 1, LAB_EXPERIMENT_MAX_DRAWS,
                                        &self->times, NULL)
         || lab_flaw_set (flaw, LAB_FLAW_BAD_TIMES, times);
}

static gboolean
read_record (LabExperimentSetup *self, const char *text, LabFlaw *flaw)
{
  g_auto (GStrv) parts = lab_spec_split (text, ':', 2);
  LabMeasureId id = 0;

  while (!names_row (parts, lab_measure_get (id)->word, lab_measure_get (id)->takes))
    if (++id == LAB_N_MEASURES)
      return lab_flaw_set (flaw, LAB_FLAW_BAD_MEASURE, text);

  self->measure = id;
  if (parts[1] != NULL)
    take_names (&self->counted, parts[1]);
  return TRUE;
}

static gboolean
take_alone (LabExperimentSetup *self, LabObject object, LabFlaw *flaw)
{
  gboolean is_free = lab_experiment_setup_has_bags (self) || self->stages->object == object;

  self->stages->object = object;
  return is_free || lab_flaw_set (flaw, LAB_FLAW_STANDS_ALONE, "");
}

static gboolean
read_curve (LabExperimentSetup *self, LabCurve curve, const char *text, LabFlaw *flaw)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 0);

  if (g_strv_length (parts) != 2)
    return lab_flaw_set (flaw, LAB_FLAW_TWO_NUMBERS, text);
  self->curve = curve;
  for (guint i = 0; i < 2; i++)
    lab_setup_set_text (&self->parameters[i], g_strstrip (parts[i]));
  return take_alone (self, LAB_OBJECT_MEASUREMENT, flaw);
}

static gboolean
read_cut (LabExperimentSetup *self, const char *text, LabFlaw *flaw)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);

  for (LabSides sides = LAB_SIDES_LOW; g_strv_length (parts) == 2 && sides < LAB_N_SIDES; sides++)
    if (g_ascii_strcasecmp (g_strstrip (parts[0]), lab_sides_words[sides]) == 0)
      {
        self->sides = sides;
        lab_setup_set_text (&self->level, g_strstrip (parts[1]));
        return TRUE;
      }
  return lab_flaw_set (flaw, LAB_FLAW_BAD_SIDES, text);
}

gboolean
lab_experiment_setup_read (LabExperimentSetup *self, const char *key, const char *text,
                           LabFlaw *flaw)
{
  flaw->key = key;
  if (g_str_equal (key, "then") || g_str_equal (key, "next"))
    return read_picked (self, g_str_equal (key, "then") ? LAB_LINK_PICKS : LAB_LINK_CHAIN, text,
                        flaw);
  if (g_str_equal (key, "and"))
    return read_and (self, text, flaw);
  if (g_str_equal (key, "pass-on"))
    return read_pass_on (self, flaw);
  if (g_str_equal (key, "until"))
    return read_until (self, text, flaw);
  for (LabCurve curve = 0; curve < LAB_N_CURVES; curve++)
    if (g_str_equal (key, lab_curve_words[curve]))
      return read_curve (self, curve, text, flaw);
  if (g_str_equal (key, "versus"))
    {
      lab_contents_take (&self->versus, lab_contents_parse (text));
      return take_alone (self, LAB_OBJECT_GROUPS, flaw);
    }
  if (g_str_equal (key, "cut"))
    return read_cut (self, text, flaw);
  g_return_val_if_fail (g_str_equal (key, "record"), FALSE);
  return read_record (self, text, flaw);
}

const char *
lab_experiment_setup_get_link_key (const LabExperimentSetup *self)
{
  return self->link == LAB_LINK_PICKS ? "then" : self->link == LAB_LINK_CHAIN ? "next" : "and";
}

GStrv
lab_experiment_setup_dup_links (const LabExperimentSetup *self)
{
  g_autoptr (GStrvBuilder) links = g_strv_builder_new ();

  for (guint stage = 1; stage < self->n_stages; stage++)
    for (guint i = 0; i < self->stages[stage].bags->len; i++)
      {
        const LabBagSetup *bag = lab_stage_setup_get_bag (&self->stages[stage], i);
        g_autofree char *after = bag->after != NULL ? lab_spec_join_names (bag->after) : NULL;
        g_autofree char *picked =
            g_strconcat (after != NULL ? after : "*", "=", bag->contents->text, NULL);

        g_strv_builder_add (links,
                            lab_experiment_setup_has_picks (self) ? picked : bag->contents->text);
      }
  return g_strv_builder_end (links);
}

char *
lab_experiment_setup_dup_until (const LabExperimentSetup *self)
{
  const LabRule *rule = lab_rule_get (self->rule);
  g_autofree char *awaited = lab_spec_join_names (self->awaited);
  g_autofree char *low = lab_spec_escape (self->low);
  g_autofree char *high = lab_spec_escape (self->high);

  switch (rule->takes)
    {
    case LAB_TAKES_NOTHING:
      return g_strdup (rule->word);
    case LAB_TAKES_DRAWS:
      return g_strdup ("");
    case LAB_TAKES_KIND:
      return self->times > 1
                 ? g_strdup_printf ("%s:%s:%" G_GUINT64_FORMAT, rule->word, awaited, self->times)
                 : g_strjoin (":", rule->word, awaited, NULL);
    case LAB_TAKES_KINDS:
      return g_strjoin (":", rule->word, awaited, NULL);
    case LAB_TAKES_AMOUNT:
      return g_strdup_printf ("%s:%" G_GUINT64_FORMAT, rule->word, self->times);
    case LAB_TAKES_LIMITS:
      return g_strjoin (":", rule->word, low, high, NULL);
    }
  g_assert_not_reached ();
}

char *
lab_experiment_setup_dup_record (const LabExperimentSetup *self)
{
  const LabMeasure *measure = lab_measure_get (self->measure);
  g_autofree char *counted =
      measure->takes != LAB_TAKES_NOTHING ? lab_spec_join_names (self->counted) : NULL;

  return g_strjoin (":", measure->word, counted, NULL);
}
