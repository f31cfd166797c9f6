#include "ui/pages/run/dice-card-private.h"

#include "report/model/format.h"
#include "report/run/run.h"
#include "setup/dice.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/views/objects/die-view.h"
#include "ui/views/sentence.h"

struct _LabDiceCard
{
  GtkBox parent_instance;

  LabDieView *first_die;
  LabDieView *second_die;

  LabField *sides_field;

  LabPage *page;
  LabRunBar *run_bar;
};

G_DEFINE_FINAL_TYPE (LabDiceCard, lab_dice_card, GTK_TYPE_BOX)

LabRun *
lab_dice_card_get_run (LabDiceCard *self)
{
  return lab_run_bar_get_run (self->run_bar);
}

static void
on_run_changed (LabDiceCard *self, gboolean is_news)
{
  const LabRun *run = lab_dice_card_get_run (self);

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
start_again (LabDiceCard *self)
{
  const LabDiceSetup *setup = lab_page_get_setup (self->page);
  g_autoptr (LabSource) source = lab_dice_setup_dup_source (setup);

  lab_field_set_text (self->sides_field, lab_format_plain (setup->sides).text);
  lab_run_bar_stop (self->run_bar);
  lab_run_bar_set_source (self->run_bar, source);
}

/* Returns TRUE if the field is wrong. */
static gboolean
apply_sides (LabDiceCard *self)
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
on_sides_done (LabDiceCard *self)
{
  apply_sides (self);
}

void
lab_dice_card_attach (LabDiceCard *self, LabPage *page, LabRunBar *run_bar)
{
  const LabDiceSetup *setup = lab_page_get_setup (page);

  self->page = page;
  self->run_bar = run_bar;
  g_signal_connect_object (run_bar, "prepare", G_CALLBACK (apply_sides), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (run_bar, "changed", G_CALLBACK (on_run_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_visible (GTK_WIDGET (self->second_die), setup->n_dice == 2);
  lab_run_bar_attach (self->run_bar, page);
  start_again (self);
}

void
lab_dice_card_show_step (LabDiceCard *self, guint64 n_done)
{
  const LabStep *step = lab_page_get_step (self->page);
  guint64 sides = LAB_DICE_SETUP (step->setup)->sides;

  lab_field_set_text (self->sides_field, lab_format_plain (sides).text);
  if (sides != lab_dice_get_sides (lab_dice_card_get_run (self)))
    start_again (self);
  lab_run_bar_show_step (self->run_bar, n_done);
}

static void
on_dice_clicked (LabDiceCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "page.roll", NULL);
}

static void
lab_dice_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_DICE_CARD);

  G_OBJECT_CLASS (lab_dice_card_parent_class)->dispose (object);
}

static void
lab_dice_card_class_init (LabDiceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_dice_card_dispose;
  g_type_ensure (LAB_TYPE_DIE_VIEW);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_SENTENCE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/run/dice-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabDiceCard, first_die);
  gtk_widget_class_bind_template_child (widget_class, LabDiceCard, second_die);
  gtk_widget_class_bind_template_child (widget_class, LabDiceCard, sides_field);
  gtk_widget_class_bind_template_callback (widget_class, on_sides_done);
  gtk_widget_class_bind_template_callback (widget_class, on_dice_clicked);
}

static void
lab_dice_card_init (LabDiceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
