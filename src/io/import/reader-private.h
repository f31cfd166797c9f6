/* Carries out a plan: goes through the cells and counts the faces. Private to roll-file.c. */
#pragma once

#include "core/base/die.h"
#include "io/import/plan-private.h"

typedef struct
{
  LabImport *import;
  LabSurvey *survey;
  LabPlan plan;
  guint sides; /* 0 until it is known */

  /* By face, from 0 */
  guint64 counts[LAB_DIE_MAX_SIDES + 1];
  LabTextCell first_seen[LAB_DIE_MAX_SIDES + 1];
  guint n_listed;
  guint highest;
  guint logged_sides; /* Of the die that its lines name, or 0 */
  GArray *order;
} LabReader;

/* These return FALSE once they have put a fault in the reading. */
gboolean lab_reader_read_rolls (LabReader *reader, const LabProgress *progress);
gboolean lab_reader_read_counts (LabReader *reader);
gboolean lab_reader_read_face (LabReader *reader, const LabTextCell *cell, guint *face);
gboolean lab_reader_fail (LabReader *reader, LabReadFault fault, const LabTextCell *cell,
                          guint64 number);
gboolean lab_reader_fail_at_header (LabReader *reader, LabReadFault fault);

/* Takes the sides from the file, if it names a die and the user did not. */
gboolean lab_reader_find_named_die (LabReader *reader);

/* A log must name only one die. The position is the one after the cell. */
gboolean lab_reader_check_die_name (LabReader *reader, const LabTextCell *cell, guint position);

gboolean lab_reader_holds_data (const LabReader *reader, const LabTextCell *cell);
guint64 lab_reader_sum_counts (const LabReader *reader);
