/* Packs texts into a zip file, as a workbook is. */
#pragma once

#include <glib.h>

/* Takes a path and its text in turn, up to a NULL. */
GBytes *pack_zip (const char *const *parts);
