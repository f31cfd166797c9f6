#include "core/tally/tally-list.h"

struct LabTallyList
{
  GPtrArray *tallies;
  guint open;
  LabTally *deleted;
};

LabTallyList *
lab_tally_list_new (LabTally *tally)
{
  LabTallyList *list = g_atomic_rc_box_new0 (LabTallyList);

  list->tallies = g_ptr_array_new_with_free_func ((GDestroyNotify) lab_tally_unref);
  g_ptr_array_add (list->tallies, lab_tally_ref (tally));
  return list;
}

LabTallyList *
lab_tally_list_ref (LabTallyList *list)
{
  return g_atomic_rc_box_acquire (list);
}

static void
clear_list (gpointer data)
{
  LabTallyList *list = data;

  g_ptr_array_unref (list->tallies);
  g_clear_pointer (&list->deleted, lab_tally_unref);
}

void
lab_tally_list_unref (LabTallyList *list)
{
  g_atomic_rc_box_release_full (list, clear_list);
}

LabTallyList *
lab_tally_list_open (const LabTallyList *list, guint index)
{
  LabTallyList *copy = lab_tally_list_new (lab_tally_list_get (list, 0));

  for (guint i = 1; i < list->tallies->len; i++)
    g_ptr_array_add (copy->tallies, lab_tally_ref (lab_tally_list_get (list, i)));
  copy->open = index;
  copy->deleted = list->deleted != NULL ? lab_tally_ref (list->deleted) : NULL;
  return copy;
}

LabTallyList *
lab_tally_list_note_deleted (const LabTallyList *list, LabTally *tally)
{
  LabTallyList *copy = lab_tally_list_open (list, list->open);

  g_clear_pointer (&copy->deleted, lab_tally_unref);
  copy->deleted = tally != NULL ? lab_tally_ref (tally) : NULL;
  return copy;
}

LabTally *
lab_tally_list_get_deleted (const LabTallyList *list)
{
  return list->deleted;
}

LabTallyList *
lab_tally_list_add (const LabTallyList *list, LabTally *tally)
{
  LabTallyList *copy = lab_tally_list_open (list, list->tallies->len);

  g_ptr_array_add (copy->tallies, lab_tally_ref (tally));
  return copy;
}

LabTallyList *
lab_tally_list_replace (const LabTallyList *list, LabTally *tally)
{
  LabTallyList *copy = lab_tally_list_open (list, list->open);

  g_assert (tally != NULL || list->tallies->len > 1);

  g_ptr_array_remove_index (copy->tallies, copy->open);
  if (tally != NULL)
    g_ptr_array_insert (copy->tallies, (int) copy->open, lab_tally_ref (tally));
  copy->open = MIN (copy->open, copy->tallies->len - 1);
  return copy;
}

guint
lab_tally_list_get_length (const LabTallyList *list)
{
  return list->tallies->len;
}

guint
lab_tally_list_get_open_index (const LabTallyList *list)
{
  return list->open;
}

LabTally *
lab_tally_list_get (const LabTallyList *list, guint index)
{
  return g_ptr_array_index (list->tallies, index);
}

LabTally *
lab_tally_list_get_open (const LabTallyList *list)
{
  return lab_tally_list_get (list, list->open);
}
