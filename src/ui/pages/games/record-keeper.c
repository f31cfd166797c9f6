#include "ui/pages/games/record-keeper-private.h"

#include <glib/gi18n.h>

#include "io/store/records-file.h"
#include "ui/kit/saver.h"

struct _LabRecordKeeper
{
  GObject parent_instance;

  LabRecords records;
  LabRecords taken; /* By resets that were not undone */
  LabSaver *saver;
  LabToast *toast;
};

G_DEFINE_FINAL_TYPE (LabRecordKeeper, lab_record_keeper, G_TYPE_OBJECT)

static LabRecordKeeper *the_keeper;

static gboolean
save (gconstpointer records, GError **error)
{
  return lab_records_file_save (records, error);
}

LabRecordKeeper *
lab_record_keeper_join (LabPage *page)
{
  LabRecordKeeper *self =
      the_keeper != NULL ? g_object_ref (the_keeper) : g_object_new (LAB_TYPE_RECORD_KEEPER, NULL);

  if (g_set_weak_pointer (&the_keeper, self))
    {
      self->toast = g_object_ref (lab_page_get_toast (page));
      self->saver =
          lab_saver_new (lab_records_file_load (&self->records), self->toast, save, g_free);
    }
  g_signal_connect_object (self, "changed", G_CALLBACK (lab_page_refresh), page, G_CONNECT_SWAPPED);
  return self;
}

static void
commit (LabRecordKeeper *self)
{
  lab_saver_save (self->saver, g_memdup2 (&self->records, sizeof self->records));
  g_signal_emit_by_name (self, "changed");
}

const LabRecords *
lab_record_keeper_get_records (LabRecordKeeper *self)
{
  return &self->records;
}

void
lab_record_keeper_add_round (LabRecordKeeper *self, const LabMatch *match)
{
  lab_records_add_round (&self->records, match);
  commit (self);
}

void
lab_record_keeper_add_game (LabRecordKeeper *self, const LabGuessLogic *logic)
{
  lab_records_add_game (&self->records, logic);
  commit (self);
}

void
lab_record_keeper_undo (LabRecordKeeper *self)
{
  lab_toast_withdraw (self->toast, self);
  lab_records_merge (&self->records, &self->taken);
  self->taken = (LabRecords){ 0 };
  commit (self);
}

void
lab_record_keeper_reset (LabRecordKeeper *self, gboolean of_matches)
{
  LabRecords taken = lab_records_reset (&self->records, of_matches);

  /* A second press, with nothing left to reset, must not cost the first its Undo. */
  if (memcmp (&taken, &(LabRecords){ 0 }, sizeof taken) == 0)
    return;

  self->taken = taken;
  lab_toast_offer (self->toast, _ ("The records were reset."), _ ("Undo"),
                   G_CALLBACK (lab_record_keeper_undo), self);
  commit (self);
}

static void
lab_record_keeper_finalize (GObject *object)
{
  LabRecordKeeper *self = LAB_RECORD_KEEPER (object);

  g_clear_object (&self->saver);
  g_clear_object (&self->toast);

  G_OBJECT_CLASS (lab_record_keeper_parent_class)->finalize (object);
}

static void
lab_record_keeper_class_init (LabRecordKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_record_keeper_finalize;
  g_signal_new ("changed", LAB_TYPE_RECORD_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
lab_record_keeper_init (LabRecordKeeper *self)
{
}
