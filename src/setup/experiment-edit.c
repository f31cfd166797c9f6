#include "setup/experiment-edit.h"

#include <locale.h>
#include <string.h>

#include "io/number.h"
#include "setup/spec.h"

#define MOST_DRAWS_IN_ORDER 4

/* Gives the index of the entry for a first result, or of the NULL after the last. */
static guint
find_then (GStrv thens, const char *piece)
{
  g_autofree char *start = g_strconcat (piece, "=", NULL);
  guint i = 0;

  while (thens[i] != NULL && !g_str_has_prefix (thens[i], start))
    i++;
  return i;
}

char *
lab_edit_dup_bag (const LabExperimentSetup *setup, const char *after)
{
  g_autofree char *piece = after != NULL ? lab_spec_escape (after) : NULL;
  g_auto (GStrv) sides = NULL;
  const char *then;

  if (after == NULL)
    return g_strdup (setup->bag);
  then = setup->thens[find_then (setup->thens, piece)];
  then = then != NULL ? then : setup->thens[find_then (setup->thens, "*")];
  sides = lab_spec_split (then != NULL ? then : "=", '=', 2);
  return g_strdup (sides[1]);
}

/* A bag of NULL removes the entry. */
static void
set_then (LabExperimentSetup *setup, const char *piece, const char *bag)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) old = setup->thens;
  guint index = find_then (old, piece);
  g_autofree char *then = bag != NULL ? g_strconcat (piece, "=", bag, NULL) : NULL;

  for (guint i = 0; i == index || old[i] != NULL; i++)
    {
      if (i != index || then != NULL)
        g_strv_builder_add (builder, i == index ? then : old[i]);
      if (old[i] == NULL)
        break;
    }
  setup->thens = g_strv_builder_end (builder);
}

void
lab_edit_set_bag (LabExperimentSetup *setup, const char *after, const char *bag)
{
  g_autofree char *piece = after != NULL ? lab_spec_escape (after) : NULL;

  if (after == NULL)
    lab_setup_set_text (&setup->bag, bag);
  else
    set_then (setup, piece, bag);
}

void
lab_edit_set_second_stage (LabExperimentSetup *setup, const char *bag)
{
  g_strfreev (setup->thens);
  setup->thens = g_new0 (char *, 1);
  set_then (setup, "*", bag);
}

static void
add_names (GPtrArray *names, GHashTable *seen, const char *bag)
{
  g_autoptr (GArray) rows = lab_spec_list_rows (bag);

  for (guint i = 0; i < rows->len; i++)
    {
      const char *name = g_array_index (rows, LabBagRow, i).name;

      if (*name != '\0' && !g_hash_table_contains (seen, name))
        {
          g_ptr_array_add (names, g_strdup (name));
          g_hash_table_add (seen, names->pdata[names->len - 1]);
        }
    }
}

GStrv
lab_edit_list_kinds (const LabExperimentSetup *setup, gboolean of_first_bag)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *names = g_ptr_array_new ();

  if (of_first_bag || setup->thens[0] == NULL)
    add_names (names, seen, setup->bag);
  for (char **then = setup->thens; !of_first_bag && *then != NULL; then++)
    {
      g_auto (GStrv) sides = lab_spec_split (*then, '=', 2);

      add_names (names, seen, sides[1] != NULL ? sides[1] : "");
    }
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

/* The names are the list after so many colons. */
static void
rename_in (char **field, guint part, const char *old, const char *piece)
{
  g_auto (GStrv) parts = lab_spec_split (*field, ':', 0);
  g_auto (GStrv) names = part < g_strv_length (parts) ? lab_spec_split (parts[part], ',', 0) : NULL;

  if (names == NULL || **field == '\0')
    return;
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *plain = lab_spec_unescape (*name);

      if (g_str_equal (plain, old))
        lab_setup_set_text (name, piece);
    }
  g_free (parts[part]);
  parts[part] = g_strjoinv (",", names);
  g_free (*field);
  *field = g_strjoinv (":", parts);
}

void
lab_edit_follow_name (LabExperimentSetup *setup, const char *after, const char *old,
                      const char *name)
{
  gboolean is_first_stage = after == NULL && setup->thens[0] != NULL;
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup, is_first_stage);
  g_autofree char *old_piece = lab_spec_escape (old);
  g_autofree char *piece = lab_spec_escape (name);

  if (g_strv_contains ((const char *const *) kinds, old))
    return;
  if (is_first_stage && setup->thens[find_then (setup->thens, old_piece)] != NULL)
    {
      g_autofree char *bag = lab_edit_dup_bag (setup, old);

      set_then (setup, piece, bag);
      set_then (setup, old_piece, NULL);
    }
  if (is_first_stage)
    return;
  if (!g_str_has_prefix (setup->until, lab_experiment_rule_words[LAB_RULE_TOTAL]))
    rename_in (&setup->until, 1, old, piece);
  rename_in (&setup->record, 1, old, piece);
  if (g_str_equal (setup->record, "order") || g_str_equal (setup->record, "last"))
    rename_in (&setup->target, 0, old, piece);
}

/* Names the first kind, or falls back if that was the case already or there is no kind to name. */
static void
name_first_kind (const LabExperimentSetup *setup, char **field, const char *word,
                 const char *fallback)
{
  g_auto (GStrv) kinds = lab_edit_list_kinds (setup, FALSE);
  g_autofree char *piece = lab_spec_escape (kinds[0] != NULL ? kinds[0] : "");
  g_autofree char *text = g_strconcat (word, ":", piece, NULL);

  lab_setup_set_text (field, strchr (*field, ':') != NULL && !g_str_has_prefix (*field, "total")
                                     && !g_str_equal (*field, text)
                                 ? text
                                 : fallback);
}

/* Returns FALSE if the flaw is the user's to mend. */
static gboolean
mend (LabExperimentSetup *setup, const LabFlaw *flaw)
{
  g_autofree char *piece = lab_spec_escape (flaw->text);

  if (flaw->code == LAB_FLAW_NOT_COUNTS)
    setup->keeps_out = FALSE;
  else if (flaw->code == LAB_FLAW_TOO_MANY_DRAWS)
    setup->draws = g_ascii_strtoull (flaw->text, NULL, 10);
  else if (g_str_equal (flaw->key, "until"))
    name_first_kind (setup, &setup->until, "got", "");
  else if (g_str_equal (flaw->key, "record"))
    name_first_kind (setup, &setup->record, "count", "order");
  else if (flaw->code == LAB_FLAW_THEN_MISSING)
    {
      g_auto (GStrv) sides = lab_spec_split (setup->thens[0], '=', 2);

      set_then (setup, "*", sides[1]);
    }
  else if (flaw->code == LAB_FLAW_UNKNOWN_KIND
           && setup->thens[find_then (setup->thens, piece)] != NULL)
    {
      g_autofree char *bag = lab_edit_dup_bag (setup, flaw->text);

      set_then (setup, setup->thens[1] == NULL ? "*" : piece, bag);
      set_then (setup, piece, NULL);
    }
  else
    return FALSE;
  return TRUE;
}

void
lab_edit_fit (LabExperimentSetup *setup)
{
  guint n_steps = g_strv_length (setup->thens) + 8;
  LabExperiment *experiment = NULL;
  LabFlaw flaw;

  while (n_steps-- > 0 && (experiment = lab_experiment_setup_build (setup, &flaw)) == NULL)
    if (!mend (setup, &flaw))
      return;
  g_clear_pointer (&experiment, lab_experiment_unref);
}

void
lab_edit_replace (LabExperimentSetup *setup, LabSetup *other)
{
  LabExperimentSetup old = *setup;

  *setup = *LAB_EXPERIMENT_SETUP (other);
  setup->setup = old.setup;
  *LAB_EXPERIMENT_SETUP (other) = old;
  lab_setup_free (other);
}

static gboolean
is_number (const char *text)
{
  return lab_spec_read_number (text, &(gint64){ 0 }, &(gint64){ 0 });
}

/* 1,5 is one number only where the comma is the decimal mark. */
static gboolean
is_two_numbers (const char *text)
{
  return strchr (text, ',') != NULL && *localeconv ()->decimal_point != ','
         && lab_number_read (text, (LabRange){ G_MININT64, G_MAXINT64 }).fault != LAB_NUMBER_OK;
}

static GPtrArray *
list_filled (GStrv pieces)
{
  GPtrArray *filled = g_ptr_array_new_with_free_func (g_free);

  for (char **piece = pieces; *piece != NULL; piece++)
    if (*g_strstrip (*piece) != '\0')
      g_ptr_array_add (filled,
                       is_two_numbers (*piece) ? g_strdup (*piece) : lab_number_dup_plain (*piece));
  g_strfreev (pieces);
  return filled;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  LabValue values[2];

  lab_spec_read_number (*(char *const *) a, &values[0].number, &values[0].divisor);
  lab_spec_read_number (*(char *const *) b, &values[1].number, &values[1].divisor);
  return lab_value_compare (values[0], values[1]);
}

static char *
count_values (const GPtrArray *values)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) rows = lab_spec_list_rows ("");

  for (guint i = 0; i < values->len; i++)
    {
      char *key = g_utf8_casefold (values->pdata[i], -1);

      if (g_hash_table_insert (
              counts, key,
              GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + 1)))
        lab_spec_add_row (rows, values->pdata[i], NULL);
    }
  for (guint i = 0; i < rows->len; i++)
    {
      LabBagRow *row = &g_array_index (rows, LabBagRow, i);
      g_autofree char *key = g_utf8_casefold (row->name, -1);

      row->weight = g_strdup_printf ("%u", GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)));
    }
  return lab_spec_join_rows (rows);
}

LabPastedBag
lab_edit_read_column (const char *text)
{
  g_autoptr (GPtrArray) values = list_filled (g_strsplit_set (text, "\r\n", -1));
  LabPastedBag pasted = { NULL };
  guint n_names = 0;

  if (values->len == 1)
    {
      g_autoptr (GPtrArray) line = values;

      values = list_filled (g_strsplit_set (line->pdata[0],
                                            strpbrk (text, "\t;") != NULL ? "\t;"
                                            : strchr (text, ',') != NULL  ? ","
                                                                          : " ",
                                            -1));
    }
  for (guint i = 0; i < values->len; i++)
    {
      pasted.has_columns |=
          !is_number (values->pdata[i]) && strpbrk (values->pdata[i], "\t;,") != NULL;
      n_names += !is_number (values->pdata[i]);
    }
  if (pasted.has_columns || values->len == 0)
    return pasted;

  if (n_names == 1 && values->len > 2 && !is_number (values->pdata[0]))
    pasted.title = g_ptr_array_steal_index (values, 0);
  if (n_names == (pasted.title != NULL))
    g_ptr_array_sort (values, compare_numbers);
  pasted.n_values = values->len;
  pasted.bag = count_values (values);
  return pasted;
}

void
lab_pasted_bag_clear (LabPastedBag *pasted)
{
  g_free (pasted->bag);
  g_free (pasted->title);
}

gboolean
lab_edit_are_numbers (GStrv kinds)
{
  for (char **kind = kinds; *kind != NULL; kind++)
    if (!is_number (*kind))
      return FALSE;
  return TRUE;
}

void
lab_edit_set_draws (LabExperimentSetup *setup, guint64 draws)
{
  if (setup->draws <= MOST_DRAWS_IN_ORDER && draws > MOST_DRAWS_IN_ORDER
      && g_str_equal (setup->record, "order"))
    {
      g_auto (GStrv) kinds = lab_edit_list_kinds (setup, FALSE);
      g_autofree char *piece = lab_spec_escape (kinds[0] != NULL ? kinds[0] : "");
      g_autofree char *count = g_strconcat ("count:", piece, NULL);

      lab_setup_set_text (&setup->record, lab_edit_are_numbers (kinds) ? "total" : count);
      lab_setup_set_text (&setup->target, "");
    }
  setup->draws = draws;
}
