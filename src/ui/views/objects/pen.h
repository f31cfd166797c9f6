#pragma once

/* What coins, dice and cards are drawn with, on a widget or on paper. */

#include <gtk/gtk.h>

#include "chart/palette.h"

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  const LabPalette *palette;
} LabPen;

/* Covers the whole widget. */
LabPen lab_pen_begin (GtkWidget *widget, GtkSnapshot *snapshot);
void lab_pen_end (LabPen *pen);

/* Fills the path, and gives it a darker rim. */
void lab_pen_fill (const LabPen *pen, LabColor color, double rim);
/* Centred on 0, 0, and made to fit a circle. */
void lab_pen_write (const LabPen *pen, const char *text, double radius, LabColor color);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabPen, lab_pen_end)
