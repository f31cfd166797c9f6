#include "io/entropy.h"
#include "report/games/games.h"
#include "ui/kit/flow.h"
#include "ui/pages/games/hand-private.h"
#include "ui/pages/games/record-keeper-private.h"
#include "ui/pages/games/records-card-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"

#include <glib/gi18n.h>

#include "ui/kit/page.h"

#define LAB_TYPE_RPS_PAGE (lab_rps_page_get_type ())
G_DECLARE_FINAL_TYPE (LabRpsPage, lab_rps_page, LAB, RPS_PAGE, LabPage)

struct _LabRpsPage
{
  LabPage parent_instance;

  GtkToggleButton *learner_button;
  LabHand *player_hand;
  LabHand *opponent_hand;
  GtkWidget *move_buttons;
  GtkWidget *again_button;
  GtkWidget *score_bars;

  LabMatch *match;
  LabRecordKeeper *keeper;
};

G_DEFINE_FINAL_TYPE (LabRpsPage, lab_rps_page, LAB_TYPE_PAGE)

static void
show_match (LabRpsPage *self)
{
  guint64 n_rounds = lab_match_get_n_rounds (self->match);
  gboolean is_over = lab_match_is_over (self->match);
  LabRound round = lab_match_get_latest (self->match);
  LabOutcome outcome = 0;

  lab_hand_set_move (self->player_hand, n_rounds > 0 ? round.player : LAB_N_MOVES);
  lab_hand_set_move (self->opponent_hand, n_rounds > 0 ? round.opponent : LAB_N_MOVES);
  gtk_widget_set_visible (self->move_buttons, !is_over);
  gtk_widget_set_visible (self->again_button, is_over);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.end-match", n_rounds > 0 && !is_over);

  for (GtkWidget *child = gtk_widget_get_first_child (self->score_bars); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_PROGRESS_BAR (child))
      gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (child),
                                     (double) lab_match_count (self->match, outcome++)
                                         / (double) MAX (n_rounds, 1));
}

static LabReport *
lab_rps_page_build_report (LabPage *page)
{
  LabRpsPage *self = LAB_RPS_PAGE (page);

  show_match (self);
  return lab_rps_report_new (self->match, lab_record_keeper_get_records (self->keeper));
}

/* A match that is left for another still gets its result. */
static void
sum_up (LabRpsPage *self)
{
  static const char *const ids[] = { "result", "won", "lost", "tied" };
  g_autoptr (GString) text = g_string_new (_ ("The earlier match has ended."));
  g_autoptr (LabReport) report = NULL;

  lab_match_end (self->match);
  report = lab_rps_report_new (self->match, lab_record_keeper_get_records (self->keeper));
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    g_string_append_printf (text, " %s", lab_report_find_sentence (report, ids[i])->sentence);
  lab_toast_warn (lab_page_get_toast (LAB_PAGE (self)), text->str);
}

static void
start_match (LabRpsPage *self)
{
  LabOpponent opponent = gtk_toggle_button_get_active (self->learner_button) ? LAB_OPPONENT_LEARNER
                                                                             : LAB_OPPONENT_FAIR;

  if (self->match != NULL && lab_match_get_n_rounds (self->match) > 0
      && !lab_match_is_over (self->match))
    sum_up (self);
  lab_match_free (self->match);
  self->match = lab_match_new (opponent, lab_entropy_for_game ());
  lab_page_refresh (LAB_PAGE (self));
  lab_page_announce (LAB_PAGE (self), "opponent", "result", NULL);
}

static GtkWidget *
lab_rps_page_get_main_control (LabPage *page)
{
  LabRpsPage *self = LAB_RPS_PAGE (page);

  return lab_match_is_over (self->match) ? self->again_button : self->move_buttons;
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *target)
{
  LabRpsPage *self = LAB_RPS_PAGE (widget);
  LabMove move = g_variant_get_int32 (target);

  if (move >= LAB_N_MOVES || !lab_match_play (self->match, move))
    return;
  lab_record_keeper_add_round (self->keeper, self->match);
  lab_hand_pop (self->player_hand);
  lab_hand_pop (self->opponent_hand);
  lab_page_announce (LAB_PAGE (self), "round", "result", "pattern", NULL);
}

static void
on_end_match (GtkWidget *widget, const char *action, GVariant *target)
{
  LabRpsPage *self = LAB_RPS_PAGE (widget);

  lab_match_end (self->match);
  lab_page_refresh (LAB_PAGE (self));
  lab_page_focus_main (LAB_PAGE (widget));
  lab_page_announce (LAB_PAGE (self), "result", "won", "lost", "tied", NULL);
}

static void
on_new (GtkWidget *widget, const char *action, GVariant *target)
{
  start_match (LAB_RPS_PAGE (widget));
  lab_page_focus_main (LAB_PAGE (widget));
}

static void
on_reset_records (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_record_keeper_reset (LAB_RPS_PAGE (widget)->keeper, TRUE);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_record_keeper_undo (LAB_RPS_PAGE (widget)->keeper);
}

static void
lab_rps_page_constructed (GObject *object)
{
  LabRpsPage *self = LAB_RPS_PAGE (object);

  G_OBJECT_CLASS (lab_rps_page_parent_class)->constructed (object);
  self->keeper = lab_record_keeper_join (LAB_PAGE (self));
  start_match (self);
}

static void
lab_rps_page_dispose (GObject *object)
{
  LabRpsPage *self = LAB_RPS_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_RPS_PAGE);
  g_clear_pointer (&self->match, lab_match_free);
  g_clear_object (&self->keeper);

  G_OBJECT_CLASS (lab_rps_page_parent_class)->dispose (object);
}

static void
lab_rps_page_class_init (LabRpsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = lab_rps_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = lab_rps_page_dispose;
  LAB_PAGE_CLASS (klass)->get_main_control = lab_rps_page_get_main_control;
  LAB_PAGE_CLASS (klass)->build_report = lab_rps_page_build_report;

  gtk_widget_class_install_action (widget_class, "page.move", "i", on_move);
  gtk_widget_class_install_action (widget_class, "page.end-match", NULL, on_end_match);
  gtk_widget_class_install_action (widget_class, "page.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "page.reset-records", NULL, on_reset_records);
  gtk_widget_class_install_action (widget_class, "page.undo", NULL, on_undo);
  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_HAND);
  g_type_ensure (LAB_TYPE_RECORDS_CARD);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/games/rps-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabRpsPage, learner_button);
  gtk_widget_class_bind_template_child (widget_class, LabRpsPage, player_hand);
  gtk_widget_class_bind_template_child (widget_class, LabRpsPage, opponent_hand);
  gtk_widget_class_bind_template_child (widget_class, LabRpsPage, move_buttons);
  gtk_widget_class_bind_template_child (widget_class, LabRpsPage, again_button);
  gtk_widget_class_bind_template_child (widget_class, LabRpsPage, score_bars);
  gtk_widget_class_bind_template_callback (widget_class, start_match);
}

static void
lab_rps_page_init (LabRpsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

const LabPageInfo lab_rps_page_info = {
  "rps",
  2,
  N_ ("Rock Paper Scissors"),
  lab_rps_page_get_type,
  N_ ("Play against the computer, which always chooses before you do. Fair plays at random. "
      "Learner looks for patterns in your earlier moves. The chart shows what you play after a "
      "win, a loss and a tie."),
  N_ ("Play 30 rounds against Learner while trying to be random. Then let a real die choose "
      "your moves for 30 more. Which went better?"),
};
