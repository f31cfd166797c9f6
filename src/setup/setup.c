#include "setup/setup.h"

#include "core/trials/run.h"
#include "io/entropy.h"
#include "setup/keys.h"

#include <string.h>

gpointer
lab_setup_new (const LabSetupKind *kind)
{
  LabSetup *setup = g_malloc0 (kind->size);

  setup->kind = kind;
  kind->init (setup);
  return setup;
}

void
lab_setup_free (LabSetup *setup)
{
  if (setup->kind->clear != NULL)
    setup->kind->clear (setup);
  g_free (setup);
}

void
lab_setup_assign (LabSetup *setup, const LabSetup *other)
{
  g_return_if_fail (setup != other && setup->kind == other->kind);

  if (setup->kind->clear != NULL)
    setup->kind->clear (setup);
  memcpy (setup, other, setup->kind->size);
  if (setup->kind->own_parts != NULL)
    setup->kind->own_parts (setup);
}

LabSetup *
lab_setup_copy (const LabSetup *setup)
{
  LabSetup *copy = lab_setup_new (setup->kind);

  lab_setup_assign (copy, setup);
  return copy;
}

void
lab_setup_set_text (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}

static char *
describe_choices (const LabSetup *setup)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  setup->kind->encode (setup, file, setup->kind->id);
  return g_key_file_to_data (file, NULL, NULL);
}

gboolean
lab_setup_has_same_choices (const LabSetup *a, const LabSetup *b)
{
  g_autofree char *one = describe_choices (a);
  g_autofree char *other = describe_choices (b);

  return g_str_equal (one, other);
}

gboolean
lab_setup_has_same_trials (const LabSetup *a, const LabSetup *b)
{
  g_autofree char *one = a->kind->describe_trials (a);
  g_autofree char *other = b->kind->describe_trials (b);

  return a->kind == b->kind && g_str_equal (one, other);
}

gboolean
lab_setup_names_trials (const LabSetup *setup)
{
  g_autoptr (LabSetup) usual = lab_setup_new (setup->kind);

  return setup->n_trials > 1 && setup->n_trials != usual->n_trials;
}

void
lab_setup_clear_results (LabSetup *setup)
{
  if (setup->kind->clear_results != NULL)
    setup->kind->clear_results (setup);
}

guint64
lab_setup_get_limit (const LabSetup *setup)
{
  guint64 n_drawn = setup->kind->count_drawn != NULL ? setup->kind->count_drawn (setup) : 0;

  return n_drawn > 0 ? n_drawn : LAB_RUN_MAX_TRIALS;
}

const char *
lab_setup_check (const LabSetup *setup)
{
  return setup->n_trials > LAB_RUN_MAX_TRIALS ? "trials" : setup->kind->check (setup);
}

void
lab_setup_encode (const LabSetup *setup, GKeyFile *file, const char *group)
{
  setup->kind->encode (setup, file, group);
  g_key_file_set_uint64 (file, group, "trials", setup->n_trials);
  if (setup->has_seed)
    g_key_file_set_uint64 (file, group, "seed", setup->seed);
}

LabSetup *
lab_setup_decode (const LabSetupKind *kind, GKeyFile *file, const char *group, const char **bad_key)
{
  g_autoptr (LabSetup) setup = lab_setup_new (kind);
  LabKeys keys = { file, group, kind->decode (setup, file, group) };

  lab_keys_read_unsigned (&keys, "trials", &setup->n_trials);
  setup->has_seed = lab_keys_read_unsigned (&keys, "seed", &setup->seed);
  *bad_key = keys.bad_key != NULL ? keys.bad_key : lab_setup_check (setup);
  return *bad_key == NULL ? g_steal_pointer (&setup) : NULL;
}

char *
lab_setup_to_text (const LabSetup *setup)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  lab_setup_encode (setup, file, setup->kind->id);
  return g_key_file_to_data (file, NULL, NULL);
}

LabSetup *
lab_setup_from_text (const LabSetupKind *kind, const char *text)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const char *bad_key;

  if (!g_key_file_load_from_data (file, text, -1, G_KEY_FILE_NONE, NULL)
      || !g_key_file_has_group (file, kind->id))
    return NULL;
  return lab_setup_decode (kind, file, kind->id, &bad_key);
}

guint64
lab_setup_draw_seed (const LabSetup *setup)
{
  return setup->has_seed ? setup->seed : lab_entropy_short_seed ();
}
