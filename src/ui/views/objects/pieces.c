#include "ui/views/objects/pieces.h"

#include <math.h>

#include "ui/views/objects/die-shape.h"

#define WHITE 0xffffff

static void
trace_box (const LabPen *pen, double x, double y, double rounding)
{
  lab_pen_trace_box (pen, (LabBox){ -x, -y, 2 * x, 2 * y }, rounding);
}

static void
draw_suit (cairo_t *cr, LabSuit suit)
{
  double down = suit == LAB_SUIT_HEARTS ? 1 : -1;

  if (suit == LAB_SUIT_DIAMONDS)
    for (int i = 0; i < 4; i++)
      cairo_line_to (cr, 0.75 * sin (i * G_PI_2), cos (i * G_PI_2));
  else if (suit == LAB_SUIT_CLUBS)
    for (int i = 0; i < 3; i++)
      {
        cairo_new_sub_path (cr);
        cairo_arc (cr, 0.48 * sin (i * 2 * G_PI / 3), -0.1 - 0.48 * cos (i * 2 * G_PI / 3), 0.44, 0,
                   2 * G_PI);
      }
  else
    {
      cairo_move_to (cr, 0, 0.95 * down);
      cairo_curve_to (cr, -1.7, -0.3 * down, -0.5, -1.25 * down, 0, -0.4 * down);
      cairo_curve_to (cr, 0.5, -1.25 * down, 1.7, -0.3 * down, 0, 0.95 * down);
    }
  cairo_fill (cr);
  if (suit == LAB_SUIT_CLUBS || suit == LAB_SUIT_SPADES)
    {
      cairo_move_to (cr, 0, -0.4);
      cairo_line_to (cr, 0.28, 1);
      cairo_line_to (cr, -0.28, 1);
      cairo_fill (cr);
    }
}

static void
draw_card (const LabPen *pen, const LabToken *token, double radius)
{
  LabColor ink = token != NULL ? lab_tokens_get_rgb (token->color) : WHITE;

  trace_box (pen, 0.72 * radius, radius, 0.12 * radius);
  lab_pen_fill (pen, WHITE, fmax (1, 0.02 * radius));
  lab_color_set_source (
      pen->cr, ink = lab_color_contrast (ink, WHITE) < 3 ? lab_color_mix (ink, 0, 0.55) : ink);
  if (token == NULL)
    {
      trace_box (pen, 0.6 * radius, 0.88 * radius, 0.06 * radius);
      lab_pen_fill (pen, lab_tokens_get_rgb (1), 0);
    }
  else if (token->suit == LAB_SUIT_NONE)
    lab_pen_write (pen, token->text, 0.66 * radius, ink);
  else
    {
      g_autofree char *rank =
          g_utf8_substring (token->text, 0, g_utf8_strlen (token->text, -1) - 1);
      double size = (token->is_card ? 0.36 : 0.55) * radius;

      cairo_save (pen->cr);
      if (token->is_card)
        {
          cairo_translate (pen->cr, 0, -0.42 * radius);
          lab_pen_write (pen, rank, 0.6 * radius, ink);
          cairo_translate (pen->cr, 0, 0.84 * radius);
          cairo_new_path (pen->cr);
        }
      cairo_scale (pen->cr, size, size);
      draw_suit (pen->cr, token->suit);
      cairo_restore (pen->cr);
    }
}

void
lab_pen_draw_piece (const LabPen *pen, LabObject object, const LabToken *token, double radius)
{
  LabColor color = token != NULL               ? lab_tokens_get_rgb (token->color)
                   : object == LAB_OBJECT_COIN ? lab_tokens_get_rgb (3)
                                               : lab_tokens_get_rgb (1);
  LabColor ink = lab_color_for_text_on (color);
  const char *text = token != NULL ? token->text : "?";
  cairo_t *cr = pen->cr;

  cairo_new_path (cr);
  if (lab_object_get_form (object) == LAB_FORM_DECK)
    {
      draw_card (pen, token, radius);
      return;
    }
  if (object == LAB_OBJECT_DIE)
    trace_box (pen, 0.9 * radius, 0.9 * radius, 0.28 * radius);
  else
    cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  lab_pen_fill (pen, color, fmax (1, 0.025 * radius));
  if (object == LAB_OBJECT_COIN && radius > 20)
    {
      cairo_arc (cr, 0, 0, 0.82 * radius, 0, 2 * G_PI);
      lab_pen_fill (pen, color, 0.02 * radius);
    }

  if (object == LAB_OBJECT_DIE && text[0] >= '1' && text[0] <= '6' && text[1] == '\0')
    {
      cairo_save (cr);
      cairo_scale (cr, radius, radius);
      lab_color_set_source (cr, ink);
      lab_die_shape_draw_pips (cr, text[0] - '0');
      cairo_restore (cr);
    }
  else
    lab_pen_write (pen, text, (radius > 20 ? 0.72 : 0.88) * radius, ink);
}

void
lab_pen_put_piece (const LabPen *pen, LabObject object, const LabToken *token, double x, double y,
                   double radius)
{
  cairo_save (pen->cr);
  cairo_translate (pen->cr, x, y);
  lab_pen_draw_piece (pen, object, token, radius);
  cairo_restore (pen->cr);
}
