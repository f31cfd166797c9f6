#pragma once

/* Shows a worksheet as it will be, and prints it or saves it as PDF. */

#include "ui/lesson/course-private.h"

#define LAB_TYPE_PRINTER (lab_printer_get_type ())
G_DECLARE_FINAL_TYPE (LabPrinter, lab_printer, LAB, PRINTER, GtkBox)

/* The course must outlive it. */
LabPrinter *lab_printer_new (LabCourse *course);
void lab_printer_offer (LabPrinter *self);
void lab_printer_withdraw (LabPrinter *self);
