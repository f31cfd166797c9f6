#include "core/notation/term.h"

guint
lab_term_weigh_faces (const LabTerm *term, LabFaces faces)
{
  const LabFaceList *list = &term->faces;
  guint n_sides = lab_face_list_weigh (list, faces);
  guint n_standing = n_sides - lab_face_list_weigh (list, lab_faces_select (faces, term->reroll));

  if (!term->rerolls_once)
    return n_standing;

  /* Of the pairs of a first and a second roll: those whose first stands, and those whose second
   * is needed. */
  return n_standing * lab_face_list_weigh (list, list->span)
         + lab_face_list_weigh (list, lab_faces_select (list->span, term->reroll)) * n_sides;
}

guint
lab_term_weigh_face (const LabTerm *term, int face)
{
  return lab_term_weigh_faces (term, (LabFaces){ face, face });
}

gboolean
lab_term_can_explode (const LabTerm *term)
{
  LabFaces exploding = lab_faces_select (term->faces.span, term->explode);

  return term->rerolls_once ? lab_face_list_weigh (&term->faces, exploding) > 0
                            : lab_term_weigh_faces (term, exploding) > 0;
}

LabFaces
lab_term_bound_die (const LabTerm *term)
{
  LabFaces exploding = lab_faces_select (term->faces.span, term->explode);
  LabFaces bounds = term->faces.span;

  if (lab_term_can_explode (term))
    {
      bounds.first += LAB_TERM_MAX_EXPLOSIONS * MIN (exploding.first, 0);
      bounds.last += LAB_TERM_MAX_EXPLOSIONS * MAX (exploding.last, 0);
    }
  return bounds;
}

guint
lab_term_count_kept (const LabTerm *term)
{
  guint named = MIN (term->keep_count, term->count);

  return term->keep == LAB_KEEP_HIGHEST || term->keep == LAB_KEEP_LOWEST ? named
                                                                         : term->count - named;
}

gboolean
lab_term_keeps_highest (const LabTerm *term)
{
  return term->keep == LAB_KEEP_HIGHEST || term->keep == LAB_DROP_LOWEST;
}

gint64
lab_term_score (const LabTerm *term, gint64 value)
{
  return term->success.compare == LAB_COMPARE_NEVER
             ? value
             : lab_compare_holds (value, term->success.compare, term->success.number);
}
