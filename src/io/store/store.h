/* A versioned key file in the user's data folder. docs/files.md describes the formats. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  LAB_STORE_OK,        /* Read, or not there yet */
  LAB_STORE_SET_ASIDE, /* Damaged, and renamed. A new file can take its place */
  LAB_STORE_REPAIRED,  /* Damaged. What is intact was read, and a copy was set aside */
  LAB_STORE_IN_USE,    /* Read, but another copy of the app has it and would overwrite any change */
  LAB_STORE_NEWER,     /* From a later version, and not to be overwritten */
  LAB_STORE_UNREADABLE, /* Not to be overwritten either, since it may be whole */
} LabStoreStatus;

typedef struct
{
  LabStoreStatus status;
  char *path;   /* Where the file is now */
  char *reason; /* The system's, if it is unreadable */
} LabStoreState;

void lab_store_state_clear (LabStoreState *state);
gboolean lab_store_state_is_writable (const LabStoreState *state);

/* Returns FALSE, and changes nothing, if nothing in the file can be used. It clears is_whole if it
 * leaves anything out. Groups that are plainly damaged never reach it. */
typedef gboolean (*LabStoreParser) (GKeyFile *file, gpointer user_data, gboolean *is_whole);

char *lab_store_dup_path (const char *name);

LabStoreState lab_store_load (const char *name, int version, LabStoreParser parser,
                              gpointer user_data);

GKeyFile *lab_store_begin (int version);

/* Finishes the file and writes it atomically. An error's message is the system's reason. */
gboolean lab_store_save (const char *name, GKeyFile *file, GError **error);

/* Creates the folder that a path lies in. */
gboolean lab_store_make_folder (const char *path, GError **error);

/* Lists of counts. Reading fails unless there are exactly so many, none above 10^13. */
void lab_store_set_counts (GKeyFile *file, const char *group, const char *key,
                           const guint64 *counts, gsize n_counts);
gboolean lab_store_get_counts (GKeyFile *file, const char *group, const char *key, guint64 *counts,
                               gsize n_counts);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabStoreState, lab_store_state_clear)
