/* A table of counts. One line of it names the outcomes, and each further line has a group's counts.
 * With the outcomes going down, a line is a column and a place is a row. With them going across,
 * it is the other way round. */
#pragma once

#include "io/import/fit-private.h"

typedef enum
{
  LAB_LABELS_NONE, /* The counts stand in the order of the faces */
  LAB_LABELS_NUMBERS,
  LAB_LABELS_KNOWN, /* Sides of a coin, faces in words, or the model's names */
  LAB_LABELS_COLORS,
  LAB_LABELS_NAMES,
} LabLabels;

typedef enum
{
  LAB_AXIS_LINES,
  LAB_AXIS_PLACES,
} LabAxis;

/* Each line and place may be LAB_GRID_NONE. */
typedef struct
{
  const LabFrame *frame;
  gboolean is_down;
  GArray *places; /* Of the outcomes */
  GArray *lines;  /* Of the groups */
  GArray *total_places;
  GArray *total_lines;
  guint label_line;
  LabLabels labels;
  guint group_line; /* Where the outcomes are listed again for each group, it names the groups */
  guint expected_line;
  guint name_place; /* Has the names of the lines */
  gboolean has_count_header;
  gboolean has_repeats;
  gboolean has_gaps;
  const char *left_out; /* The name of the first summary that was passed over */
  guint suspect;        /* The first line or place that may be no group or outcome */
  LabAxis suspect_axis;
} LabCounts;

/* Returns whether there is such a table, and looks at no more than so many rows of one that runs
 * across. The table starts as all zero, and needs clearing either way. */
gboolean lab_counts_find (LabCounts *table, const LabFrame *frame, LabLayout layout,
                          gsize most_rows);
void lab_counts_clear (LabCounts *table);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabCounts, lab_counts_clear)

#define LAB_COUNTS_AT(table, line, place)                                                          \
  (table)->is_down ? (place) : (line), (table)->is_down ? (line) : (place)

static inline LabGridCell
lab_counts_get (const LabCounts *table, guint line, guint place)
{
  return lab_grid_get (table->frame->grid, LAB_COUNTS_AT (table, line, place));
}

/* The cell where one of an axis meets one of the other. */
static inline LabGridCell
lab_counts_cross (const LabCounts *table, LabAxis axis, guint index, guint other)
{
  return axis == LAB_AXIS_LINES ? lab_counts_get (table, index, other)
                                : lab_counts_get (table, other, index);
}

/* Returns TRUE. */
static inline gboolean
lab_counts_suspect (LabCounts *table, LabAxis axis, guint index)
{
  if (table->suspect == LAB_GRID_NONE)
    {
      table->suspect = index;
      table->suspect_axis = axis;
    }
  return TRUE;
}

static inline const LabWord *
lab_counts_get_word (const LabCounts *table, guint line, guint place)
{
  return lab_frame_get_word (table->frame, LAB_COUNTS_AT (table, line, place));
}

/* 0 unless the cell is a whole number. */
static inline double
lab_counts_get_count (const LabCounts *table, guint line, guint place)
{
  LabGridCell cell = lab_counts_get (table, line, place);

  return cell.kind == LAB_GRID_WHOLE ? cell.number : 0;
}

/* The sum of a line, over the outcomes. */
double lab_counts_add_line (const LabCounts *table, guint line);
