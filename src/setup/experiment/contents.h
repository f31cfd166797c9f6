/* What a bag holds, as its user wrote it. It never changes, so set-ups share it. */

#pragma once

#include "setup/experiment/flaw.h"

#define LAB_CONTENTS_MAX_ROWS 100000

/* One kind of a bag. Neither text need make sense. */
typedef struct
{
  char *name;
  char *weight;
} LabBagRow;

typedef struct
{
  GArray *rows; /* With each number of a range by itself. They stop soon after the limit */
  char *text;   /* For a file, where 1..6 stays 1..6 */
  LabFlaw flaw; /* Of that text, without a key */
} LabContents;

/* Takes any bytes, such as red:3,blue:2 or 1..6. */
LabContents *lab_contents_parse (const char *text);
LabContents *lab_contents_new_range (gint64 first, gint64 last);
LabContents *lab_contents_new (const GArray *rows);

LabContents *lab_contents_ref (LabContents *contents);
void lab_contents_unref (LabContents *contents);

/* Puts other contents into a field, and takes them. */
void lab_contents_take (LabContents **field, LabContents *contents);

/* Whether it is one range and nothing else. */
gboolean lab_contents_get_range (const LabContents *contents, gint64 *first, gint64 *last);

/* Rows to change. NULL gives none. */
GArray *lab_contents_dup_rows (const LabContents *contents);
void lab_bag_rows_add (GArray *rows, const char *name, const char *weight);

static inline LabBagRow *
lab_bag_rows_get (const GArray *rows, guint index)
{
  return &g_array_index (rows, LabBagRow, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabContents, lab_contents_unref)
