#include "ui/pages/experiment/trial-view-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/experiment/words.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"
#include "ui/views/motion.h"
#include "ui/views/objects/pieces.h"

enum
{
  MOST_PIECES = 52,
  LAST_PIECES = 8
};

typedef struct
{
  LabObject object;
  LabToken token;
  gboolean is_unknown; /* No trial has been made */
  gboolean is_gap;     /* It stands for draws that are left out */
  gboolean is_marked;
  gboolean is_pale;
} Piece;

struct _LabTrialView
{
  GtkWidget parent_instance;
  LabMotion motion;
  guint length;
  Piece pieces[MOST_PIECES];
};

G_DEFINE_FINAL_TYPE (LabTrialView, lab_trial_view, GTK_TYPE_WIDGET)

static void
add_pieces (LabTrialView *self, const LabExperimentSetup *setup, const LabExperiment *experiment,
            const LabTrial *trial)
{
  g_autofree guint8 *marks = lab_trial_dup_marks (trial, experiment);
  gboolean has_marks = memchr (marks, TRUE, trial->length) != NULL;

  for (gsize i = 0; i < trial->length; i++)
    {
      LabObject object;

      if (trial->length > MOST_PIECES && i == MOST_PIECES - LAST_PIECES - 1)
        {
          self->pieces[self->length++] = (Piece){ .is_gap = TRUE };
          i = trial->length - LAST_PIECES;
        }
      object = lab_experiment_setup_get_object (setup, experiment, i);
      self->pieces[self->length++] =
          (Piece){ object,
                   lab_tokens_make (setup, object, lab_experiment_get_kinds (experiment, i),
                                    trial->draws[i]),
                   .is_marked = marks[i], has_marks && !marks[i] && i >= experiment->n_picks };
    }
}

void
lab_trial_view_show (LabTrialView *self, const LabExperimentSetup *setup,
                     const LabExperiment *experiment, const LabTrial *trial)
{
  g_autofree char *name = trial != NULL ? lab_words_dup_trial (experiment, trial) : NULL;

  self->length = 0;
  if (trial != NULL)
    add_pieces (self, setup, experiment, trial);
  else if (experiment != NULL && gtk_widget_get_vexpand (GTK_WIDGET (self)))
    for (; self->length < CLAMP (experiment->n_draws, 1, MOST_PIECES); self->length++)
      self->pieces[self->length] =
          (Piece){ lab_experiment_setup_get_object (setup, experiment, self->length),
                   .is_unknown = TRUE };
  lab_widget_set_name (self, name != NULL ? name : _ ("No trial yet"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lab_trial_view_act (LabTrialView *self)
{
  lab_motion_start (&self->motion, GTK_WIDGET (self));
}

static void
draw_piece (const LabPen *pen, const Piece *piece, double size, double rest)
{
  if (piece->is_gap)
    {
      lab_pen_write (pen, "…", size / 2, pen->palette->faint_text);
      return;
    }
  cairo_push_group (pen->cr);
  cairo_scale (pen->cr, 1, fmax (0.05, fabs (cos (G_PI * rest))));
  lab_pen_draw_piece (pen, piece->object, piece->is_unknown ? NULL : &piece->token, 0.46 * size);
  cairo_pop_group_to_source (pen->cr);
  cairo_paint_with_alpha (pen->cr, piece->is_pale ? 0.5 : 1);
  if (piece->is_marked)
    {
      cairo_rectangle (pen->cr, -0.42 * size, 0.52 * size, 0.84 * size, 0.11 * size);
      lab_color_set_source (pen->cr, pen->palette->inks[LAB_INK_OBSERVED]);
      cairo_fill (pen->cr);
    }
}

static void
lab_trial_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LabTrialView *self = LAB_TRIAL_VIEW (widget);
  g_auto (LabPen) pen = lab_pen_begin (widget, snapshot);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double forward = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;
  double size = 0;
  guint n_across = 1;
  guint n_lines = 1;

  /* Another line must make the pieces clearly larger. */
  for (guint lines = 1; lines <= 8 && self->length > 0; lines++)
    {
      guint across = (self->length + lines - 1) / lines;
      double fitting =
          fmin (fmin (width / across, height / lines / 1.18), 9 * lab_widget_get_em (widget));

      if (fitting > 1.25 * size)
        {
          size = fitting;
          n_across = across;
          n_lines = lines;
        }
    }
  for (guint i = 0; i < self->length && size > 2; i++)
    {
      guint line = i / n_across;

      cairo_save (pen.cr);
      cairo_translate (pen.cr, width / 2 + forward * size * (i % n_across - (n_across - 1) / 2.0),
                       height / 2 + size * (1.18 * (line - (n_lines - 1) / 2.0) - 0.08));
      cairo_rectangle (pen.cr, -size / 2, -size / 2, size, 1.18 * size);
      cairo_clip (pen.cr);
      draw_piece (&pen, &self->pieces[i], size, lab_motion_get_rest (&self->motion));
      cairo_restore (pen.cr);
    }
}

static void
lab_trial_view_class_init (LabTrialViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = lab_trial_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "trial-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lab_trial_view_init (LabTrialView *self)
{
}
