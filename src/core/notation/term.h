/** @file
 * One term of dice notation, such as 4d6r1kh3.
 */
#pragma once

#include <glib.h>

#define LAB_DICE_MAX_COUNT 10000   /**< The most dice in a term. */
#define LAB_DICE_MAX_SIDES 10000   /**< The most sides of a die in a term. */
#define LAB_DICE_MAX_EXPLOSIONS 20 /**< How often one die can explode. */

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

/** Which dice count. */
typedef enum
{
  LAB_KEEP_ALL,     /**< No modifier. */
  LAB_KEEP_HIGHEST, /**< kh */
  LAB_KEEP_LOWEST,  /**< kl */
  LAB_DROP_HIGHEST, /**< dh */
  LAB_DROP_LOWEST,  /**< dl */
} LabKeep;

/** Faces that lie side by side. There are none if first is above last. */
typedef struct
{
  int first; /**< The lowest. */
  int last;  /**< The highest. */
} LabFaces;

/** A term. Its modifiers apply in the order of these fields. */
typedef struct
{
  guint count;           /**< How many dice. */
  LabFaces faces;        /**< From 1, or from −1 for Fudge dice. */
  LabCondition reroll;   /**< The faces that are rolled again. */
  gboolean rerolls_once; /**< Whether the second face stands, whatever it is. */
  LabCondition explode;  /**< The faces that bring an extra die. */
  gboolean compounds;    /**< Whether extra dice are added into the die that brought them. */
  LabKeep keep;          /**< Which dice count. */
  gint64 keep_count;     /**< How many are kept or dropped. */
  LabCondition success;  /**< If present, the dice that match are counted, not added. */
} LabDice;

/** Compares two numbers.
 * @param left the first
 * @param compare how
 * @param right the second
 * @return whether the comparison holds
 */
static inline gboolean
lab_compare_holds (gint64 left, LabCompare compare, gint64 right)
{
  return (compare
          & (left < right    ? LAB_COMPARE_LESS
             : left == right ? LAB_COMPARE_EQUAL
                             : LAB_COMPARE_GREATER))
         != 0;
}

/** Counts faces.
 * @param faces some faces
 * @return how many there are
 */
guint lab_faces_count (LabFaces faces);

/** Picks faces.
 * @param faces some faces
 * @param condition a test
 * @return those of them that pass it
 */
LabFaces lab_faces_select (LabFaces faces, LabCondition condition);

/** Weighs a face of one die, once its rerolls are done.
 * @param dice a term
 * @param face one of its faces
 * @return a weight in proportion to its chance, which may be 0
 */
guint lab_dice_weigh_face (const LabDice *dice, int face);

/** Adds up lab_dice_weigh_face().
 * @param dice a term
 * @param faces some of its faces
 * @return their weight
 */
guint lab_dice_weigh_faces (const LabDice *dice, LabFaces faces);

/** Tells whether a die can explode.
 * @param dice a term
 * @return whether a face that can come up does so
 */
gboolean lab_dice_can_explode (const LabDice *dice);

/** Applies the keep.
 * @param dice a term
 * @return how many of its dice count
 */
guint lab_dice_count_kept (const LabDice *dice);

/** Tells from which end dice are kept.
 * @param dice a term
 * @return TRUE for the highest
 */
gboolean lab_dice_keeps_highest (const LabDice *dice);

/** Scores a die.
 * @param dice a term
 * @param value the die's value
 * @return the value, or 1 or 0 if the term counts successes
 */
gint64 lab_dice_score (const LabDice *dice, gint64 value);
