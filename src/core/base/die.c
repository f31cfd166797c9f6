#include "core/base/die.h"

struct LabDie
{
  LabStream stream;
  guint64 position;
  guint value;
};

LabDie *
lab_die_new (int sides, guint64 seed, LabUse use)
{
  LabDie *die = g_new0 (LabDie, 1);
  guint real_sides = sides < LAB_DIE_MIN_SIDES ? LAB_DIE_DEFAULT_SIDES : sides;
  LabStream first_face = lab_stream_make (seed, LAB_USE_NEW_DIE, real_sides);

  die->stream = lab_stream_make (seed, use, real_sides);
  lab_stream_read (&first_face, 0, 1, &die->value);
  return die;
}

void
lab_die_free (LabDie *die)
{
  g_free (die);
}

guint
lab_die_roll (LabDie *die)
{
  lab_stream_read (&die->stream, die->position++, 1, &die->value);
  return die->value;
}

void
lab_die_seek (LabDie *die, guint64 position)
{
  die->position = position;
}

guint
lab_die_get_sides (const LabDie *die)
{
  return die->stream.sides;
}

guint
lab_die_get_value (const LabDie *die)
{
  return die->value;
}

char *
lab_die_to_string (const LabDie *die)
{
  return g_strdup_printf ("%u", die->value);
}

gboolean
lab_die_equal (const LabDie *die, const LabDie *other)
{
  return die->value == other->value;
}
