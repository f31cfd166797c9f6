#include <glib/gi18n.h>

#include "report/model/format.h"
#include "report/run/run.h"
#include "setup/dice.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/page.h"
#include "ui/pages/run/dice-card-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"

#define LAB_TYPE_DICE_PAGE (lab_dice_page_get_type ())
G_DECLARE_FINAL_TYPE (LabDicePage, lab_dice_page, LAB, DICE_PAGE, LabPage)

struct _LabDicePage
{
  LabPage parent_instance;

  GtkWidget *chart_card;
  LabRunBar *run_bar;
  LabDiceCard *dice;
  LabField *face_field;

  guint64 shown_face;
  LabFairness verdict; /* It shows for as long as the rolls are those that it is on */
  guint64 judged_seed;
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabDicePage, lab_dice_page, LAB_TYPE_PAGE)

static LabReport *
lab_dice_page_build_report (LabPage *page)
{
  LabDicePage *self = LAB_DICE_PAGE (page);
  const LabDiceSetup *setup = lab_page_get_setup (page);
  LabRun *run = lab_dice_card_get_run (self->dice);
  gboolean is_judged = self->verdict.rolls == lab_run_get_length (run)
                       && self->verdict.sides == lab_dice_get_sides (run)
                       && self->judged_seed == lab_run_get_seed (run);
  guint64 face = lab_dice_setup_get_face (setup);

  if (face != self->shown_face)
    lab_field_set_text (self->face_field, lab_format_plain (face).text);
  self->shown_face = face;
  lab_page_enable_action (page, "test",
                          lab_run_get_length (run) > 0 && !lab_page_hides_expected (page));
  return lab_dice_report_new (lab_page_get_step (page), run, is_judged ? &self->verdict : NULL);
}

typedef struct
{
  LabRun *run;
  LabFairness verdict;
} Judging;

static void
judge (LabJob *job, gpointer data)
{
  Judging *judging = data;

  judging->verdict = lab_dice_judge (judging->run, lab_job_get_progress (job));
}

static void
on_judged (gpointer page, gpointer data)
{
  LabDicePage *self = page;
  Judging *judging = data;

  self->judged_seed = lab_run_get_seed (judging->run);
  self->verdict = judging->verdict;
  lab_page_refresh (page);
  lab_page_announce (page, "verdict", NULL);
}

static void
free_judging (gpointer data)
{
  lab_run_unref (((Judging *) data)->run);
  g_free (data);
}

static void
on_test (GSimpleAction *action, GVariant *target, gpointer page)
{
  static const LabJobKind kind = { judge, .done = on_judged, .free_data = free_judging };
  LabDicePage *self = page;
  Judging judging = { lab_run_ref (lab_dice_card_get_run (self->dice)) };

  lab_job_start (&self->job, &kind, self, g_memdup2 (&judging, sizeof judging));
}

static void
follow_face (LabDicePage *self, guint64 face)
{
  LabDiceSetup *setup = lab_page_get_setup (LAB_PAGE (self));

  setup->face = face;
  self->shown_face = 0;
  lab_page_keep_setup (LAB_PAGE (self));
  lab_page_refresh (LAB_PAGE (self));
}

static void
on_face_typed (LabDicePage *self)
{
  const LabDiceSetup *setup = lab_page_get_setup (LAB_PAGE (self));
  LabNumber face;

  if (lab_field_is_edited (self->face_field)
      && lab_field_read (self->face_field, (LabRange){ 1, setup->sides }, &face))
    follow_face (self, face.magnitude);
}

static void
lab_dice_page_pick (LabPage *page, const char *chart, guint64 row, guint part)
{
  if (g_str_equal (chart, "faces"))
    follow_face (LAB_DICE_PAGE (page), row + 1);
}

static void
on_bar_activated (LabPage *page, guint64 row)
{
  lab_dice_page_pick (page, lab_page_get_chart (page), row, 0);
}

static void
on_chart_changed (LabDicePage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->face_field),
                          g_str_equal (lab_page_get_chart (LAB_PAGE (self)), "trend"));
}

static void
lab_dice_page_show_step (LabPage *page, guint64 n_done)
{
  lab_dice_card_show_step (LAB_DICE_PAGE (page)->dice, n_done);
}

static GtkWidget *
lab_dice_page_get_main_control (LabPage *page)
{
  return GTK_WIDGET (LAB_DICE_PAGE (page)->run_bar);
}

static void
lab_dice_page_constructed (GObject *object)
{
  LabDicePage *self = LAB_DICE_PAGE (object);

  G_OBJECT_CLASS (lab_dice_page_parent_class)->constructed (object);
  lab_page_add_actions (LAB_PAGE (self), &(GActionEntry){ "test", on_test }, 1, self);
  lab_dice_card_attach (self->dice, LAB_PAGE (self), self->run_bar);
}

static void
lab_dice_page_dispose (GObject *object)
{
  lab_job_abandon (&LAB_DICE_PAGE (object)->job);
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_DICE_PAGE);

  G_OBJECT_CLASS (lab_dice_page_parent_class)->dispose (object);
}

static void
lab_dice_page_class_init (LabDicePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = lab_dice_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = lab_dice_page_dispose;
  LAB_PAGE_CLASS (klass)->setup_kind = &lab_dice_setup_kind;
  LAB_PAGE_CLASS (klass)->build_report = lab_dice_page_build_report;
  LAB_PAGE_CLASS (klass)->get_main_control = lab_dice_page_get_main_control;
  LAB_PAGE_CLASS (klass)->pick = lab_dice_page_pick;
  LAB_PAGE_CLASS (klass)->show_step = lab_dice_page_show_step;
  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_DICE_CARD);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_RUN_BAR);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/run/dice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabDicePage, chart_card);
  gtk_widget_class_bind_template_child (widget_class, LabDicePage, run_bar);
  gtk_widget_class_bind_template_child (widget_class, LabDicePage, dice);
  gtk_widget_class_bind_template_child (widget_class, LabDicePage, face_field);
  gtk_widget_class_bind_template_callback (widget_class, on_bar_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_face_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_chart_changed);
}

static void
lab_dice_page_init (LabDicePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_page_set_chart_card (LAB_PAGE (self), self->chart_card);
}

const LabPageInfo lab_dice_page_info = {
  "dice",
  1,
  N_ ("Dice"),
  lab_dice_page_get_type,
  N_ ("Roll one die, from once to a trillion times. The blue bars show what happened, and the "
      "orange marks show what theory expects. The same seed always gives the same rolls."),
  N_ ("Turn Theory off and ask how often a six will come up in 60 rolls. Roll, compare "
      "the guesses, then press Play and watch the bars settle."),
};
