/* Rewrites the Arabic and Chinese marks that stand between numbers as their ASCII twins. Within
 * words they stay, so that a note is not cut into cells. */
#pragma once

#include <glib.h>

/* The text is valid UTF-8. */
GBytes *lab_punctuation_fold (GBytes *text);
