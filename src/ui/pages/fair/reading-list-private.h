/* The readings that fit a file, to pick one from. It emits "picked" with that one's index. */
#pragma once

#include <gtk/gtk.h>

#include "io/import/import.h"

#define LAB_TYPE_READING_LIST (lab_reading_list_get_type ())
G_DECLARE_FINAL_TYPE (LabReadingList, lab_reading_list, LAB, READING_LIST, GtkBox)

/* None is picked at first. It hides if the import is NULL, or has no choices. */
void lab_reading_list_show (LabReadingList *self, const LabImport *import);
