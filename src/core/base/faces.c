#include "core/base/faces.h"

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

LabFaceList
lab_face_list_make (LabFaces span, const guint *weights)
{
  guint length = lab_faces_count (span);
  LabFaceList list = { span, g_new0 (guint, length + 1) };

  for (guint i = 0; i < length; i++)
    list.below[i + 1] = list.below[i] + weights[i];
  return list;
}

void
lab_face_list_clear (LabFaceList *list)
{
  g_clear_pointer (&list->below, g_free);
}

guint
lab_face_list_weigh (const LabFaceList *list, LabFaces faces)
{
  if (list->below == NULL || faces.first > faces.last)
    return lab_faces_count (faces);
  return list->below[faces.last - list->span.first + 1]
         - list->below[faces.first - list->span.first];
}

int
lab_face_list_pick (const LabFaceList *list, guint side)
{
  guint first = list->below == NULL ? side : 0;

  for (guint last = list->below == NULL ? side : lab_faces_count (list->span) - 1; first < last;)
    {
      guint middle = (first + last) / 2;

      if (list->below[middle + 1] <= side)
        first = middle + 1;
      else
        last = middle;
    }
  return list->span.first + (int) first;
}

int
lab_face_list_pick_other (const LabFaceList *list, LabFaces left_out, guint side)
{
  return lab_face_list_pick (list, lab_face_list_pick (list, side) < left_out.first
                                       ? side
                                       : side + lab_face_list_weigh (list, left_out));
}
