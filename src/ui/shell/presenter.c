#include "ui/shell/presenter-private.h"

#include <glib/gi18n.h>

#include "report/captions.h"
#include "report/model/format.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/views/chart-card.h"
#include "ui/views/sentence.h"
#include "ui/views/view.h"

#define SOME 10

struct _LabPresenter
{
  GtkBox parent_instance;

  GtkButton *once_button;
  GtkBox *object_box;
  LabChartCard *card;
  LabSentence *length;
  LabSentence *trials_remark;
  LabSentence *theory_remark;
  GtkWidget *buttons;

  GtkButton *some_button;
  GtkButton *many_button;
  GtkButton *play_button;
  GtkWidget *clear_button;
  GtkWidget *test_button;

  LabPage *page;
  GtkBox *object_home;
  const char *chart;
};

G_DEFINE_FINAL_TYPE (LabPresenter, lab_presenter, GTK_TYPE_BOX)

static void
move_children (GtkBox *from, GtkBox *to)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (from)) != NULL)
    {
      g_autoptr (GtkWidget) child = g_object_ref (gtk_widget_get_first_child (GTK_WIDGET (from)));

      gtk_box_remove (from, child);
      gtk_box_append (to, child);
    }
}

static guint64
count_many (LabPresenter *self)
{
  const LabSetup *setup = lab_page_get_setup (self->page);

  return setup->n_trials > SOME ? setup->n_trials : (guint64) 10 * SOME;
}

static void
show_amount (GtkButton *button, guint64 n_trials)
{
  g_autofree char *label = g_strconcat ("+", lab_format_count (n_trials).text, NULL);

  gtk_button_set_label (button, label);
  gtk_widget_set_direction (gtk_button_get_child (button), GTK_TEXT_DIR_LTR);
}

static void
show_remark (LabSentence *sentence, const LabReport *report, const char *chart, gboolean of_theory)
{
  g_autofree char *text = lab_captions_dup_remarks (report, chart, of_theory);

  lab_sentence_set (sentence, *text != '\0' ? text : NULL, LAB_TONE_PLAIN);
}

static void
refresh (LabPresenter *self)
{
  LabReport *report = lab_page_get_report (self->page);
  const LabPart *length = lab_report_find_sentence (report, "length");
  GActionGroup *actions = lab_page_get_actions (self->page);
  gboolean has_test = actions != NULL && g_action_group_has_action (actions, "test");
  const char *chart = self->chart != NULL ? self->chart : lab_page_get_chart (self->page);

  g_object_set (self->card, "chart", chart, NULL);
  lab_view_show_all (GTK_WIDGET (self), report);
  lab_sentence_set (self->length, length != NULL ? length->sentence : NULL, LAB_TONE_PLAIN);
  show_remark (self->trials_remark, report, chart, FALSE);
  show_remark (self->theory_remark, report, chart, TRUE);
  lab_widget_set_shown (self->test_button, has_test);
  gtk_widget_set_sensitive (self->test_button,
                            has_test && g_action_group_get_action_enabled (actions, "test"));
  if (lab_page_get_setup (self->page) != NULL)
    show_amount (self->many_button, count_many (self));
}

static void
on_row_activated (LabPresenter *self, guint64 row, guint part)
{
  if (LAB_PAGE_GET_CLASS (self->page)->pick != NULL)
    LAB_PAGE_GET_CLASS (self->page)
        ->pick (self->page, self->chart != NULL ? self->chart : lab_page_get_chart (self->page),
                row, part);
}

static void
on_add (LabPresenter *self, GtkButton *button)
{
  gtk_widget_activate_action (GTK_WIDGET (self->page), "page.add", "t",
                              button == self->many_button   ? count_many (self)
                              : button == self->some_button ? SOME
                                                            : 1);
}

static gboolean
is_running (LabPresenter *self)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (lab_page_get_actions (self->page), "play");

  return g_variant_get_boolean (state);
}

static void
on_play (LabPresenter *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->page),
                              is_running (self) ? "page.cancel" : "page.play", NULL);
}

static void
on_clear (LabPresenter *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->page), "page.clear", NULL);
}

static void
on_test (LabPresenter *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->page), "page.test", NULL);
}

static void
show_play (LabPresenter *self)
{
  lab_button_show_playing (self->play_button, is_running (self));
}

void
lab_presenter_set_page (LabPresenter *self, LabPage *page, const char *chart)
{
  if (self->page != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->page, self);
      lab_widget_set_stand_in (self->page, NULL);
    }
  if (self->page != NULL && lab_page_get_setup (self->page) != NULL)
    g_signal_handlers_disconnect_by_data (lab_page_get_actions (self->page), self);
  if (self->object_home != NULL)
    move_children (self->object_box, self->object_home);
  self->page = page;
  self->chart = g_intern_string (chart);
  self->object_home = page != NULL ? lab_page_get_picture (page) : NULL;

  if (page == NULL)
    return;

  lab_widget_set_stand_in (page, GTK_WIDGET (self));

  if (lab_page_get_setup (page) != NULL)
    {
      g_signal_connect_object (lab_page_get_actions (page), "action-state-changed::play",
                               G_CALLBACK (show_play), self, G_CONNECT_SWAPPED);
      show_play (self);
      gtk_button_set_label (self->once_button, _ (LAB_PAGE_GET_CLASS (page)->once_label));
    }
  if (self->object_home != NULL)
    move_children (self->object_home, self->object_box);
  lab_widget_set_shown (self->object_box, self->object_home != NULL);
  for (GtkWidget *button = self->clear_button; button != NULL;
       button = gtk_widget_get_prev_sibling (button))
    lab_widget_set_shown (button, lab_page_get_setup (page) != NULL);
  g_signal_connect_object (page, "refreshed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  lab_widget_focus (self->buttons);
}

static void
lab_presenter_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_PRESENTER);
  G_OBJECT_CLASS (lab_presenter_parent_class)->dispose (object);
}

static void
lab_presenter_class_init (LabPresenterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_presenter_dispose;

  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/shell/presenter.ui");
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, once_button);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, object_box);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, card);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, length);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, trials_remark);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, theory_remark);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, buttons);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, some_button);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, many_button);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, play_button);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, clear_button);
  gtk_widget_class_bind_template_child (widget_class, LabPresenter, test_button);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_test);
}

static void
lab_presenter_init (LabPresenter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_amount (self->some_button, SOME);
}
