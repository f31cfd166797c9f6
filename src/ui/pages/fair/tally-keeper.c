#include "ui/pages/fair/tally-keeper.h"

#include <glib/gi18n.h>

#include "core/base/die.h"
#include "io/store/tallies-file.h"
#include "report/model/format.h"
#include "ui/kit/saver.h"

#define MOST_UNDO_STEPS 2000

struct _LabBookKeeper
{
  GObject parent_instance;

  LabSaver *saver;
  LabBook *latest;
  LabBook *shown;
  GQueue earlier;
};

G_DEFINE_FINAL_TYPE (LabBookKeeper, lab_book_keeper, G_TYPE_OBJECT)

static gboolean
save (gconstpointer book, GError **error)
{
  return lab_book_file_save (book, error);
}

static void
on_settled (LabBookKeeper *self, LabBook *book)
{
  g_clear_pointer (&self->shown, lab_book_unref);
  self->shown = lab_book_ref (book);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
has_name (const LabBook *book, const char *name)
{
  for (guint i = 0; book != NULL && i < lab_book_get_length (book); i++)
    if (g_str_equal (lab_tally_get_name (lab_book_get (book, i)), name))
      return TRUE;
  return FALSE;
}

LabTally *
lab_book_keeper_dup_blank (LabBookKeeper *self)
{
  for (guint number = 1;; number++)
    {
      /* Translators: The name of a new die: Die 1, Die 2 and so on. */
      g_autofree char *name = g_strdup_printf (_ ("Die %s"), lab_format_plain (number).text);

      if (!has_name (self->latest, name))
        return lab_tally_new (name, LAB_DIE_DEFAULT_SIDES);
    }
}

LabBookKeeper *
lab_book_keeper_new (LabToast *toast)
{
  LabBookKeeper *self = g_object_new (LAB_TYPE_BOOK_KEEPER, NULL);

  self->saver = lab_saver_new (lab_book_file_load (&self->latest), toast, save,
                               (GDestroyNotify) lab_book_unref);
  g_signal_connect_object (self->saver, "settled", G_CALLBACK (on_settled), self,
                           G_CONNECT_SWAPPED);
  if (self->latest == NULL)
    {
      g_autoptr (LabTally) blank = lab_book_keeper_dup_blank (self);

      self->latest = lab_book_new (blank);
    }
  self->shown = lab_book_ref (self->latest);
  return self;
}

LabBook *
lab_book_keeper_get_shown (LabBookKeeper *self)
{
  return self->shown;
}

LabTally *
lab_book_keeper_get_latest_tally (LabBookKeeper *self)
{
  return lab_book_get_open (self->latest);
}

gboolean
lab_book_keeper_is_settled (LabBookKeeper *self)
{
  return self->shown == self->latest;
}

static void
take_book (LabBookKeeper *self, LabBook *book)
{
  lab_book_unref (self->latest);
  self->latest = book;
  lab_saver_save (self->saver, lab_book_ref (book));
}

static void
take_step (LabBookKeeper *self, LabBook *book)
{
  g_queue_push_tail (&self->earlier, lab_book_ref (self->latest));
  if (self->earlier.length > MOST_UNDO_STEPS)
    lab_book_unref (g_queue_pop_head (&self->earlier));
  take_book (self, book);
}

void
lab_book_keeper_replace (LabBookKeeper *self, LabTally *tally)
{
  take_step (self, lab_book_replace (self->latest, tally));
}

void
lab_book_keeper_add (LabBookKeeper *self, LabTally *tally)
{
  take_step (self, lab_book_add (self->latest, tally));
}

void
lab_book_keeper_delete (LabBookKeeper *self)
{
  g_autoptr (LabTally) blank =
      lab_book_get_length (self->latest) == 1 ? lab_book_keeper_dup_blank (self) : NULL;

  lab_book_keeper_replace (self, blank);
}

void
lab_book_keeper_open (LabBookKeeper *self, guint index)
{
  if (index < lab_book_get_length (self->latest))
    take_book (self, lab_book_open (self->latest, index));
}

gboolean
lab_book_keeper_can_undo (LabBookKeeper *self)
{
  return self->earlier.length > 0;
}

void
lab_book_keeper_undo (LabBookKeeper *self)
{
  if (lab_book_keeper_can_undo (self))
    take_book (self, g_queue_pop_tail (&self->earlier));
}

static void
lab_book_keeper_finalize (GObject *object)
{
  LabBookKeeper *self = LAB_BOOK_KEEPER (object);

  g_object_unref (self->saver);
  lab_book_unref (self->latest);
  lab_book_unref (self->shown);
  g_queue_clear_full (&self->earlier, (GDestroyNotify) lab_book_unref);

  G_OBJECT_CLASS (lab_book_keeper_parent_class)->finalize (object);
}

static void
lab_book_keeper_class_init (LabBookKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lab_book_keeper_finalize;
  g_signal_new ("changed", LAB_TYPE_BOOK_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
lab_book_keeper_init (LabBookKeeper *self)
{
}
