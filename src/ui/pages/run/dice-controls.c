#include "ui/pages/run/dice-controls-private.h"

#include "report/model/format.h"
#include "report/run/run.h"
#include "setup/dice.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/run-controls.h"
#include "ui/views/objects/die-view.h"
#include "ui/views/sentence.h"

struct _LabDiceControls
{
  GtkBox parent_instance;

  GtkBox *picture;
  LabDieView *first_die;
  LabDieView *second_die;
  LabRunControls *controls;
  LabField *sides_field;

  LabPage *page;
  LabChoice *scale;
};

G_DEFINE_FINAL_TYPE (LabDiceControls, lab_dice_controls, GTK_TYPE_BOX)

LabRun *
lab_dice_controls_get_run (LabDiceControls *self)
{
  return lab_run_controls_get_run (self->controls);
}

static void
on_run_changed (LabDiceControls *self, gboolean is_news)
{
  const LabRun *run = lab_dice_controls_get_run (self);

  for (guint i = 0; run != NULL && i < lab_dice_get_n_dice (run); i++)
    {
      g_autoptr (LabDie) die = lab_dice_dup_die (run, lab_run_get_length (run), i);

      lab_die_view_show_die (i == 0 ? self->first_die : self->second_die, die, is_news);
    }
  if (is_news)
    {
      g_autofree char *latest = lab_run_describe_latest (run);
      const LabPart *counts = lab_report_find_sentence (lab_page_get_report (self->page), "counts");
      g_autofree char *text =
          g_strjoin ("\n", latest, counts != NULL ? counts->sentence : NULL, NULL);

      lab_announce (self->page, text);
    }
}

static void
start_again (LabDiceControls *self)
{
  const LabDiceSetup *setup = lab_page_get_setup (self->page);
  g_autoptr (LabSource) source = lab_dice_setup_dup_source (setup);

  lab_field_set_text (self->sides_field, lab_format_plain (setup->sides).text);
  lab_run_controls_stop (self->controls);
  lab_run_controls_set_source (self->controls, source);
}

/* Returns TRUE if the field is wrong. */
static gboolean
apply_sides (LabDiceControls *self)
{
  LabDiceSetup *setup = lab_page_get_setup (self->page);
  LabRange range = { LAB_DIE_MIN_SIDES, lab_dice_max_sides (setup->n_dice) };
  LabNumber sides;

  if (!lab_field_read (self->sides_field, range, &sides))
    return TRUE;
  if (sides.magnitude != setup->sides)
    {
      setup->sides = sides.magnitude;
      setup->face = 0;
      lab_page_keep_setup (self->page);
      start_again (self);
    }
  return FALSE;
}

static void
on_sides_done (LabDiceControls *self)
{
  apply_sides (self);
}

static void
on_scale (LabDiceControls *self)
{
  lab_page_get_step (self->page)->view.shows_shares = lab_choice_get (self->scale);
  lab_page_refresh (self->page);
}

void
lab_dice_controls_attach (LabDiceControls *self, LabPage *page, GtkWidget *log, LabChoice *scale)
{
  const LabDiceSetup *setup = lab_page_get_setup (page);

  self->page = page;
  self->scale = scale;
  lab_choice_add_scales (scale);
  g_signal_connect_swapped (scale, "chosen", G_CALLBACK (on_scale), self);
  lab_page_set_picture (page, self->picture);
  lab_widget_set_shown (self->second_die, setup->n_dice == 2);
  lab_run_controls_attach (self->controls, page, log);
  start_again (self);
}

void
lab_dice_controls_show_step (LabDiceControls *self, guint64 n_done)
{
  const LabStep *step = lab_page_get_step (self->page);
  guint64 sides = LAB_DICE_SETUP (step->setup)->sides;

  lab_choice_set (self->scale, step->view.shows_shares);
  lab_field_set_text (self->sides_field, lab_format_plain (sides).text);
  if (sides != lab_dice_get_sides (lab_dice_controls_get_run (self)))
    start_again (self);
  lab_run_controls_show_step (self->controls, n_done);
}

static void
on_dice_clicked (LabDiceControls *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "page.add", "t", (guint64) 1);
}

static void
lab_dice_controls_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_DICE_CONTROLS);

  G_OBJECT_CLASS (lab_dice_controls_parent_class)->dispose (object);
}

static void
lab_dice_controls_class_init (LabDiceControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_dice_controls_dispose;
  g_type_ensure (LAB_TYPE_DIE_VIEW);
  g_type_ensure (LAB_TYPE_FIELD);

  g_type_ensure (LAB_TYPE_RUN_CONTROLS);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/run/dice-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, LabDiceControls, picture);
  gtk_widget_class_bind_template_child (widget_class, LabDiceControls, first_die);
  gtk_widget_class_bind_template_child (widget_class, LabDiceControls, second_die);
  gtk_widget_class_bind_template_child (widget_class, LabDiceControls, controls);
  gtk_widget_class_bind_template_child (widget_class, LabDiceControls, sides_field);
  gtk_widget_class_bind_template_callback (widget_class, on_run_changed);
  gtk_widget_class_bind_template_callback (widget_class, apply_sides);
  gtk_widget_class_bind_template_callback (widget_class, on_sides_done);
  gtk_widget_class_bind_template_callback (widget_class, on_dice_clicked);
}

static void
lab_dice_controls_init (LabDiceControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
