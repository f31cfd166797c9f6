/* The bags that the objects start with, in the user's language. */
#pragma once

#include "core/base/random.h"
#include "setup/experiment.h"

/* Puts a name in braces, and marks it for translation. */
#define KIND_(name) "{" name "}"

/* Translates the names in braces: {Heads}:2,{Tails}. */
char *lab_presets_translate (const char *spec);

const char *lab_presets_get_object_name (LabObject object);
char *lab_presets_dup_bag (LabObject object);

/* Makes up a bag of marbles, or a loaded die. */
char *lab_presets_make_up (LabObject object, LabRandom random);
