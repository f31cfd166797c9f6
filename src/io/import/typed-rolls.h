/* Reads the rolls that someone types while a real die is being rolled. */
#pragma once

#include "core/tally/tally.h"
#include "io/number.h"

/* Whether no further key could belong to the last roll. Up to nine outcomes, each a single digit or
 * letter, that is a roll; above that, a space or a comma ends one. */
gboolean lab_typed_rolls_are_complete (const char *text, const LabTally *tally);

/* Adds the rolls to the tally. A text without any is LAB_NUMBER_EMPTY. On another fault, the tally
 * has the rolls before it, and word is set to the one at fault, for g_free(). */
LabNumberFault lab_typed_rolls_read (const char *text, LabTally *tally, char **word);
