/* An attempt reads a file with one set of options. It ends in a tally, in a fault, or in a question
 * with other options to offer. Each offer is then attempted in turn, so that only those which work
 * are put to the user. */

#include "io/import/import.h"

#include <string.h>

#include "io/import/fit-private.h"

#define MOST_CHOICES 12
#define MOST_ATTEMPTS 60
#define MOST_QUESTIONS 4

typedef struct
{
  const char *name;
  GPtrArray *grids;
  LabLexicon **lexicons; /* For each grid that was attempted */
  const LabProgress *progress;
  guint n_attempts;
} Source;

static void
clear_column (gpointer column)
{
  g_free (((LabReadColumn *) column)->name);
}

static void
clear_offer (gpointer offer)
{
  lab_read_options_clear (&((LabOffer *) offer)->options);
}

static GArray *
make_offers (void)
{
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (LabOffer));

  g_array_set_clear_func (offers, clear_offer);
  return offers;
}

static LabImport *
make_import (const LabReadOptions *options)
{
  LabImport *import = g_new0 (LabImport, 1);

  import->options = lab_read_options_copy (options);
  import->sheets = g_ptr_array_new_with_free_func (g_free);
  import->choices = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_import_free);
  import->columns = g_array_new (FALSE, FALSE, sizeof (LabReadColumn));
  g_array_set_clear_func (import->columns, clear_column);
  return import;
}

void
lab_import_free (LabImport *import)
{
  lab_read_options_clear (&import->options);
  g_clear_pointer (&import->grid, lab_grid_unref);
  g_clear_pointer (&import->tally, lab_tally_unref);
  g_clear_pointer (&import->obstacle, lab_import_free);
  g_ptr_array_unref (import->sheets);
  g_ptr_array_unref (import->choices);
  g_array_unref (import->columns);
  g_free (import->column.name);
  g_free (import->left_out);
  g_free (import->text);
  g_free (import);
}

/* Gives the index of the sheet that the options name, or of the only one that shows cells. */
static gboolean
find_sheet (const Source *source, LabFrame *frame, guint *index)
{
  LabReadOptions options = *frame->options;
  g_autofree char *valid = g_utf8_make_valid (options.sheet != NULL ? options.sheet : "", -1);
  g_autofree char *wanted = g_utf8_casefold (valid, -1);
  GPtrArray *names = frame->import->sheets;
  guint named = LAB_GRID_NONE;
  guint64 number;

  *index = 0;
  for (guint i = 0; i < source->grids->len; i++)
    {
      const LabGrid *grid = source->grids->pdata[i];
      g_autofree char *name = grid->name != NULL ? g_utf8_casefold (grid->name, -1) : NULL;

      named = name == NULL || g_str_equal (name, wanted) ? i : named;
      if (name == NULL || grid->n_rows == 0)
        continue;
      if (!grid->is_hidden)
        g_ptr_array_add (names, g_strdup (((LabGrid *) source->grids->pdata[ *index = i])->name));
      else if (options.sheet == NULL)
        frame->import->notes |= LAB_NOTE_HIDDEN_SHEETS;
    }
  if (options.sheet == NULL)
    {
      for (guint i = 0; i < names->len && names->len > 1; i++)
        {
          options.sheet = names->pdata[i];
          lab_frame_offer (frame, options, FALSE);
        }
      if (((LabGrid *) source->grids->pdata[*index])->is_hidden)
        return lab_frame_fail (frame, LAB_READ_NO_ROLLS, NULL, 0);
      return names->len <= 1 || lab_frame_fail (frame, LAB_READ_WHICH_SHEET, NULL, 0);
    }
  if (named == LAB_GRID_NONE
      && g_ascii_string_to_unsigned (valid, 10, 1, source->grids->len, &number, NULL))
    named = number - 1;
  *index = named;
  return named != LAB_GRID_NONE || lab_frame_fail (frame, LAB_READ_NO_SUCH_SHEET, NULL, 0);
}

static int
compare_fits (gconstpointer first, gconstpointer second)
{
  const LabFit *a = first;
  const LabFit *b = second;

  return a->rank != b->rank ? (int) b->rank - (int) a->rank : a->is_doubtful - b->is_doubtful;
}

/* Gives the fits that the layout allows, the best first. */
static GArray *
list_fits (LabFrame *frame)
{
  GArray *fits = g_array_new (FALSE, FALSE, sizeof (LabFit));
  LabLayout layout = frame->options->layout;

  if (layout <= LAB_LAYOUT_ROLLS && !frame->options->uses_expected)
    lab_list_add_fits (frame, fits);
  for (LabLayout way = LAB_LAYOUT_DOWN; way <= LAB_LAYOUT_ACROSS; way++)
    if (layout == LAB_LAYOUT_UNKNOWN || layout == LAB_LAYOUT_COUNTS || layout == way)
      lab_counts_add_fit (frame, way, fits);
  g_array_sort (fits, compare_fits);
  return fits;
}

/* Each offer names no more than it takes to tell its fit from the others. */
static void
offer_fits (LabFrame *frame, const GArray *fits)
{
  const LabFit *first = (LabFit *) fits->data;
  guint n_tables = 0;
  guint n_rivals = 0;

  for (const LabFit *fit = first; fit < first + fits->len; fit++)
    {
      n_tables += fit->layout != LAB_LAYOUT_ROLLS && fit->rank == first->rank;
      n_rivals +=
          fit->layout != LAB_LAYOUT_ROLLS && fit->rank >= MAX (first->rank, LAB_RANK_LIKELY);
    }
  for (const LabFit *fit = first; fit < first + MIN (fits->len, MOST_ATTEMPTS); fit++)
    {
      LabReadOptions options = *frame->options;
      gboolean is_remote =
          fit->rank == LAB_RANK_POSSIBLE || (fit->rank < first->rank && !first->is_doubtful);
      g_autofree char *column =
          fit->column != LAB_GRID_NONE ? lab_frame_dup_column_name (frame, fit->column) : NULL;

      if (fit->layout != LAB_LAYOUT_ROLLS)
        {
          /* Any numbers would do as counts, so a table that nothing speaks for is a last resort. */
          if (is_remote && (fit->is_bare || first->rank > LAB_RANK_POSSIBLE)
              && options.layout == LAB_LAYOUT_UNKNOWN)
            continue;
          options.layout =
              n_tables == 1 && fit->rank == first->rank && options.layout == LAB_LAYOUT_UNKNOWN
                  ? LAB_LAYOUT_COUNTS
                  : fit->layout;
        }
      else if (n_rivals > 0 || fits->len == 1)
        options.layout = LAB_LAYOUT_ROLLS;
      if (fit->layout != LAB_LAYOUT_ROLLS || fits->len > n_tables + 1
          || options.layout != LAB_LAYOUT_ROLLS)
        {
          options.column = column != NULL ? column : options.column;
          options.takes_all |= column == NULL && fit->layout == LAB_LAYOUT_ROLLS;
          options.takes_all &= column == NULL;
        }
      lab_frame_offer (frame, options, is_remote);
    }
}

/* Where nothing fits, a header of percentages or a cell that is no result shows why. */
static gboolean
explain_no_fit (LabFrame *frame)
{
  guint row = lab_index_at (frame->sample, 0);

  for (guint c = frame->range.first_column; c < frame->end_column; c++)
    {
      const LabProfile *column = lab_frame_get_profile (frame, c);

      if (column->n_cells > 0 && column->header->role == LAB_ROLE_DERIVED)
        return lab_frame_fail_at (frame, LAB_READ_NOT_COUNTS, frame->header, c, 0);
    }
  for (guint c = frame->end_column; c-- > frame->range.first_column;)
    {
      LabGridCell cell = lab_grid_get (frame->grid, row, c);

      if (cell.text != NULL && (*cell.text == '|' || *cell.text == '/'))
        return lab_frame_fail_at (frame, LAB_READ_TALLY_MARKS, row, c, 0);
      if (!lab_grid_cell_is_gap (cell) && !lab_frame_get_profile (frame, c)->counts_up
          && (cell.kind != LAB_GRID_WORDS || lab_frame_get_word (frame, row, c)->has_digit))
        return lab_frame_fail_at (frame, LAB_READ_NOT_A_FACE, row, c, 0);
    }
  return lab_frame_fail (frame, LAB_READ_NO_ROLLS, NULL, 0);
}

static gboolean
count (LabFrame *frame, const char *name)
{
  g_autoptr (GArray) fits = list_fits (frame);
  g_autoptr (LabReader) reader = lab_reader_new (frame);
  const LabFit *best = (LabFit *) fits->data;
  gboolean is_told = frame->options->layout != LAB_LAYOUT_UNKNOWN || frame->options->uses_expected;

  if (fits->len == 0)
    return explain_no_fit (frame);
  if ((fits->len > 1 && best[1].rank == best->rank
       && !(is_told && best[1].is_bare && !best->is_bare))
      || (!is_told && (best->is_doubtful || best->rank == LAB_RANK_POSSIBLE)))
    {
      offer_fits (frame, fits);
      return frame->offers->len > 0 ? lab_frame_fail (frame, LAB_READ_WHICH_CELLS, NULL, 0)
                                    : explain_no_fit (frame);
    }

  frame->import->layout = best->layout;
  if (!(best->layout == LAB_LAYOUT_ROLLS ? lab_list_count (reader, best->column)
                                         : lab_counts_count (reader, best->layout))
      || !lab_reader_settle (reader))
    return FALSE;
  frame->import->tally = lab_reader_dup_tally (reader, name);
  return TRUE;
}

static LabImport *
attempt (Source *source, const LabReadOptions *options, GArray *offers)
{
  LabImport *import = make_import (options);
  LabFrame frame = { import, options, .progress = source->progress, .offers = offers };
  guint index;

  source->n_attempts++;
  if (!find_sheet (source, &frame, &index))
    return import;
  frame.grid = import->grid = lab_grid_ref (source->grids->pdata[index]);
  if (source->lexicons[index] == NULL)
    source->lexicons[index] = lab_lexicon_new (frame.grid);
  frame.lexicon = source->lexicons[index];
  if (lab_frame_open (&frame))
    count (&frame, source->name);
  lab_frame_close (&frame);
  return import;
}

static gboolean
is_same_reading (gconstpointer first, gconstpointer second)
{
  const LabImport *a = first;
  const LabImport *b = second;
  const LabModel *models[] = { lab_tally_get_model (a->tally), lab_tally_get_model (b->tally) };

  return a->grid == b->grid && memcmp (a->counted, b->counted, sizeof a->counted) == 0
         && g_strcmp0 (models[0] != NULL ? models[0]->title : NULL,
                       models[1] != NULL ? models[1]->title : NULL)
                == 0
         && lab_tally_find_twin (a->tally, lab_tally_get_imports (b->tally)->pdata[0]) != NULL;
}

/* Adds the offers that work to the question's choices. One that ends in a further question has
 * offers of its own. */
static void
try_offers (Source *source, LabImport *question, const GArray *offers, guint depth)
{
  guint n_at_start = question->choices->len;
  for (guint i = 0; i < offers->len && question->fault != LAB_READ_STOPPED; i++)
    {
      const LabOffer *offer = &g_array_index (offers, LabOffer, i);
      g_autoptr (GArray) further = make_offers ();
      g_autoptr (LabImport) import = NULL;
      guint n_before = question->choices->len;

      if (depth > 1 && offer->is_remote && n_before > n_at_start)
        continue;
      question->has_more_choices = n_before == MOST_CHOICES || source->n_attempts == MOST_ATTEMPTS;
      if (question->has_more_choices)
        return;
      import = attempt (source, &offer->options, further);
      if (import->fault == LAB_READ_STOPPED)
        question->fault = LAB_READ_STOPPED;
      else if (import->tally != NULL)
        {
          if (!g_ptr_array_find_with_equal_func (question->choices, import, is_same_reading, NULL))
            g_ptr_array_add (question->choices, g_steal_pointer (&import));
        }
      else if (!offer->is_remote || n_before == 0)
        {
          if (depth < MOST_QUESTIONS)
            try_offers (source, question, further, depth + 1);
          if (question->choices->len == n_before && question->obstacle == NULL && import->line != 0
              && (!offer->is_remote || question->fault == LAB_READ_WHICH_CELLS))
            question->obstacle = g_steal_pointer (&import);
        }
    }
}

LabImport *
lab_import_read (GBytes *bytes, const char *name, LabReadOptions options,
                 const LabProgress *progress)
{
  LabBookFault fault;
  g_autoptr (GPtrArray) grids =
      lab_book_read (bytes, options.encoding, options.separator, progress, &fault);
  g_autofree LabLexicon **lexicons = grids != NULL ? g_new0 (LabLexicon *, grids->len) : NULL;
  g_autoptr (GArray) offers = make_offers ();
  Source source = { name, grids, lexicons, progress };
  LabImport *import;

  if (grids == NULL)
    {
      import = make_import (&options);
      import->fault = fault == LAB_BOOK_STOPPED ? LAB_READ_STOPPED : LAB_READ_NO_BOOK;
      import->book_fault = fault;
      return import;
    }
  import = attempt (&source, &options, offers);
  if (import->tally == NULL)
    try_offers (&source, import, offers, 1);
  for (guint i = 0; i < grids->len; i++)
    g_clear_pointer (&lexicons[i], lab_lexicon_free);

  /* With nothing to choose, what stands in the way is the better message. */
  if (import->fault == LAB_READ_WHICH_CELLS && import->choices->len == 0
      && import->obstacle != NULL)
    {
      g_autoptr (LabImport) question = import;

      import = g_steal_pointer (&question->obstacle);
      lab_read_options_clear (&import->options);
      import->options = lab_read_options_copy (&options);
    }
  return import;
}
