/* The one table of the objects' words: their names, their verbs, and the bags that they start with.
 */

#pragma once

#include "core/base/random.h"
#include "setup/experiment/experiment.h"

/* Puts a name in braces, and marks it for translation. */
#define KIND_(name) "{" name "}"

/* Translates the names in braces in the text of a bag: {Heads}:2,{Tails}. */
char *lab_names_translate (const char *text);

const char *lab_object_get_name (LabObject object);
LabContents *lab_object_dup_bag (LabObject object);

/* A sentence that says to use it so many times, or for 0 again and again. */
char *lab_object_dup_command (LabObject object, guint n_draws);

/* For a button. */
const char *lab_objects_get_verb (const LabExperimentSetup *setup);
/* "2 coins", with the same numbers; and "Flip 2 coins", to start a sentence or to go on. */
char *lab_object_dup_noun (LabObject object, guint n_draws);
char *lab_object_dup_clause (LabObject object, gboolean is_first, const char *noun);

/* Makes up a bag of marbles, or a loaded die. */
LabContents *lab_object_make_up (LabObject object, LabRandom random);
