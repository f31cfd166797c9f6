#include "report/run/run.h"
#include "setup/dice.h"
#include "ui/kit/choice.h"
#include "ui/kit/flow.h"
#include "ui/pages/run/dice-card-private.h"
#include "ui/pages/run/event-card-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"

#include <glib/gi18n.h>

#include "ui/kit/page.h"

#define LAB_TYPE_PAIR_PAGE (lab_pair_page_get_type ())
G_DECLARE_FINAL_TYPE (LabPairPage, lab_pair_page, LAB, PAIR_PAGE, LabPage)

struct _LabPairPage
{
  LabPage parent_instance;

  GtkWidget *chart_card;
  LabRunBar *run_bar;
  LabDiceCard *dice;

  GtkWidget *explanation;
  LabChoice *lit;

  guint total; /* The one that was last clicked */
};

G_DEFINE_FINAL_TYPE (LabPairPage, lab_pair_page, LAB_TYPE_PAGE)

/* The choice has the events, and then this. */
#define A_TOTAL LAB_N_EVENTS

static LabReport *
lab_pair_page_build_report (LabPage *page)
{
  return lab_pair_report_new (lab_page_get_step (page),
                              lab_dice_card_get_run (LAB_PAIR_PAGE (page)->dice));
}

static void
on_lit_chosen (LabPairPage *self)
{
  int lit = lab_choice_get (self->lit);

  lab_page_get_step (LAB_PAGE (self))->view.lit =
      lit == A_TOTAL ? (LabPairChoice){ self->total } : (LabPairChoice){ 0, lit };
  lab_page_refresh (LAB_PAGE (self));
  lab_page_announce (LAB_PAGE (self), "ways", NULL);
}

static void
lab_pair_page_pick (LabPage *page, const char *id, guint64 row, guint part)
{
  LabPairPage *self = LAB_PAIR_PAGE (page);
  guint total = lab_pair_find_total (lab_dice_card_get_run (self->dice), id, row);

  if (total == 0)
    return;
  self->total = total;
  lab_choice_set (self->lit, A_TOTAL);
  on_lit_chosen (self);
}

static void
on_row_activated (LabPairPage *self, guint64 row)
{
  lab_pair_page_pick (LAB_PAGE (self), lab_page_get_chart (LAB_PAGE (self)), row, 0);
}

static void
on_chart_changed (LabPairPage *self)
{
  gtk_widget_set_visible (self->explanation,
                          g_str_equal (lab_page_get_chart (LAB_PAGE (self)), "pairs"));
}

static void
lab_pair_page_show_step (LabPage *page, guint64 n_done)
{
  LabPairPage *self = LAB_PAIR_PAGE (page);
  LabPairChoice lit = lab_page_get_step (page)->view.lit;

  self->total = lit.total != 0 ? lit.total : self->total;
  lab_choice_set (self->lit, lit.total != 0 ? A_TOTAL : (int) lit.event);
  lab_dice_card_show_step (self->dice, n_done);
}

static GtkWidget *
lab_pair_page_get_main_control (LabPage *page)
{
  return GTK_WIDGET (LAB_PAIR_PAGE (page)->run_bar);
}

static void
lab_pair_page_constructed (GObject *object)
{
  LabPairPage *self = LAB_PAIR_PAGE (object);

  G_OBJECT_CLASS (lab_pair_page_parent_class)->constructed (object);
  lab_dice_card_attach (self->dice, LAB_PAGE (self), self->run_bar);
}

static void
lab_pair_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_PAIR_PAGE);

  G_OBJECT_CLASS (lab_pair_page_parent_class)->dispose (object);
}

static void
lab_pair_page_class_init (LabPairPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = lab_pair_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = lab_pair_page_dispose;
  LAB_PAGE_CLASS (klass)->setup_kind = &lab_pair_setup_kind;
  LAB_PAGE_CLASS (klass)->build_report = lab_pair_page_build_report;
  LAB_PAGE_CLASS (klass)->show_step = lab_pair_page_show_step;
  LAB_PAGE_CLASS (klass)->get_main_control = lab_pair_page_get_main_control;
  LAB_PAGE_CLASS (klass)->pick = lab_pair_page_pick;
  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_DICE_CARD);
  g_type_ensure (LAB_TYPE_EVENT_CARD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_RUN_BAR);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/run/pair-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabPairPage, chart_card);
  gtk_widget_class_bind_template_child (widget_class, LabPairPage, run_bar);
  gtk_widget_class_bind_template_child (widget_class, LabPairPage, dice);
  gtk_widget_class_bind_template_child (widget_class, LabPairPage, explanation);
  gtk_widget_class_bind_template_child (widget_class, LabPairPage, lit);
  gtk_widget_class_bind_template_callback (widget_class, on_lit_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_chart_changed);
}

static void
lab_pair_page_init (LabPairPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_page_set_chart_card (LAB_PAGE (self), self->chart_card);
  self->total = 7;
  lab_choice_add (self->lit, A_TOTAL, _ ("The clicked total"));
  for (LabEvent event = 0; event < LAB_N_EVENTS; event++)
    lab_choice_add (self->lit, (int) event, lab_pair_get_event_name (event));
  lab_choice_set (self->lit, A_TOTAL);
}

const LabPageInfo lab_pair_page_info = {
  "pair",
  1,
  /* Translators: The page about rolling two dice. */
  N_ ("Pair"),
  lab_pair_page_get_type,
  N_ ("Roll two dice and count totals, doubles and streaks. Boxcars are both dice on their "
      "highest face, "
      "and snake eyes are two ones. A roll is consecutive when the roll before it was the same "
      "event."),
  N_ ("Let everyone bet on a total from 2 to 12, then roll 100 times. Open All pairs and count "
      "the squares of each total, to explain why 7 is the best bet."),
};
