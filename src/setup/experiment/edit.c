#include "setup/experiment/edit.h"

#include "setup/experiment/spec.h"

#define MOST_DRAWS_IN_ORDER 4

/* Gives the index of the bag that names the result, or for NULL of the one for the rest. That is
 * the number of bags if there is none. */
static guint
find_bag (const LabStageSetup *stage, const char *after)
{
  for (guint i = 0; i < stage->bags->len; i++)
    {
      const char *const *names = (const char *const *) lab_stage_setup_get_bag (stage, i)->after;

      if (after == NULL ? names == NULL : names != NULL && g_strv_contains (names, after))
        return i;
    }
  return stage->bags->len;
}

LabContents *
lab_edit_get_bag (const LabExperimentSetup *setup, guint stage, const char *after)
{
  const LabStageSetup *found = &setup->stages[stage];
  guint index = find_bag (found, after);

  index = index < found->bags->len ? index : find_bag (found, NULL);
  return index < found->bags->len ? lab_stage_setup_get_bag (found, index)->contents : NULL;
}

/* The result then picks the bag for the rest. A stage's only bag becomes that. */
static void
forget_result (LabStageSetup *stage, const char *after)
{
  guint index = find_bag (stage, after);
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();
  LabBagSetup *bag;

  if (index == stage->bags->len)
    return;
  bag = lab_stage_setup_get_bag (stage, index);
  for (char **name = bag->after; *name != NULL; name++)
    if (!g_str_equal (*name, after))
      g_strv_builder_add (others, *name);
  g_strfreev (bag->after);
  bag->after = g_strv_builder_end (others);
  if (bag->after[0] == NULL && stage->bags->len == 1)
    g_clear_pointer (&bag->after, g_strfreev);
  else if (bag->after[0] == NULL)
    g_array_remove_index (stage->bags, index);
}

void
lab_edit_take_bag (LabExperimentSetup *setup, guint stage, const char *after, LabContents *contents)
{
  LabStageSetup *found = &setup->stages[stage];
  guint index = find_bag (found, after);
  GStrv names = NULL;

  if (index < found->bags->len
      && (after == NULL || lab_stage_setup_get_bag (found, index)->after[1] == NULL))
    {
      lab_contents_take (&lab_stage_setup_get_bag (found, index)->contents, contents);
      return;
    }
  if (after != NULL)
    {
      forget_result (found, after);
      lab_names_set_one (&names, after);
    }
  lab_stage_setup_add_bag (found, names, contents);
}

static void
fill_stage (LabStageSetup *stage, LabObject object, LabContents *contents)
{
  stage->object = object;
  g_array_set_size (stage->bags, 0);
  lab_stage_setup_add_bag (stage, NULL, contents);
}

/* What named the values of the old experiment has no meaning in the new one. */
static void
forget_values (LabExperimentSetup *setup)
{
  lab_names_set (&setup->target, NULL);
  lab_setup_set_text (&setup->observed, "");
  if (setup->pays[0] != NULL)
    lab_names_set_one (&setup->pays, "*=0");
}

/* Drops all that a measurement and two groups do not take, and what only they do. */
static void
start_alone (LabExperimentSetup *setup)
{
  lab_experiment_setup_set_n_stages (setup, 1);
  lab_edit_set_has_payoffs (setup, FALSE);
  setup->rule = LAB_RULE_DRAWS;
  setup->draws = 1;
  setup->keeps_out = FALSE;
  setup->measure =
      setup->stages->object == LAB_OBJECT_GROUPS ? LAB_MEASURE_DIFFERENCE : LAB_MEASURE_ORDER;
  setup->ask = lab_experiment_setup_has_bags (setup) ? LAB_ASK_EXACTLY : LAB_ASK_AT_LEAST;
}

void
lab_edit_set_stage (LabExperimentSetup *setup, guint stage, LabObject object, LabContents *contents)
{
  gboolean had_bags = lab_experiment_setup_has_bags (setup);

  fill_stage (&setup->stages[stage], object, contents);
  if (!had_bags || !lab_experiment_setup_has_bags (setup))
    start_alone (setup);
  if (stage == lab_experiment_setup_get_main (setup))
    setup->keeps_out = setup->n_stages == 1 && lab_object_get_form (object) == LAB_FORM_DECK;
  forget_values (setup);
  lab_edit_fit (setup);
}

gboolean
lab_edit_can_add_stage (const LabExperimentSetup *setup)
{
  return setup->n_stages < LAB_EXPERIMENT_MAX_OBJECTS && !lab_experiment_setup_has_picks (setup)
         && lab_experiment_setup_has_bags (setup);
}

static gboolean
can_see (GStrv kinds, LabSees sees)
{
  for (char **kind = kinds; sees & LAB_SEES_NUMBER && *kind != NULL; kind++)
    if (!lab_spec_is_number (*kind))
      return FALSE;
  return TRUE;
}

void
lab_edit_add_stage (LabExperimentSetup *setup)
{
  const LabStageSetup *last = &setup->stages[setup->n_stages - 1];
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup);

  if (setup->rule != LAB_RULE_DRAWS)
    lab_edit_set_rule (setup, LAB_RULE_DRAWS);
  if (lab_edit_is_one_draw (setup) && setup->measure == LAB_MEASURE_ORDER
      && can_see (kinds, LAB_SEES_NUMBER))
    setup->measure = LAB_MEASURE_TOTAL;
  if (setup->n_stages == 1)
    setup->link = LAB_LINK_BESIDE;
  lab_experiment_setup_set_n_stages (setup, setup->n_stages + 1);
  fill_stage (&setup->stages[setup->n_stages - 1], last->object,
              lab_contents_ref (lab_stage_setup_get_bag (last, 0)->contents));
  forget_values (setup);
  lab_edit_fit (setup);
}

void
lab_edit_remove_stage (LabExperimentSetup *setup, guint stage)
{
  if (setup->link == LAB_LINK_PICKS)
    setup->keeps_out = FALSE;
  for (; stage + 1 < setup->n_stages; stage++)
    {
      LabStageSetup removed = setup->stages[stage];

      setup->stages[stage] = setup->stages[stage + 1];
      setup->stages[stage + 1] = removed;
    }
  lab_experiment_setup_set_n_stages (setup, setup->n_stages - 1);
  forget_values (setup);
  lab_edit_fit (setup);
}

gboolean
lab_edit_offers_link (const LabExperimentSetup *setup, LabLink link)
{
  if (link == setup->link || link == LAB_LINK_BESIDE)
    return TRUE;
  if (link != LAB_LINK_PASSES)
    return setup->n_stages == 2;
  for (guint stage = 0; stage < setup->n_stages; stage++)
    if (!lab_object_holds_things (setup->stages[stage].object))
      return FALSE;
  return TRUE;
}

void
lab_edit_set_link (LabExperimentSetup *setup, LabLink link)
{
  LabStageSetup *second = &setup->stages[1];
  gboolean had_picks = lab_experiment_setup_has_picks (setup);
  gboolean was_chain = setup->link == LAB_LINK_CHAIN;

  setup->link = link;
  if (had_picks && !lab_experiment_setup_has_picks (setup))
    {
      fill_stage (second, second->object,
                  lab_contents_ref (lab_stage_setup_get_bag (second, 0)->contents));
      lab_edit_set_rule (setup, LAB_RULE_DRAWS);
    }
  /* The number of draws was meant for another object. A chain counts its first draw too. */
  if (was_chain || had_picks != lab_experiment_setup_has_picks (setup) || link == LAB_LINK_CHAIN)
    setup->draws = 1 + (link == LAB_LINK_CHAIN);
  setup->keeps_out = link == LAB_LINK_PASSES;
  forget_values (setup);
  lab_edit_fit (setup);
}

static GStrv
list_names (const LabExperimentSetup *setup, guint first, guint end)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const LabStageSetup *stage = setup->stages + first; stage < setup->stages + end; stage++)
    for (guint i = 0; i < stage->bags->len; i++)
      {
        const GArray *rows = lab_stage_setup_get_bag (stage, i)->contents->rows;

        for (guint row = 0; row < rows->len; row++)
          if (*lab_bag_rows_get (rows, row)->name != '\0'
              && g_hash_table_add (seen, lab_bag_rows_get (rows, row)->name))
            g_strv_builder_add (names, lab_bag_rows_get (rows, row)->name);
      }
  return g_strv_builder_end (names);
}

GStrv
lab_edit_list_kinds (const LabExperimentSetup *setup)
{
  return list_names (setup, lab_experiment_setup_get_main (setup), setup->n_stages);
}

GStrv
lab_edit_list_pickers (const LabExperimentSetup *setup)
{
  return list_names (setup, 0,
                     !lab_experiment_setup_has_picks (setup) ? 0
                     : setup->link == LAB_LINK_PICKS         ? 1
                                                             : 2);
}

static void
rename_in (GStrv names, const char *old, const char *name)
{
  for (; names != NULL && *names != NULL; names++)
    if (g_str_equal (*names, old))
      lab_setup_set_text (names, name);
}

/* Each text is a list of names, up to an equals sign if it has one. */
static void
rename_in_lists (GStrv texts, const char *old, const char *name)
{
  for (; *texts != NULL; texts++)
    {
      g_auto (GStrv) sides = lab_spec_split (*texts, '=', 2);
      g_auto (GStrv) names = lab_spec_list_names (sides[0]);
      g_autofree char *list = NULL;

      if (!g_strv_contains ((const char *const *) names, old))
        continue;
      rename_in (names, old, name);
      list = lab_spec_join_names (names);
      g_free (*texts);
      *texts = g_strjoin ("=", list, sides[1], NULL);
    }
}

/* The bags that results pick are one object, with the same kinds. */
static void
rename_in_bags (LabStageSetup *stage, const char *old, const char *name)
{
  for (guint i = 0; i < stage->bags->len; i++)
    {
      LabContents **contents = &lab_stage_setup_get_bag (stage, i)->contents;
      g_autoptr (GArray) rows = lab_contents_dup_rows (*contents);
      guint found = rows->len;
      gboolean is_taken = *name == '\0';

      for (guint row = 0; row < rows->len; row++)
        {
          found = g_str_equal (lab_bag_rows_get (rows, row)->name, old) ? row : found;
          is_taken |= g_str_equal (lab_bag_rows_get (rows, row)->name, name);
        }
      if (found == rows->len || is_taken)
        continue;
      lab_setup_set_text (&lab_bag_rows_get (rows, found)->name, name);
      lab_contents_take (contents, lab_contents_new (rows));
    }
}

void
lab_edit_follow_name (LabExperimentSetup *setup, guint stage, const char *old, const char *name)
{
  gboolean only_picks = stage < lab_experiment_setup_get_main (setup);
  g_auto (GStrv) kinds = NULL;
  LabGives gives = lab_measure_get (setup->measure)->gives;

  if (stage > 0 && lab_experiment_setup_has_picks (setup))
    rename_in_bags (&setup->stages[stage], old, name);
  kinds = only_picks ? lab_edit_list_pickers (setup) : lab_edit_list_kinds (setup);
  if (g_strv_contains ((const char *const *) kinds, old))
    return;
  if (only_picks || (setup->n_stages > 1 && setup->link == LAB_LINK_CHAIN))
    {
      LabStageSetup *next = &setup->stages[1];

      /* Two results that have become one keep the bag of the renamed one. */
      if (find_bag (next, old) < next->bags->len)
        forget_result (next, name);
      for (guint i = 0; i < next->bags->len; i++)
        rename_in (lab_stage_setup_get_bag (next, i)->after, old, name);
    }
  if (only_picks)
    return;
  rename_in (setup->awaited, old, name);
  rename_in (setup->counted, old, name);
  if (gives != LAB_GIVES_KIND && gives != LAB_GIVES_ORDER)
    return;
  rename_in_lists (setup->pays, old, name);
  if (setup->pays[0] == NULL)
    (setup->ask == LAB_ASK_ONE_OF ? rename_in_lists : rename_in) (setup->target, old, name);
}

void
lab_edit_set_color (LabExperimentSetup *setup, const char *name, guint color)
{
  g_autoptr (GArray) rows = lab_contents_dup_rows (setup->colors);
  g_autofree char *number = g_strdup_printf ("%u", color);

  for (guint i = rows->len; i-- > 0;)
    if (g_str_equal (lab_bag_rows_get (rows, i)->name, name))
      g_array_remove_index (rows, i);
  lab_bag_rows_add (rows, name, number);
  lab_contents_take (&setup->colors, lab_contents_new (rows));
}

static gboolean
takes_kinds (LabTakes takes)
{
  return takes == LAB_TAKES_KIND || takes == LAB_TAKES_KINDS;
}

/* Returns FALSE if the list was just the first kind already. */
static gboolean
name_first_kind (const LabExperimentSetup *setup, GStrv *names)
{
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup);
  const char *first = kinds[0] != NULL ? kinds[0] : "";
  gboolean is_new = g_strv_length (*names) != 1 || !g_str_equal (**names, first);

  lab_names_set_one (names, first);
  return is_new;
}

static void
mend_rule (LabExperimentSetup *setup)
{
  gboolean is_new =
      name_first_kind (setup, &setup->awaited) || setup->rule != LAB_RULE_GOT || setup->times > 1;

  setup->rule =
      is_new && takes_kinds (lab_rule_get (setup->rule)->takes) ? LAB_RULE_GOT : LAB_RULE_DRAWS;
  setup->times = 1;
}

static void
mend_measure (LabExperimentSetup *setup)
{
  gboolean is_new = name_first_kind (setup, &setup->counted) || setup->measure != LAB_MEASURE_COUNT;

  setup->measure = is_new && takes_kinds (lab_measure_get (setup->measure)->takes)
                       ? LAB_MEASURE_COUNT
                       : LAB_MEASURE_ORDER;
}

/* A payoff for what can no longer come goes, and new values pay nothing. */
static void
mend_pays (LabExperimentSetup *setup, const LabFlaw *flaw)
{
  g_autoptr (GStrvBuilder) pays = g_strv_builder_new ();
  gboolean lacks_rest = flaw->code == LAB_FLAW_PAY_MISSING || flaw->code == LAB_FLAW_PAY_NEEDS_REST;
  guint length = g_strv_length (setup->pays);
  guint dropped = lacks_rest ? length : MIN (flaw->place, length - 1);

  for (guint i = 0; i < length; i++)
    if (i != dropped)
      g_strv_builder_add (pays, setup->pays[i]);
  if (lacks_rest || length == 1)
    g_strv_builder_add (pays, "*=0");
  g_strfreev (setup->pays);
  setup->pays = g_strv_builder_end (pays);
}

/* Returns FALSE if the flaw is the user's to mend. */
static gboolean
mend (LabExperimentSetup *setup, const LabFlaw *flaw)
{
  LabStageSetup *last = &setup->stages[setup->n_stages - 1];

  if (!lab_experiment_setup_has_bags (setup))
    return FALSE;
  if (flaw->code == LAB_FLAW_NOT_COUNTS || flaw->code == LAB_FLAW_CHAIN_KEEPS_OUT)
    setup->keeps_out = FALSE;
  else if (flaw->code == LAB_FLAW_CANNOT_PASS)
    setup->link = LAB_LINK_BESIDE;
  else if (g_str_equal (flaw->key, "pay"))
    mend_pays (setup, flaw);
  else if (flaw->code == LAB_FLAW_TOO_MANY_DRAWS)
    setup->draws = g_ascii_strtoull (flaw->text, NULL, 10);
  else if (g_str_equal (flaw->key, "until"))
    mend_rule (setup);
  else if (g_str_equal (flaw->key, "record"))
    mend_measure (setup);
  else if (flaw->code == LAB_FLAW_THEN_MISSING)
    lab_stage_setup_add_bag (last, NULL,
                             lab_contents_ref (lab_stage_setup_get_bag (last, 0)->contents));
  else if (flaw->code == LAB_FLAW_UNKNOWN_KIND && find_bag (last, flaw->text) < last->bags->len)
    forget_result (last, flaw->text);
  else
    return FALSE;
  return TRUE;
}

void
lab_edit_fit (LabExperimentSetup *setup)
{
  LabExperiment *experiment;
  LabFlaw flaw;

  /* It ends, since each mending takes a name away or makes a choice plainer. */
  while ((experiment = lab_experiment_setup_build (setup, &flaw)) == NULL)
    if (!mend (setup, &flaw))
      return;
  lab_experiment_unref (experiment);
}

gboolean
lab_edit_offers_rule (const LabExperimentSetup *setup, GStrv kinds, LabRuleId rule)
{
  return rule == setup->rule
         || ((setup->n_stages == 1 || lab_experiment_setup_has_picks (setup))
             && lab_experiment_setup_has_bags (setup)
             && can_see (kinds, lab_rule_get (rule)->sees));
}

gboolean
lab_edit_offers_measure (const LabExperimentSetup *setup, GStrv kinds, LabMeasureId measure)
{
  const LabMeasure *row = lab_measure_get (measure);

  if (setup->stages->object == LAB_OBJECT_MEASUREMENT && measure != setup->measure)
    return setup->draws == 1
               ? measure == LAB_MEASURE_ORDER
               : measure != LAB_MEASURE_LAST && lab_measurement_takes (measure, setup->draws);
  if (setup->stages->object == LAB_OBJECT_GROUPS || measure == LAB_MEASURE_DIFFERENCE)
    return measure == setup->measure;
  if (measure == setup->measure || row->gives == LAB_GIVES_ORDER)
    return TRUE;
  if (!can_see (kinds, row->sees))
    return FALSE;
  if (row->gives == LAB_GIVES_LENGTH)
    return setup->rule != LAB_RULE_DRAWS;
  /* Of one draw, only a plain sum tells something that its result does not. */
  if (lab_edit_is_one_draw (setup))
    return row->formula == LAB_FORMULA_SUM && !(row->sees & LAB_SEES_LENGTH);
  return setup->rule == LAB_RULE_DRAWS
         || !(row->sees & LAB_SEES_PLACE || measure == LAB_MEASURE_PRODUCT);
}

static void
keep_one_kind (const LabExperimentSetup *setup, GStrv *names, LabTakes old)
{
  if (takes_kinds (old) && **names != NULL)
    lab_names_set_one (names, **names);
  else
    name_first_kind (setup, names);
}

void
lab_edit_set_rule (LabExperimentSetup *setup, LabRuleId rule)
{
  gboolean waits = rule != LAB_RULE_DRAWS;

  keep_one_kind (setup, &setup->awaited, lab_rule_get (setup->rule)->takes);
  setup->rule = rule;
  setup->times = lab_rule_get (rule)->takes == LAB_TAKES_AMOUNT ? 2 : 1;
  /* A wait mostly asks how long it takes, which a number of draws does not. */
  if (setup->measure == (waits ? LAB_MEASURE_ORDER : LAB_MEASURE_DRAWS))
    lab_edit_set_measure (setup, waits ? LAB_MEASURE_DRAWS : LAB_MEASURE_ORDER);
}

void
lab_edit_set_measure (LabExperimentSetup *setup, LabMeasureId measure)
{
  keep_one_kind (setup, &setup->counted, lab_measure_get (setup->measure)->takes);
  setup->measure = measure;
  forget_values (setup);
}

void
lab_edit_set_draws (LabExperimentSetup *setup, guint stage, guint64 draws)
{
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup);
  gboolean has_numbers = can_see (kinds, LAB_SEES_NUMBER);
  guint64 most_in_order = has_numbers ? 1 : MOST_DRAWS_IN_ORDER;

  draws = MIN (draws + (stage > 0 && setup->link == LAB_LINK_CHAIN), LAB_EXPERIMENT_MAX_DRAWS);
  if (setup->stages->object == LAB_OBJECT_MEASUREMENT
      && (draws == 1 || setup->draws == 1 || !lab_measurement_takes (setup->measure, draws)))
    setup->measure = draws == 1 ? LAB_MEASURE_ORDER : LAB_MEASURE_MEAN;
  else if (setup->draws <= most_in_order && draws > most_in_order
           && setup->measure == LAB_MEASURE_ORDER)
    lab_edit_set_measure (setup, has_numbers ? LAB_MEASURE_TOTAL : LAB_MEASURE_COUNT);
  if (draws != setup->draws && setup->measure == LAB_MEASURE_ORDER)
    forget_values (setup);
  setup->draws = draws;
}

gboolean
lab_edit_offers_draws (const LabExperimentSetup *setup, guint stage)
{
  return setup->rule == LAB_RULE_DRAWS && stage == (guint) lab_experiment_setup_has_picks (setup)
         && setup->stages->object != LAB_OBJECT_GROUPS;
}

void
lab_edit_set_has_payoffs (LabExperimentSetup *setup, gboolean has_payoffs)
{
  lab_names_set_one (&setup->pays, has_payoffs ? "*=0" : NULL);
  lab_setup_set_text (&setup->stake, "");
  lab_edit_drop_question (setup);
  setup->ask = LAB_ASK_EXACTLY;
}

void
lab_edit_set_payoff (LabExperimentSetup *setup, const LabExperiment *experiment, gsize row,
                     const char *amount)
{
  g_autoptr (GStrvBuilder) pays = g_strv_builder_new ();
  g_autofree char *value = lab_payoffs_dup_value (experiment, row);
  g_autofree char *pay =
      g_strconcat (value != NULL ? value : "*", "=", *amount != '\0' ? amount : "0", NULL);
  const char *old = lab_payoffs_find_text (experiment, setup, row);

  for (char **other = setup->pays; *other != NULL; other++)
    if (*other != old)
      g_strv_builder_add (pays, *other);
  if (*amount != '\0' || value == NULL)
    g_strv_builder_add (pays, pay);
  else if (lab_payoffs_find_text (experiment, setup, G_MAXSIZE) == NULL)
    g_strv_builder_add (pays, "*=0");
  g_strfreev (setup->pays);
  setup->pays = g_strv_builder_end (pays);
}

void
lab_edit_set_ask (LabExperimentSetup *setup, LabAsk ask)
{
  char *first = setup->target[0];

  setup->ask = ask;
  setup->sides = LAB_SIDES_NONE;
  if (first != NULL && lab_ask_has_ends (ask))
    lab_names_set (&setup->target,
                   (char *[]){ first, setup->target[1] != NULL ? setup->target[1] : first, NULL });
  else if (ask != LAB_ASK_ONE_OF)
    lab_names_set_one (&setup->target, lab_ask_is_parity (ask) ? NULL : first);
}

void
lab_edit_drop_question (LabExperimentSetup *setup)
{
  lab_names_set (&setup->target, NULL);
  lab_setup_set_text (&setup->observed, "");
  setup->sides = LAB_SIDES_NONE;
  setup->ask = lab_ask_is_tail (setup->ask)            ? setup->ask
               : lab_experiment_setup_has_bags (setup) ? LAB_ASK_EXACTLY
                                                       : LAB_ASK_AT_LEAST;
}

void
lab_edit_set_sides (LabExperimentSetup *setup, LabSides sides, gboolean is_test)
{
  if (setup->sides == LAB_SIDES_NONE
      || (sides == LAB_SIDES_MIDDLE) != (setup->sides == LAB_SIDES_MIDDLE))
    lab_setup_set_text (&setup->level, sides == LAB_SIDES_MIDDLE ? "95%" : "5%");
  lab_names_set (&setup->target, NULL);
  setup->sides = sides;
  setup->is_test = is_test;
}

guint64
lab_edit_count_sample (const LabExperimentSetup *setup, const LabExperiment *experiment)
{
  const LabBag *bag = experiment != NULL ? experiment->last->bags : NULL;

  return bag != NULL && setup->n_stages == 1 && setup->stages->object == LAB_OBJECT_BAG
                 && bag->has_counts && bag->total > 1 && bag->total <= LAB_EXPERIMENT_MAX_DRAWS
             ? bag->total
             : 0;
}

void
lab_edit_resample (LabExperimentSetup *setup, guint64 size)
{
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup);

  lab_edit_set_has_payoffs (setup, FALSE);
  setup->rule = LAB_RULE_DRAWS;
  setup->draws = size;
  setup->keeps_out = FALSE;
  if (setup->measure != LAB_MEASURE_MEDIAN && setup->measure != LAB_MEASURE_SHARE)
    lab_edit_set_measure (setup,
                          can_see (kinds, LAB_SEES_NUMBER) ? LAB_MEASURE_MEAN : LAB_MEASURE_SHARE);
  lab_edit_set_sides (setup, LAB_SIDES_MIDDLE, FALSE);
}
