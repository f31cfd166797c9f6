/* One attempt to read a grid: the rows and columns that the options leave, their header, and what
 * each column is like. */
#pragma once

#include "core/base/progress.h"
#include "io/import/reading.h"
#include "io/import/words-private.h"

/* What the first cells of a column are like. Gaps are none of them. */
typedef struct
{
  const LabWord *header;
  guint n_cells;
  guint n_wholes;
  guint n_words;
  guint n_labels;
  guint n_known; /* Words that are outcomes: the model's, or those of any coin or die */
  guint n_colors;
  guint n_with_digit;
  guint n_round;
  guint n_different;
  double min; /* Of the whole numbers */
  double max;
  gboolean counts_up;  /* By one, in every row */
  gboolean is_orderly; /* Too sorted or too regular to be chance */
} LabProfile;

/* Other options to try, if the attempt ends in a question. */
typedef struct
{
  LabReadOptions options;
  gboolean is_remote; /* Not worth a further question, or a message */
} LabOffer;

typedef struct
{
  LabImport *import;
  const LabReadOptions *options;
  const LabGrid *grid;
  LabLexicon *lexicon;
  const LabProgress *progress;
  GArray *offers;

  LabCellRange range; /* Within the grid. Labels and the header may lie outside */
  guint end_column;   /* Of those in the range that have a profile */
  guint header;       /* Its row, or LAB_GRID_NONE */
  gboolean has_numbered_header;
  gboolean is_made_up; /* All columns are orderly, so order tells nothing about any of them */
  guint column;        /* That the options name, or LAB_GRID_NONE */
  LabCodes rows;       /* Under the header, with those such as Total */
  GArray *sample;      /* The first of them, without those */
  GArray *columns;     /* A LabProfile for each, from the grid's first */
} LabFrame;

/* Takes a frame whose first fields are set. Like all that follow, it returns FALSE on a fault. */
gboolean lab_frame_open (LabFrame *frame);
void lab_frame_close (LabFrame *frame);
/* Sets the header, and returns the first row that may hold data. */
guint lab_frame_find_header (LabFrame *frame);

/* Both return FALSE. The second quotes a cell. */
gboolean lab_frame_fail (const LabFrame *frame, LabReadFault fault, const char *text,
                         guint64 number);
gboolean lab_frame_fail_at (const LabFrame *frame, LabReadFault fault, guint row, guint column,
                            guint64 number);
void lab_frame_offer (LabFrame *frame, LabReadOptions options, gboolean is_remote);

/* Whether the row is labelled Total, Average or the like. The first such label gets a note. */
gboolean lab_frame_leaves_out (LabFrame *frame, guint row);
/* What --column takes for it. */
char *lab_frame_dup_column_name (const LabFrame *frame, guint column);
LabReadColumn lab_frame_describe_column (const LabFrame *frame, guint column);
/* Equal cells give equal numbers, which are not 0 unless they are empty. */
guint64 lab_frame_identify (const LabFrame *frame, LabGridCell cell);
/* Gives the index plus 1 of the outcome that a cell with this word names, or 0. */
guint lab_frame_find_outcome (const LabFrame *frame, const LabModel *model, LabGridCell cell,
                              const LabWord *word);

/* The rows are a GArray of guint. */
LabProfile lab_profile_take (const LabFrame *frame, const GArray *rows, guint column);

#define lab_index_at(array, index) g_array_index (array, guint, index)

/* Call it with a count of the steps of a long loop. */
static inline gboolean
lab_frame_goes_on (LabFrame *frame, gsize step)
{
  return step % 65536 != 0 || lab_progress_report (frame->progress, 0)
         || lab_frame_fail (frame, LAB_READ_STOPPED, NULL, 0);
}

static inline const LabProfile *
lab_frame_get_profile (const LabFrame *frame, guint column)
{
  return &g_array_index (frame->columns, LabProfile, column);
}

static inline const LabWord *
lab_frame_get_word (const LabFrame *frame, guint row, guint column)
{
  return lab_lexicon_look_up (frame->lexicon, lab_grid_get (frame->grid, row, column));
}

/* A stray word among a few numbers does not make them words. */
static inline gboolean
lab_profile_is_numeric (const LabProfile *profile)
{
  return profile->n_wholes > 0 && 2 * profile->n_wholes >= profile->n_cells;
}
