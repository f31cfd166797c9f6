/** @file
 * The faces of a die, and tests of a face against a number.
 */
#pragma once

#include <glib.h>

/** A comparison. Its bits tell for which of less, equal and greater it holds. */
typedef enum
{
  LAB_COMPARE_NEVER = 0,    /**< Stands for a modifier that is absent. */
  LAB_COMPARE_LESS = 1,     /**< < */
  LAB_COMPARE_EQUAL = 2,    /**< = */
  LAB_COMPARE_AT_MOST = 3,  /**< <= */
  LAB_COMPARE_GREATER = 4,  /**< > */
  LAB_COMPARE_AT_LEAST = 6, /**< >= */
} LabCompare;

/** A test of a face against a number. */
typedef struct
{
  LabCompare compare; /**< How. */
  gint64 number;      /**< Against what. */
} LabCondition;

/** Numbers that lie side by side. There are none if first is above last. */
typedef struct
{
  int first; /**< The lowest. */
  int last;  /**< The highest. */
} LabFaces;

/** All faces of a die, each with a weight: how many of its sides show that number. */
typedef struct
{
  LabFaces span; /**< From the lowest face to the highest. */
  /** For each number of the span, and one more, the weight below it. NULL for a plain range, in
   * which each number has the weight 1. */
  guint *below;
} LabFaceList;

/** Tells whether a comparison holds. */
static inline gboolean
lab_compare_holds (gint64 left, LabCompare compare, gint64 right)
{
  return (compare
          & (left < right    ? LAB_COMPARE_LESS
             : left == right ? LAB_COMPARE_EQUAL
                             : LAB_COMPARE_GREATER))
         != 0;
}

/** Counts the numbers. */
guint lab_faces_count (LabFaces faces);

/** Picks the numbers that pass a test. */
LabFaces lab_faces_select (LabFaces faces, LabCondition condition);

/** Makes a list, for lab_face_list_clear().
 * @param weights by number from span.first on; the first and the last are above 0
 */
LabFaceList lab_face_list_make (LabFaces span, const guint *weights);

/** Frees a list's weights. */
void lab_face_list_clear (LabFaceList *list);

/** Adds up the weights of some numbers within the span. */
guint lab_face_list_weigh (const LabFaceList *list, LabFaces faces);

/** Gives what a side shows. The sides are numbered from 0, with their faces rising. */
int lab_face_list_pick (const LabFaceList *list, guint side);

/** The same among the sides that show none of some faces. */
int lab_face_list_pick_other (const LabFaceList *list, LabFaces left_out, guint side);
