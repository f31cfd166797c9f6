/* All that Unix and Windows do differently, and GLib has no call for. Each has a file here. */
#pragma once

#include <gio/gio.h>
#include <glib/gstdio.h>

/* For the start of main(). It takes the user's locale, and readies the standard streams to carry
 * UTF-8 with plain line ends. Returns the arguments. */
GStrv lab_system_start (char **argv);

/* Shows the message in a box if the program has no standard error, and says whether it did. */
gboolean lab_system_alert (const char *message);

/* Has the window speak this language, or for "" the system's. It may start the program again. */
void lab_system_use_language (const char *language, char **arguments);

/* The running program itself, or NULL if the system does not tell. */
char *lab_system_dup_program (void);

/* The folder for data that should go wherever the user logs in. */
char *lab_system_dup_data_dir (void);

/* Whether GTK would start sooner and draw more surely with cairo than with the GPU. */
gboolean lab_system_lacks_gpu (void);

/* What the system itself says of colours. A desktop's portal may say more. */
typedef struct
{
  gboolean is_dark;
  gboolean has_contrast;
} LabSystemStyle;

LabSystemStyle lab_system_get_style (void);

/* Of this thread and those that it starts. It cannot be undone. */
void lab_system_lower_priority (void);

/* g_open(), for bytes as they are, and not for child processes. */
int lab_system_open (const char *path, int flags);

/* Takes a lock, which is the process's until it ends. FALSE only if another process has it. */
gboolean lab_system_claim (const char *lock);

/* The file that writing to a path should replace, so that a link stays a link. */
char *lab_system_dup_target (const char *path);

/* A new file that is to take another's place. */
typedef struct
{
  char *path; /* A template for g_mkstemp(), until the file has a name */
  int fd;
  gboolean is_nameless; /* It vanishes if the program is killed */
} LabSystemDraft;

/* Gives it the rights of the old file, unless that is NULL. Sets errno on a failure. */
gboolean lab_system_open_draft (LabSystemDraft *draft, const GStatBuf *old);

/* Closes it, whatever happens, and puts it in the target's place in one step. */
gboolean lab_system_place_draft (LabSystemDraft *draft, const char *target, GError **error);
