#include "setup/experiment/kept.h"

#include "setup/experiment/spec.h"

#define RAREST 1e-5
#define KEY "kept"

static LabKept *
allocate (const char *name)
{
  LabKept *kept = g_atomic_rc_box_new (LabKept);

  *kept = (LabKept){ g_strdup (name), 0, g_new (LabValue, LAB_KEPT_MAX_ROWS),
                     g_new (double, LAB_KEPT_MAX_ROWS) };
  return kept;
}

static gboolean
append (LabKept *kept, LabValue value, double chance)
{
  if (kept->length == LAB_KEPT_MAX_ROWS || !(chance >= 0 && chance <= 1)
      || (kept->length > 0 && lab_value_compare (kept->values[kept->length - 1], value) >= 0))
    return FALSE;
  kept->values[kept->length] = value;
  kept->chances[kept->length++] = chance;
  return TRUE;
}

LabKept *
lab_kept_new (const char *name, const LabDistribution *distribution)
{
  g_autoptr (LabKept) kept = allocate (name);

  for (gsize row = 0; row < lab_distribution_get_length (distribution); row++)
    {
      LabChance chance = lab_distribution_get_chance (distribution, row, LAB_TAIL_EXACTLY);

      if (chance.exponent == 0 && chance.value >= RAREST
          && !append (kept, lab_distribution_get_value (distribution, row), chance.value))
        return NULL;
    }
  return kept->length > 0 ? g_steal_pointer (&kept) : NULL;
}

LabKept *
lab_kept_ref (LabKept *kept)
{
  return g_atomic_rc_box_acquire (kept);
}

static void
clear_kept (gpointer data)
{
  LabKept *kept = data;

  g_free (kept->name);
  g_free (kept->values);
  g_free (kept->chances);
}

void
lab_kept_unref (LabKept *kept)
{
  g_atomic_rc_box_release_full (kept, clear_kept);
}

void
lab_kept_encode (const LabKept *kept, LabKeys *keys)
{
  g_auto (GStrv) texts = g_new0 (char *, kept->length + 2);
  char chance[G_ASCII_DTOSTR_BUF_SIZE];

  texts[0] = g_strdup (kept->name);
  for (gsize row = 0; row < kept->length; row++)
    texts[row + 1] =
        g_strdup_printf ("%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT "=%s", kept->values[row].number,
                         kept->values[row].divisor,
                         g_ascii_formatd (chance, sizeof chance, "%.9g", kept->chances[row]));
  lab_keys_write_list (keys, KEY, texts);
}

static gboolean
read_row (LabKept *kept, const char *text)
{
  g_auto (GStrv) sides = g_strsplit (text, "=", 2);
  LabValue value;
  char *end;

  return g_strv_length (sides) == 2 && lab_spec_read_value (sides[0], &value)
         && append (kept, value, g_ascii_strtod (sides[1], &end)) && *end == '\0';
}

LabKept *
lab_kept_decode (LabKeys *keys)
{
  g_auto (GStrv) texts = NULL;
  g_autoptr (LabKept) kept = NULL;
  guint row = 1;

  if (!lab_keys_read_list (keys, KEY, &texts) || texts == NULL || texts[0] == NULL)
    return NULL;
  kept = allocate (texts[0]);
  while (texts[row] != NULL && read_row (kept, texts[row]))
    row++;
  if (texts[row] == NULL && kept->length > 0)
    return g_steal_pointer (&kept);
  keys->bad_key = KEY;
  return NULL;
}
