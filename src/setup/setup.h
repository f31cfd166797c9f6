/* What a page is set to, as a value. The window and the commands fill the same one. Each kind has
 * its defaults, checks itself, and goes to and from a group of a key file, so storing is written
 * once. A kind's struct starts with a LabSetup, and has a cast that checks the kind, such as
 * LAB_DICE_SETUP(). */
#pragma once

#include "core/trials/source.h"

typedef struct LabSetup LabSetup;

#define LAB_MYSTERY_MOST_DRAWN 100000

/* Whether a set-up is something for the class to guess. */
typedef enum
{
  LAB_MYSTERY_OFF,
  LAB_MYSTERY_HIDDEN,
  LAB_MYSTERY_REVEALED,
  LAB_MYSTERY_SEALED, /* Only results that were drawn from it are left */
} LabMystery;

static inline gboolean
lab_mystery_is_closed (LabMystery mystery)
{
  return mystery == LAB_MYSTERY_HIDDEN || mystery == LAB_MYSTERY_SEALED;
}

typedef struct
{
  const char *id; /* That of its page */
  gsize size;
  void (*init) (LabSetup *setup);
  /* NULL if it owns nothing. The first gives a copy of the struct its own of what that points to.
   */
  void (*own_parts) (LabSetup *setup);
  void (*clear) (LabSetup *setup);
  /* Gives the key of the first thing that is wrong, or NULL. */
  const char *(*check) (const LabSetup *setup);
  void (*encode) (const LabSetup *setup, GKeyFile *file, const char *group);
  /* Gives the key that cannot be read, or NULL. A missing key keeps its default. */
  const char *(*decode) (LabSetup *setup, GKeyFile *file, const char *group);
  /* Gives a text of just what decides the trials, so not of the question. */
  char *(*describe_trials) (const LabSetup *setup);

  /* NULL if it cannot be a mystery. */
  LabMystery *(*find_mystery) (LabSetup *setup);
  /* These are NULL with that one. The first leaves of a mystery only results, at least so many. The
   * second counts them, and gives 0 while it is not sealed. */
  void (*seal) (LabSetup *setup, guint64 n_done);
  guint64 (*count_drawn) (const LabSetup *setup);
  /* These are NULL unless it holds results itself. The second adds those of another like it. */
  void (*clear_results) (LabSetup *setup);
  void (*pour) (LabSetup *setup, const LabSetup *other);

  const char *const *charts; /* The ids of those on its page, the main one first */
} LabSetupKind;

struct LabSetup
{
  const LabSetupKind *kind;
  guint64 n_trials;  /* How many to run at a time */
  gboolean has_seed; /* Otherwise each run draws a fresh one */
  guint64 seed;
};

/* With its defaults. */
gpointer lab_setup_new (const LabSetupKind *kind);
void lab_setup_free (LabSetup *setup);
LabSetup *lab_setup_copy (const LabSetup *setup);
/* Makes a set-up the same as another of its kind, without moving it. */
void lab_setup_assign (LabSetup *setup, const LabSetup *other);
/* Replaces a text that a set-up or a lesson owns with a copy of another. */
void lab_setup_set_text (char **field, const char *text);

/* Whether they differ in no more than the seed and the number of trials. */
gboolean lab_setup_has_same_choices (const LabSetup *a, const LabSetup *b);
/* Whether one seed gives both the same trials. */
gboolean lab_setup_has_same_trials (const LabSetup *a, const LabSetup *b);

/* Whether its number of trials is one of its own: more than one, and not that of its kind. */
gboolean lab_setup_names_trials (const LabSetup *setup);

/* Gives the key of the first thing that is wrong, or NULL. */
const char *lab_setup_check (const LabSetup *setup);

void lab_setup_encode (const LabSetup *setup, GKeyFile *file, const char *group);

/* Returns NULL, and names the key at fault, unless the result passes its check. The keys that were
 * read are taken out of the file. */
LabSetup *lab_setup_decode (const LabSetupKind *kind, GKeyFile *file, const char *group,
                            const char **bad_key);

/* The same as the text of a key file with that one group. */
char *lab_setup_to_text (const LabSetup *setup);
LabSetup *lab_setup_from_text (const LabSetupKind *kind, const char *text);

void lab_setup_clear_results (LabSetup *setup);

/* The most trials that can be made of it. */
guint64 lab_setup_get_limit (const LabSetup *setup);

/* Its seed if it has one, and else a fresh one. */
guint64 lab_setup_draw_seed (const LabSetup *setup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LabSetup, lab_setup_free)
