#include "ui/pages/fair/tally-keeper-private.h"

#include <glib/gi18n.h>

#include "core/base/die.h"
#include "io/store/tallies-file.h"
#include "report/model/format.h"
#include "setup/history.h"
#include "ui/kit/saver.h"

#define MOST_UNDO_STEPS 2000

struct _LabTallyKeeper
{
  GObject parent_instance;

  LabSaver *saver;
  LabHistory *history;
  LabTallyList *latest; /* Its present */
  LabTallyList *shown;
};

G_DEFINE_FINAL_TYPE (LabTallyKeeper, lab_tally_keeper, G_TYPE_OBJECT)

static gboolean
save (gconstpointer list, GError **error)
{
  return lab_tallies_file_save (list, error);
}

static void
on_settled (LabTallyKeeper *self, LabTallyList *list)
{
  if (list == self->shown && list == self->latest)
    return;
  g_clear_pointer (&self->shown, lab_tally_list_unref);
  self->shown = lab_tally_list_ref (list);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
has_name (const LabTallyList *list, const char *name)
{
  for (guint i = 0; list != NULL && i < lab_tally_list_get_length (list); i++)
    if (g_str_equal (lab_tally_get_name (lab_tally_list_get (list, i)), name))
      return TRUE;
  return FALSE;
}

static char *
dup_plain_name (gboolean is_die, guint number)
{
  /* Translators: The name of a new die: Die 1, Die 2 and so on; and of results that are not a
   * die's. */
  return g_strdup_printf (is_die ? _ ("Die %s") : _ ("Tally %s"), lab_format_plain (number).text);
}

static char *
dup_free_name (LabTallyKeeper *self, gboolean is_die)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = dup_plain_name (is_die, number);

      if (!has_name (self->latest, name))
        return g_steal_pointer (&name);
    }
}

LabTally *
lab_tally_keeper_dup_blank (LabTallyKeeper *self)
{
  g_autofree char *name = dup_free_name (self, TRUE);

  return lab_tally_new (name, LAB_DIE_DEFAULT_SIDES);
}

void
lab_tally_keeper_fit_name (LabTallyKeeper *self, LabTally *tally)
{
  gboolean is_die = lab_tally_get_model (tally) == NULL;
  const char *digits = strpbrk (lab_tally_get_name (tally), "123456789");
  g_autofree char *wrong =
      dup_plain_name (!is_die, digits != NULL ? g_ascii_strtoull (digits, NULL, 10) : 0);
  g_autofree char *right = dup_free_name (self, is_die);

  if (g_str_equal (lab_tally_get_name (tally), wrong))
    lab_tally_set_name (tally, right);
}

/* After a restart, the one thing to undo is the last deletion. */
static LabHistory *
start_history (LabTallyList *list)
{
  LabTally *deleted = lab_tally_list_get_deleted (list);
  g_autoptr (LabTallyList) cleared = lab_tally_list_note_deleted (list, NULL);
  LabHistory *history =
      lab_history_new (deleted != NULL ? lab_tally_list_add (cleared, deleted) : list,
                       (GDestroyNotify) lab_tally_list_unref, MOST_UNDO_STEPS + 1);

  if (deleted != NULL)
    lab_history_add (history, list);
  return history;
}

LabTallyKeeper *
lab_tally_keeper_new (LabToast *toast)
{
  LabTallyKeeper *self = g_object_new (LAB_TYPE_TALLY_KEEPER, NULL);

  self->saver = lab_saver_new (lab_tallies_file_load (&self->latest), toast, save,
                               (GDestroyNotify) lab_tally_list_unref);
  g_signal_connect_object (self->saver, "settled", G_CALLBACK (on_settled), self,
                           G_CONNECT_SWAPPED);
  if (self->latest == NULL)
    {
      g_autoptr (LabTally) blank = lab_tally_keeper_dup_blank (self);

      self->latest = lab_tally_list_new (blank);
    }
  self->history = start_history (self->latest);
  self->shown = lab_tally_list_ref (self->latest);
  return self;
}

LabTallyList *
lab_tally_keeper_get_shown (LabTallyKeeper *self)
{
  return self->shown;
}

LabTally *
lab_tally_keeper_get_latest_tally (LabTallyKeeper *self)
{
  return lab_tally_list_get_open (self->latest);
}

gboolean
lab_tally_keeper_is_settled (LabTallyKeeper *self)
{
  return self->shown == self->latest;
}

static void
save_present (LabTallyKeeper *self)
{
  self->latest = lab_history_get (self->history, 0);
  lab_saver_save (self->saver, lab_tally_list_ref (self->latest));
}

static void
take_step (LabTallyKeeper *self, LabTallyList *list)
{
  lab_history_add (self->history, list);
  save_present (self);
}

void
lab_tally_keeper_replace (LabTallyKeeper *self, LabTally *tally)
{
  take_step (self, lab_tally_list_replace (self->latest, tally));
}

void
lab_tally_keeper_add (LabTallyKeeper *self, LabTally *tally)
{
  take_step (self, lab_tally_list_add (self->latest, tally));
}

void
lab_tally_keeper_delete (LabTallyKeeper *self)
{
  g_autoptr (LabTally) blank =
      lab_tally_list_get_length (self->latest) == 1 ? lab_tally_keeper_dup_blank (self) : NULL;
  g_autoptr (LabTallyList) rest = lab_tally_list_replace (self->latest, blank);
  LabTally *gone = lab_tally_list_get_open (self->latest);

  take_step (self, lab_tally_list_note_deleted (
                       rest, lab_tally_is_empty (gone) ? lab_tally_list_get_deleted (rest) : gone));
}

void
lab_tally_keeper_open (LabTallyKeeper *self, guint index)
{
  if (index >= lab_tally_list_get_length (self->latest))
    return;
  lab_history_amend (self->history, lab_tally_list_open (self->latest, index));
  save_present (self);
}

gboolean
lab_tally_keeper_can_travel (LabTallyKeeper *self, int distance)
{
  return lab_history_get (self->history, distance) != NULL;
}

void
lab_tally_keeper_travel (LabTallyKeeper *self, int distance)
{
  if (lab_history_move (self->history, distance))
    save_present (self);
}

static void
lab_tally_keeper_finalize (GObject *object)
{
  LabTallyKeeper *self = LAB_TALLY_KEEPER (object);

  g_object_unref (self->saver);
  lab_history_free (self->history);
  lab_tally_list_unref (self->shown);

  G_OBJECT_CLASS (lab_tally_keeper_parent_class)->finalize (object);
}

static void
lab_tally_keeper_class_init (LabTallyKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_tally_keeper_finalize;
  g_signal_new ("changed", LAB_TYPE_TALLY_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
lab_tally_keeper_init (LabTallyKeeper *self)
{
}
