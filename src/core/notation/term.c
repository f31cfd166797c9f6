#include "core/notation/term.h"

guint
lab_faces_count (LabFaces faces)
{
  return MAX (faces.last - faces.first + 1, 0);
}

LabFaces
lab_faces_select (LabFaces faces, LabCondition condition)
{
  int number = (int) MIN (condition.number, faces.last + 1);
  int unless_equal = (condition.compare & LAB_COMPARE_EQUAL) == 0;

  if (!(condition.compare & LAB_COMPARE_LESS))
    faces.first = MAX (faces.first, number + unless_equal);
  if (!(condition.compare & LAB_COMPARE_GREATER))
    faces.last = MIN (faces.last, number - unless_equal);
  return faces;
}

guint
lab_dice_weigh_faces (const LabDice *dice, LabFaces faces)
{
  guint n_rerolled = lab_faces_count (lab_faces_select (dice->faces, dice->reroll));
  guint n_standing =
      lab_faces_count (faces) - lab_faces_count (lab_faces_select (faces, dice->reroll));

  if (!dice->rerolls_once)
    return n_standing;

  /* Of the pairs of a first and a second roll: those whose first stands, and those whose second
   * is needed. */
  return n_standing * lab_faces_count (dice->faces) + n_rerolled * lab_faces_count (faces);
}

guint
lab_dice_weigh_face (const LabDice *dice, int face)
{
  return lab_dice_weigh_faces (dice, (LabFaces){ face, face });
}

gboolean
lab_dice_can_explode (const LabDice *dice)
{
  return lab_dice_weigh_faces (dice, lab_faces_select (dice->faces, dice->explode)) > 0;
}

guint
lab_dice_count_kept (const LabDice *dice)
{
  guint named = MIN (dice->keep_count, dice->count);

  return dice->keep == LAB_KEEP_HIGHEST || dice->keep == LAB_KEEP_LOWEST ? named
                                                                         : dice->count - named;
}

gboolean
lab_dice_keeps_highest (const LabDice *dice)
{
  return dice->keep == LAB_KEEP_HIGHEST || dice->keep == LAB_DROP_LOWEST;
}

gint64
lab_dice_score (const LabDice *dice, gint64 value)
{
  return dice->success.compare == LAB_COMPARE_NEVER
             ? value
             : lab_compare_holds (value, dice->success.compare, dice->success.number);
}
