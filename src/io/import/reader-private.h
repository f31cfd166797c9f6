/* Turns the cells that a reading picks into outcomes, and counts them. */
#pragma once

#include "core/base/die.h"
#include "io/import/frame-private.h"

/* Until the die is settled, a face is the number in the file, which may be 0. */
#define LAB_READER_FACES (LAB_DIE_MAX_SIDES + 1)

typedef struct
{
  guint row;
  guint column;
  gboolean is_set;
} LabPlace;

typedef struct
{
  char *name;
  guint64 counts[LAB_READER_FACES];
} LabGroupCounts;

typedef struct
{
  LabFrame *frame;
  LabModel *model;  /* Or NULL */
  guint sides;      /* 0 until it is known */
  GPtrArray *names; /* The outcomes that came, if they are no numbers and there is no model */
  gboolean reads_face_words;
  gboolean reads_round_as_units; /* 4.000 is 4 */

  guint64 counts[LAB_READER_FACES];
  LabPlace first_seen[LAB_READER_FACES];
  guint highest;
  guint n_listed; /* The outcomes that a table has */
  GArray *groups;
  guint16 *order;
  gsize n_ordered;
  gsize room;

  guint16 *known; /* A face plus 1, for each plain number and then for each id of a cell */
  GHashTable *faces_of_keys;
} LabReader;

LabReader *lab_reader_new (LabFrame *frame);
void lab_reader_free (LabReader *reader);
void lab_reader_read_names (LabReader *reader);

gboolean lab_reader_find_face (LabReader *reader, guint row, guint column, guint *face);
/* Notes that a table lists the face there. */
void lab_reader_see (LabReader *reader, guint face, guint row, guint column);
/* For a cell that is no known result. */
gboolean lab_reader_add_new_result (LabReader *reader, guint row, guint column);

/* Settles which die it is, or raises a doubt. */
gboolean lab_reader_settle (LabReader *reader);
LabTally *lab_reader_dup_tally (LabReader *reader, const char *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabReader, lab_reader_free)

/* Shows the cell as counted. */
static inline void
lab_reader_mark (LabReader *reader, guint row, guint column)
{
  if (row < LAB_PREVIEW_ROWS && column < LAB_PREVIEW_COLUMNS)
    reader->frame->import->counted[row] |= 1U << column;
}

/* Where a cell's face plus 1 is remembered. Large numbers share the empty cell's, which stays 0. */
static inline guint16 *
lab_reader_find_known (const LabReader *reader, guint row, guint column)
{
  guint32 code = lab_grid_get_code (reader->frame->grid, row, column);

  return &reader
              ->known[code >= LAB_GRID_PLAIN_BIT ? MIN (code - LAB_GRID_PLAIN_BIT, LAB_READER_FACES)
                                                 : LAB_READER_FACES + code];
}

static inline void
lab_reader_add_face (LabReader *reader, guint face, guint row, guint column)
{
  if (reader->n_ordered == reader->room)
    {
      reader->room = MAX (2 * reader->room, reader->frame->rows.length);
      reader->order = g_renew (guint16, reader->order, reader->room);
    }
  reader->order[reader->n_ordered++] = GUINT16_TO_LE (face);
  reader->counts[face]++;
  lab_reader_mark (reader, row, column);
}
