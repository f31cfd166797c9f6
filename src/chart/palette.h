/* The colours of charts. Text has a contrast of at least 4.5:1 on whatever it is drawn on. */
#pragma once

#include <cairo.h>

#include "report/model/chart.h"

/* 0xRRGGBB */
typedef guint32 LabColor;

typedef struct
{
  LabColor paper;
  LabColor text;
  LabColor faint_text;
  LabColor rule;
  LabColor inks[LAB_N_INKS]; /* Text in the paper's colour can be read on each */
} LabPalette;

const LabPalette *lab_palette_get (gboolean dark, gboolean high_contrast);

void lab_color_set_source (cairo_t *cr, LabColor color);

/* Goes from one colour at 0 to the other at 1. */
LabColor lab_color_mix (LabColor from, LabColor to, double amount);

/* The ratio that the Web Content Accessibility Guidelines define, from 1 to 21. */
double lab_color_contrast (LabColor one, LabColor other);

/* Black or white, whichever is easier to read on the colour. */
LabColor lab_color_for_text_on (LabColor background);
