#include "io/import/roll-file.h"

#include "core/base/stats.h"
#include "io/cells/punctuation.h"
#include "io/import/common-dice-private.h"
#include "io/import/reader-private.h"
#include "io/input.h"

#define MOST_STRAYS 2

/* Whether there is a roll or two without which a smaller die would do. */
static gboolean
has_far_face (const LabReader *reader, guint sides)
{
  guint64 n_rolls = reader->order->len;
  guint64 n_above = 0;

  for (guint face = reader->highest; face >= 1 && n_above <= MOST_STRAYS; face--)
    {
      guint smaller = lab_common_dice_fit (face);

      /* Among a few rolls of a d6, just two above 4 are nothing odd. */
      if (reader->counts[face] > 0 && smaller < sides && smaller != 0 && n_rolls > 2 * n_above
          && (smaller >= LAB_DIE_DEFAULT_SIDES
              || lab_stats_binomial_tail (n_above, n_rolls, 1 - (double) smaller / sides) < 0.02))
        return TRUE;
      n_above += reader->counts[face];
    }
  return FALSE;
}

static gboolean
settle_sides (LabReader *reader)
{
  gboolean has_zero = reader->first_seen[0].text != NULL;
  guint sides = lab_common_dice_fit (reader->highest);

  if (reader->sides != 0)
    return TRUE;

  if (reader->plan.layout == LAB_LAYOUT_COUNTS)
    {
      if (!lab_common_dice_include (reader->n_listed)
          || reader->highest + has_zero != reader->n_listed)
        return lab_reader_fail (reader, LAB_READ_ODD_FACES, NULL, reader->n_listed);
      sides = reader->n_listed;
    }
  else if (has_zero && reader->highest < LAB_ZERO_STANDS_FOR)
    {
      if (reader->highest <= LAB_DIE_DEFAULT_SIDES
          || (reader->highest < 9 && reader->counts[0] <= MOST_STRAYS))
        return lab_reader_fail (reader, LAB_READ_FAR_FACE, &reader->first_seen[0], 0);
      sides = LAB_ZERO_STANDS_FOR;
    }
  else if (sides == 0 || has_far_face (reader, sides))
    return lab_reader_fail (reader, LAB_READ_FAR_FACE, &reader->first_seen[reader->highest], 0);

  reader->sides = sides;
  reader->import->guessed_sides = reader->plan.layout == LAB_LAYOUT_ROLLS;
  return TRUE;
}

static gboolean
settle_zero (LabReader *reader)
{
  const LabTextCell *zero = &reader->first_seen[0];

  if (zero->text == NULL)
    return TRUE;
  if (reader->sides != LAB_ZERO_STANDS_FOR)
    return lab_reader_fail (reader, LAB_READ_NOT_A_FACE, zero, reader->sides);
  if (reader->plan.layout == LAB_LAYOUT_COUNTS && reader->highest == LAB_ZERO_STANDS_FOR)
    return lab_reader_fail (reader, LAB_READ_REPEATED_FACE, zero, 0);

  reader->counts[LAB_ZERO_STANDS_FOR] += reader->counts[0];
  reader->import->read_zero_as_ten = TRUE;
  return TRUE;
}

static void
read_data (LabReader *reader, const char *source, const LabProgress *progress)
{
  g_autoptr (GBytes) order = NULL;
  gboolean is_read = reader->plan.layout == LAB_LAYOUT_ROLLS
                         ? lab_reader_read_rolls (reader, progress)
                         : lab_reader_read_counts (reader);

  if (is_read && lab_reader_sum_counts (reader) == 0)
    is_read = lab_reader_fail (reader, LAB_READ_NO_ROLLS, NULL, 0);
  if (!is_read || !settle_sides (reader) || !settle_zero (reader))
    return;

  if (reader->order->len > 0)
    {
      gsize length;
      gpointer faces = g_array_steal (reader->order, &length);

      order = g_bytes_new_take (faces, length * sizeof (guint16));
    }
  reader->import->batch = lab_batch_new (source, reader->sides, reader->counts + 1, order);
}

static void
clear_column (gpointer data)
{
  g_free (((LabReadColumn *) data)->name);
}

LabImport *
lab_roll_file_read (GBytes *bytes, const char *source, LabReadOptions options,
                    const LabProgress *progress)
{
  LabImport *import = g_new0 (LabImport, 1);
  g_autoptr (GBytes) decoded = lab_input_decode (bytes);
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_autofree LabReader *reader = g_new0 (LabReader, 1);
  g_auto (LabSurvey) survey = { 0 };

  import->columns = g_array_new (FALSE, FALSE, sizeof (LabReadColumn));
  g_array_set_clear_func (import->columns, clear_column);
  if (decoded == NULL || g_bytes_get_size (decoded) == 0)
    {
      import->fault = decoded == NULL ? LAB_READ_BINARY : LAB_READ_NO_ROLLS;
      return import;
    }

  text = lab_punctuation_fold (decoded);
  survey =
      lab_survey_take (lab_splitter_open (g_bytes_get_data (text, NULL), g_bytes_get_size (text)));
  reader->import = import;
  reader->survey = &survey;
  reader->plan = lab_plan_make (&survey, options, import);
  reader->sides = options.sides;
  reader->order = order;
  import->layout = reader->plan.layout;
  if (import->fault != LAB_READ_OK)
    return import;

  if (reader->plan.data != LAB_PLAN_NONE)
    import->column =
        (LabReadColumn){ reader->plan.data + 1,
                         g_strdup (lab_survey_column (&survey, reader->plan.data)->name) };
  read_data (reader, source, progress);
  return import;
}

void
lab_import_free (LabImport *import)
{
  g_clear_pointer (&import->batch, lab_batch_unref);
  g_array_unref (import->columns);
  g_free (import->column.name);
  g_free (import->text);
  g_free (import->left_out);
  g_free (import);
}
