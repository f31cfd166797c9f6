#pragma once

/* The object of a set-up before its first trial, for the gallery and for worksheets. */

#include "setup/setup.h"
#include "ui/views/objects/pen.h"

/* The set-up must pass its check. Odds has no object, and gives FALSE. */
gboolean lab_picture_draw (const LabPen *pen, const LabSetup *setup, double width, double height);
