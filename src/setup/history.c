#include "setup/history.h"

struct LabHistory
{
  GPtrArray *states;
  guint present;
  guint most;
};

LabHistory *
lab_history_new (gpointer first, GDestroyNotify free_state, guint most)
{
  LabHistory history = { g_ptr_array_new_with_free_func (free_state), 0, most };

  g_ptr_array_add (history.states, first);
  return g_memdup2 (&history, sizeof history);
}

void
lab_history_free (LabHistory *history)
{
  g_ptr_array_unref (history->states);
  g_free (history);
}

gpointer
lab_history_get (const LabHistory *history, int distance)
{
  gint64 place = (gint64) history->present + distance;

  return place >= 0 && place < history->states->len ? history->states->pdata[place] : NULL;
}

gboolean
lab_history_move (LabHistory *history, int distance)
{
  if (lab_history_get (history, distance) == NULL)
    return FALSE;
  history->present += distance;
  return TRUE;
}

void
lab_history_add (LabHistory *history, gpointer state)
{
  g_ptr_array_set_size (history->states, (int) history->present + 1);
  g_ptr_array_add (history->states, state);
  if (history->states->len > history->most)
    g_ptr_array_remove_index (history->states, 0);
  history->present = history->states->len - 1;
}

void
lab_history_amend (LabHistory *history, gpointer state)
{
  g_ptr_array_remove_index (history->states, history->present);
  g_ptr_array_insert (history->states, (int) history->present, state);
}
