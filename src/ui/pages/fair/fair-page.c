#include <glib/gi18n.h>

#include "report/fair/fair.h"
#include "report/model/format.h"
#include "report/number-fault.h"

#include "ui/kit/choice.h"
#include "ui/kit/chooser.h"
#include "ui/kit/flow.h"
#include "ui/kit/job.h"
#include "ui/kit/page.h"
#include "ui/kit/scrolling.h"
#include "ui/kit/widgets.h"
#include "ui/pages/fair/group-grid-private.h"
#include "ui/pages/fair/importer-private.h"
#include "ui/pages/fair/roll-pad-private.h"
#include "ui/pages/fair/tally-card-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"

#define LAB_TYPE_FAIR_PAGE (lab_fair_page_get_type ())
G_DECLARE_FINAL_TYPE (LabFairPage, lab_fair_page, LAB, FAIR_PAGE, LabPage)

struct _LabFairPage
{
  LabPage parent_instance;

  LabTallyCard *card;
  LabRollPad *pad;
  LabImporter *importer;
  LabSentence *count_message;
  GtkWidget *chart;
  LabGroupGrid *groups;
  GtkWidget *margins;
  GtkWidget *verdict;
  LabChoice *level;

  LabTallyKeeper *keeper;
  guint face; /* The one that the groups, the trend and the margin follow */
  gint64 last_removal;
  LabTally *tested; /* The verdict shows for as long as this very tally does */
  GArray *verdicts; /* On it, or NULL while the job runs */
  LabJob *job;
};

G_DEFINE_FINAL_TYPE (LabFairPage, lab_fair_page, LAB_TYPE_PAGE)

static LabReport *
lab_fair_page_build_report (LabPage *page)
{
  LabFairPage *self = LAB_FAIR_PAGE (page);
  LabTally *tally = lab_tally_list_get_open (lab_tally_keeper_get_shown (self->keeper));

  lab_importer_set_target (self->importer, tally);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.undo",
                                 lab_tally_keeper_can_travel (self->keeper, -1));
  return lab_fair_report_new (tally,
                              (LabFairView){ tally == self->tested ? self->verdicts : NULL,
                                             self->face, .is_being_judged = tally == self->tested,
                                             .hides_theory = lab_page_hides_expected (page),
                                             .level = lab_choice_get (self->level) / 100.0 });
}

static GtkWidget *
lab_fair_page_get_main_control (LabPage *page)
{
  return GTK_WIDGET (LAB_FAIR_PAGE (page)->pad);
}

static void
on_book_changed (LabFairPage *self)
{
  lab_page_refresh (LAB_PAGE (self));
  lab_page_announce (LAB_PAGE (self), "last", "length", "verdict", "faces", "power", NULL);
}

typedef struct
{
  LabTally *tally;
  GArray *verdicts;
} Judging;

static void
judge (LabJob *job, gpointer data)
{
  Judging *judging = data;

  judging->verdicts = lab_fair_judge (judging->tally, lab_job_get_progress (job));
}

static void
on_judged (gpointer self, gpointer data)
{
  LAB_FAIR_PAGE (self)->verdicts = g_steal_pointer (&((Judging *) data)->verdicts);
  on_book_changed (self);
}

static void
free_judging (gpointer data)
{
  Judging *judging = data;

  lab_tally_unref (judging->tally);
  g_clear_pointer (&judging->verdicts, g_array_unref);
  g_free (judging);
}

static void
mark_tested (LabFairPage *self, LabTally *tally)
{
  static const LabJobKind kind = { judge, .done = on_judged, .free_data = free_judging };

  g_clear_pointer (&self->tested, lab_tally_unref);
  g_clear_pointer (&self->verdicts, g_array_unref);
  self->tested = lab_tally_ref (tally);
  lab_job_start (&self->job, &kind, self,
                 g_memdup2 (&(Judging){ lab_tally_ref (tally) }, sizeof (Judging)));
}

static void
on_import_confirmed (LabFairPage *self, LabTally *read, gboolean is_new_die)
{
  g_autoptr (LabTally) joined =
      is_new_die ? NULL
                 : lab_tally_dup_joined (lab_tally_keeper_get_latest_tally (self->keeper), read);

  if (joined != NULL)
    lab_tally_keeper_fit_name (self->keeper, joined);
  mark_tested (self, joined != NULL ? joined : read);
  (joined != NULL ? lab_tally_keeper_replace : lab_tally_keeper_add) (self->keeper, self->tested);
  lab_page_focus_main (LAB_PAGE (self));
}

static void
lab_fair_page_pick (LabPage *page, const char *chart, guint64 row, guint part)
{
  if (!g_str_equal (chart, "faces") && !g_str_equal (chart, "margins"))
    return;
  LAB_FAIR_PAGE (page)->face = row + 1;
  lab_page_refresh (page);
}

static void
on_row_activated (LabFairPage *self, guint64 row)
{
  g_autofree char *chart = NULL;

  g_object_get (self->chart, "chart", &chart, NULL);
  lab_fair_page_pick (LAB_PAGE (self), chart, row, 0);
}

static void
on_chart_changed (LabFairPage *self)
{
  gboolean has_margins = g_str_equal (lab_page_get_chart (LAB_PAGE (self)), "margins");

  gtk_widget_set_visible (self->margins, has_margins);
  gtk_widget_set_visible (self->verdict, !has_margins);
}

static void
on_paste_text (GtkWidget *widget, const char *action, GVariant *text)
{
  lab_importer_open_text (LAB_FAIR_PAGE (widget)->importer, g_variant_get_string (text, NULL));
}

static void
on_count_edited (LabFairPage *self, guint64 row, const char *text)
{
  g_autoptr (LabTally) tally = lab_tally_copy (lab_tally_keeper_get_latest_tally (self->keeper));
  guint face = MIN (row + 1, lab_tally_get_sides (tally));
  guint64 before = lab_tally_get_counts (tally)[face - 1];
  LabRange range = { 0, LAB_TALLY_MAX_COUNT };
  LabNumber count = lab_number_read (text, range);
  g_autofree char *complaint = NULL;

  if (count.fault != LAB_NUMBER_OK)
    complaint = lab_number_fault_explain (count.fault, text, range);
  else if (!lab_tally_set_count (tally, face, count.magnitude))
    complaint = g_strdup_printf (
        _ ("The groups alone give a count of %s here. To go lower, change or remove a group."),
        lab_format_count (lab_tally_count_imported (tally, face)).text);

  lab_sentence_set (self->count_message, NULL, LAB_TONE_PLAIN);
  if (complaint != NULL)
    {
      lab_sentence_complain (self->count_message, complaint);
      lab_page_refresh (LAB_PAGE (self));
    }
  else if (count.magnitude != before)
    lab_tally_keeper_replace (self->keeper, tally);
}

static void
on_test (GtkWidget *widget, const char *action, GVariant *target)
{
  LabFairPage *self = LAB_FAIR_PAGE (widget);

  lab_widget_commit_focus (self);
  if (gtk_widget_get_visible (self->margins))
    g_object_set (self->chart, "chart", "faces", NULL);
  mark_tested (self, lab_tally_keeper_get_latest_tally (self->keeper));
  lab_page_refresh (LAB_PAGE (self));
  lab_widget_scroll_to (LAB_FAIR_PAGE (widget)->chart);
}

/* A digit that the focused widget has no use for is a roll. */
static gboolean
on_key_pressed (LabFairPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar typed = gdk_keyval_to_unicode (keyval);

  if (!g_unichar_isdigit (typed) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  lab_roll_pad_type_digit (self->pad, g_unichar_digit_value (typed));
  return GDK_EVENT_STOP;
}

static void
on_new (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_tally_card_add_die (LAB_FAIR_PAGE (widget)->card);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_tally_keeper_travel (LAB_FAIR_PAGE (widget)->keeper,
                           g_str_equal (action, "page.undo") ? -1 : 1);
}

static void
tell_undoable (LabFairPage *self, const char *what)
{
  lab_toast_tell (lab_page_get_toast (LAB_PAGE (self)), what);
  lab_page_focus_main (LAB_PAGE (self));
}

static void
on_clear (GtkWidget *widget, const char *action, GVariant *target)
{
  LabFairPage *self = LAB_FAIR_PAGE (widget);
  const LabTally *tally = lab_tally_keeper_get_latest_tally (self->keeper);
  g_autoptr (LabTally) empty = lab_tally_new_against (
      lab_tally_get_name (tally), lab_tally_get_model (tally), lab_tally_get_sides (tally));

  if (lab_tally_is_empty (tally) && lab_tally_get_imports (tally)->len == 0)
    return;
  lab_tally_keeper_replace (self->keeper, empty);
  tell_undoable (self, _ ("The rolls were cleared. Undo brings them back."));
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *target)
{
  if (lab_widget_is_double_click (widget, &LAB_FAIR_PAGE (widget)->last_removal))
    return;
  lab_tally_keeper_delete (LAB_FAIR_PAGE (widget)->keeper);
  tell_undoable (LAB_FAIR_PAGE (widget), _ ("The die was deleted. Undo brings it back."));
}

static void
on_remove_import (GtkWidget *widget, const char *action, GVariant *target)
{
  LabFairPage *self = LAB_FAIR_PAGE (widget);
  g_autoptr (LabTally) tally = lab_tally_copy (lab_tally_keeper_get_latest_tally (self->keeper));

  /* While a change is being saved, the list that was clicked is not the latest. */
  if (lab_widget_is_double_click (self, &self->last_removal)
      || !lab_tally_keeper_is_settled (self->keeper)
      || g_variant_get_uint32 (target) >= lab_tally_get_imports (tally)->len)
    return;
  lab_tally_remove_import (tally, g_variant_get_uint32 (target));
  lab_tally_keeper_replace (self->keeper, tally);
  tell_undoable (self, _ ("The group was removed. Undo brings it back."));
}

static void
on_example (GtkWidget *widget, const char *action, GVariant *target)
{
  LabPublished experiment = g_variant_get_int32 (target);
  g_autoptr (LabBatch) batch =
      experiment < LAB_N_PUBLISHED
          ? lab_published_dup_batch (experiment, lab_fair_name_published (experiment))
          : NULL;

  g_autoptr (LabTally) tally = batch != NULL ? lab_tally_new (batch->source, batch->sides) : NULL;

  if (tally == NULL)
    return;
  lab_tally_add_import (tally, batch);
  on_import_confirmed (LAB_FAIR_PAGE (widget), tally, TRUE);
}

static void
on_file_chosen (gpointer importer, GFile *file)
{
  lab_importer_open_file (importer, file);
}

static void
on_import (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_choose_file (widget, _ ("Import Rolls"), NULL, on_file_chosen,
                   LAB_FAIR_PAGE (widget)->importer);
}

static void
on_paste (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_importer_paste (LAB_FAIR_PAGE (widget)->importer);
}

static void
on_cancel (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_importer_close (LAB_FAIR_PAGE (widget)->importer);
  lab_page_focus_main (LAB_PAGE (widget));
}

static void
lab_fair_page_constructed (GObject *object)
{
  LabFairPage *self = LAB_FAIR_PAGE (object);

  G_OBJECT_CLASS (lab_fair_page_parent_class)->constructed (object);
  self->keeper = lab_tally_keeper_new (lab_page_get_toast (LAB_PAGE (self)));
  lab_tally_card_attach (self->card, self->keeper);
  lab_roll_pad_attach (self->pad, self->keeper);
  lab_group_grid_attach (self->groups, self->keeper);
  g_signal_connect_object (self->keeper, "changed", G_CALLBACK (on_book_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
lab_fair_page_dispose (GObject *object)
{
  LabFairPage *self = LAB_FAIR_PAGE (object);

  lab_job_abandon (&self->job);
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_FAIR_PAGE);
  g_clear_object (&self->keeper);
  g_clear_pointer (&self->verdicts, g_array_unref);

  g_clear_pointer (&self->tested, lab_tally_unref);

  G_OBJECT_CLASS (lab_fair_page_parent_class)->dispose (object);
}

static void
lab_fair_page_class_init (LabFairPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = lab_fair_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = lab_fair_page_dispose;
  LAB_PAGE_CLASS (klass)->build_report = lab_fair_page_build_report;
  LAB_PAGE_CLASS (klass)->get_main_control = lab_fair_page_get_main_control;
  LAB_PAGE_CLASS (klass)->pick = lab_fair_page_pick;

  gtk_widget_class_install_action (widget_class, "page.test", NULL, on_test);
  gtk_widget_class_install_action (widget_class, "page.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "page.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "page.redo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "page.clear", NULL, on_clear);
  gtk_widget_class_install_action (widget_class, "page.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "page.remove-import", "u", on_remove_import);
  gtk_widget_class_install_action (widget_class, "page.example", "i", on_example);
  gtk_widget_class_install_action (widget_class, "page.import", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "page.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "page.paste-text", "s", on_paste_text);
  gtk_widget_class_install_action (widget_class, "page.cancel", NULL, on_cancel);
  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_GROUP_GRID);
  g_type_ensure (LAB_TYPE_IMPORTER);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_ROLL_PAD);
  g_type_ensure (LAB_TYPE_TALLY_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/fair/fair-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabFairPage, card);
  gtk_widget_class_bind_template_child (widget_class, LabFairPage, pad);
  gtk_widget_class_bind_template_child (widget_class, LabFairPage, importer);
  gtk_widget_class_bind_template_child (widget_class, LabFairPage, count_message);
  gtk_widget_class_bind_template_child (widget_class, LabFairPage, chart);
  gtk_widget_class_bind_template_child (widget_class, LabFairPage, groups);
  gtk_widget_class_bind_template_child (widget_class, LabFairPage, margins);
  gtk_widget_class_bind_template_child (widget_class, LabFairPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, LabFairPage, level);
  gtk_widget_class_bind_template_callback (widget_class, lab_page_refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_import_confirmed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_count_edited);
}

static void
lab_fair_page_init (LabFairPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_page_set_chart_card (LAB_PAGE (self), self->chart);
  g_signal_connect_swapped (self->chart, "notify::chart", G_CALLBACK (on_chart_changed), self);
  lab_choice_offer_levels (self->level, LAB_USUAL_LEVEL);
  lab_importer_accept_drops (self->importer, GTK_WIDGET (self));
}

const LabPageInfo lab_fair_page_info = {
  "fair",
  1,
  N_ ("Fair Die?"),
  lab_fair_page_get_type,
  N_ ("Tap each result of a real die, and press Test. The verdict says whether a fair die would "
      "often be this far off. No test can prove a die fair, but more rolls can find a smaller "
      "bias. More Options has files, groups, and other things to test, such as a coin. Counts can "
      "be typed under Details."),
  N_ ("Let each group roll a die 60 times, and type their counts under More Options. Compare each "
      "group with the pool. Try it again with a home-made paper die."),
};
