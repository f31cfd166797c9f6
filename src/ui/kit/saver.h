/* Writes snapshots to a stored file off the main thread, one at a time. If several are waiting,
 * only the latest is written. After a failure it pins a notice, and tries again until it succeeds.
 *
 * It emits "settled" with each snapshot that has been written, or that cannot be. It keeps itself
 * and the application alive until nothing is waiting. */
#pragma once

#include <glib-object.h>

#include "io/store/store.h"
#include "ui/kit/toast.h"

#define LAB_TYPE_SAVER (lab_saver_get_type ())
G_DECLARE_FINAL_TYPE (LabSaver, lab_saver, LAB, SAVER, GObject)

typedef gboolean (*LabSaveFunc) (gconstpointer snapshot, GError **error);

/* Takes the state that loading gave, and tells the user if it is not well. */
LabSaver *lab_saver_new (LabStoreState state, LabToast *toast, LabSaveFunc save,
                         GDestroyNotify free_snapshot);

/* Takes the snapshot. */
void lab_saver_save (LabSaver *self, gpointer snapshot);
