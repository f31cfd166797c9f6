#pragma once

/* What coins, dice and cards are drawn with, on a widget or on paper. */

#include <gtk/gtk.h>

#include "chart/look.h"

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

/* One line in the middle of the room, and as large as fits it. */
void lab_pen_label (const LabPen *pen, const char *text, LabBox room, LabColor color);

/* These add to the path. */
void lab_pen_trace_box (const LabPen *pen, LabBox box, double rounding);
void lab_pen_trace_oval (const LabPen *pen, double x, double y, double across, double down);

/* These use the path up. The first leaves no rim. */
void lab_pen_paint (const LabPen *pen, LabColor color);
void lab_pen_stroke (const LabPen *pen, LabColor color, double width);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LabPen, lab_pen_end)
