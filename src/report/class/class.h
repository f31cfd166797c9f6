/* What a class has handed in of one lesson. */
#pragma once

#include "core/base/progress.h"
#include "report/model/table.h"
#include "setup/lesson.h"

#define LAB_CLASS_MAX_FILES 5000

/* It never changes, so threads can share it. */
typedef struct
{
  GPtrArray *hand_ins;   /* Of LabLesson, by the pupils' names. All have the same plan */
  GPtrArray *notes;      /* A sentence on each file that was skipped, or that needs a look */
  gboolean has_read_any; /* Whether any file could be read at all */
} LabClass;

/* Reads files, and those in folders and their folders, which blocks. Where the files are of several
 * lessons, it takes the one that most are of. NULL if it was stopped. */
LabClass *lab_class_collect (const char *const *paths, const LabProgress *progress);
LabClass *lab_class_ref (LabClass *class);
void lab_class_unref (LabClass *class);

static inline const LabLesson *
lab_class_get_hand_in (const LabClass *class, guint pupil)
{
  return g_ptr_array_index (class->hand_ins, pupil);
}

/* The table "responses", on the steps from the first up to the end. */
LabTable *lab_class_responses_new (const LabClass *class, guint first, guint end);

/* Such as "28 hand-ins". */
char *lab_class_describe_size (const LabClass *class);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabClass, lab_class_unref)
