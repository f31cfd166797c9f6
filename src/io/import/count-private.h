/* Counts the cells that a rule proposes. Each function that returns FALSE has put a fault in the
 * import. */
#pragma once

#include "core/base/die.h"
#include "core/base/progress.h"
#include "io/import/plan-private.h"

typedef struct
{
  LabImport *import;
  LabReadOptions options;
  const LabProgress *progress;
  LabSplitter start;
  GArray *sample; /* The first cells, as they stand */
  gboolean is_whole;
  LabSurvey *survey;
  LabPlan plan;

  /* A face is an outcome's place in the model or among the names, from 1; or else the number
   * itself. */
  const LabModel *model;
  GPtrArray *names;
  GHashTable *faces;                             /* By a cell's text */
  guint16 face_of_number[LAB_DIE_MAX_SIDES + 1]; /* In the model, or 0 */
  guint sides;                                   /* 0 until it is known */
  guint logged_sides;                            /* Of the die that its lines name, or 0 */

  guint64 counts[LAB_DIE_MAX_SIDES + 1];
  LabTextCell first_seen[LAB_DIE_MAX_SIDES + 1];
  guint n_listed;
  guint highest;
  GArray *order;
  GArray *groups; /* LabGroupCounts, if the counts are in groups */

  GHashTable *shown; /* The index plus 1 of each cell of the preview, by where its text starts */
  const char *shown_end;
} LabReader;

typedef struct
{
  char *name; /* Or NULL */
  guint64 counts[LAB_DIE_MAX_SIDES + 1];
} LabGroupCounts;

/* In count.c */
gboolean lab_reader_fail (LabReader *reader, LabReadFault fault, const LabTextCell *cell,
                          guint64 number);
gboolean lab_reader_fail_at_header (LabReader *reader, LabReadFault fault);
/* 0 if the text is none of the model's outcomes. */
guint lab_reader_find_in_model (const LabReader *reader, const LabTextCell *cell);
gboolean lab_reader_read_face (LabReader *reader, const LabTextCell *cell, guint *face);
/* The same for a name. Faces in words are numbers, unless the reader has a list of names. */
gboolean lab_reader_read_name (LabReader *reader, const LabTextCell *cell, guint *face);
void lab_reader_note (LabReader *reader, const LabTextCell *cell);
void lab_reader_add_roll (LabReader *reader, const LabTextCell *cell, guint face);
gboolean lab_reader_holds_data (const LabReader *reader, const LabTextCell *cell);
guint64 lab_reader_sum_counts (const LabReader *reader);

/* The rules, in the order in which they are tried. The first two return whether they applied, and
 * leave any fault in the import. The other two carry out the plan. */
gboolean lab_reader_try_table (LabReader *reader);
gboolean lab_reader_try_names (LabReader *reader);
gboolean lab_reader_read_rolls (LabReader *reader, const LabProgress *progress);
gboolean lab_reader_read_counts (LabReader *reader);

/* In doubts.c. Settles the die or the names, and refuses what only looks like a reading. */
gboolean lab_reader_settle (LabReader *reader);

/* In selection.c. These erase all other cells. The second returns FALSE if no row matches. */
void lab_selection_keep_cells (LabSplitter splitter, LabCellRange range);
gboolean lab_selection_keep_rows (LabSplitter splitter, const char *where);
