/** @file
 * One term of dice notation, such as 4d6r1kh3.
 */
#pragma once

#include "core/base/faces.h"

#define LAB_TERM_MAX_COUNT 10000   /**< The most dice in a term. */
#define LAB_TERM_MAX_SIDES 10000   /**< The most sides of a die in a term. */
#define LAB_TERM_MAX_EXPLOSIONS 20 /**< How often one die can explode. */
#define LAB_TERM_MAX_FACE 1000000  /**< The size of a listed face. */

/** Which dice count. */
typedef enum
{
  LAB_KEEP_ALL,     /**< No modifier. */
  LAB_KEEP_HIGHEST, /**< kh */
  LAB_KEEP_LOWEST,  /**< kl */
  LAB_DROP_HIGHEST, /**< dh */
  LAB_DROP_LOWEST,  /**< dl */
} LabKeep;

/** A term. Its modifiers apply in the order of these fields. */
typedef struct
{
  guint count;              /**< How many dice. */
  LabFaceList faces;        /**< Of each. */
  LabCondition reroll;      /**< The faces that are rolled again. */
  gboolean rerolls_once;    /**< Whether the second face stands, whatever it is. */
  LabCondition explode;     /**< The faces that bring an extra die. */
  gboolean explodes_on_top; /**< Whether that was left to be the highest. */
  gboolean compounds;       /**< Whether extra dice are added into the die that brought them. */
  LabKeep keep;             /**< Which dice count. */
  gint64 keep_count;        /**< How many are kept or dropped. */
  LabCondition success;     /**< If present, the dice that match are counted, not added. */
} LabTerm;

/** Weighs a face of one die, once its rerolls are done.
 * @param face one of its faces
 * @return a weight in proportion to its chance, which may be 0
 */
guint lab_term_weigh_face (const LabTerm *term, int face);

/** Adds up lab_term_weigh_face().
 * @param faces some of its faces
 * @return their weight
 */
guint lab_term_weigh_faces (const LabTerm *term, LabFaces faces);

/** Tells whether a die can explode.
 * @return whether a face that can come up does so
 */
gboolean lab_term_can_explode (const LabTerm *term);

/** Bounds one die, with its explosions added in. */
LabFaces lab_term_bound_die (const LabTerm *term);

/** Applies the keep.
 * @return how many of its dice count
 */
guint lab_term_count_kept (const LabTerm *term);

/** Tells from which end dice are kept.
 * @return TRUE for the highest
 */
gboolean lab_term_keeps_highest (const LabTerm *term);

/** Scores a die.
 * @param value the die's value
 * @return the value, or 1 or 0 if the term counts successes
 */
gint64 lab_term_score (const LabTerm *term, gint64 value);
