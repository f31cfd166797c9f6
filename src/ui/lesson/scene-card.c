#include "ui/lesson/scene-card-private.h"

#include "report/lessons/story.h"
#include "report/number-fault.h"
#include "setup/throws.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"
#include "ui/views/number-pad.h"
#include "ui/views/scenes/scene-view.h"
#include "ui/views/sentence.h"
#include "ui/views/table-view.h"

struct _LabSceneCard
{
  GtkBox parent_instance;

  LabSceneView *view;
  LabNumberPad *pad;
  LabTableView *table;
  LabSentence *caption;
  GtkWidget *decision;
  GtkWidget *stay_button;
  LabSentence *reading;

  LabPage *page;
  LabRunBar *run_bar;
  gboolean has_doors;
  LabGame game;
  guint64 game_number; /* How many trials there are while that is the game to show */
};

G_DEFINE_FINAL_TYPE (LabSceneCard, lab_scene_card, GTK_TYPE_BOX)

static const char *
find_sentence (const LabReport *report, const char *id)
{
  const LabPart *part = lab_report_find_sentence (report, id);

  return part != NULL ? part->sentence : NULL;
}

static void
show_pad (LabSceneCard *self, const LabTable *counts)
{
  guint length = counts != NULL ? lab_table_get_n_rows (counts) : 0;

  gtk_widget_set_visible (GTK_WIDGET (self->pad), counts != NULL);
  lab_number_pad_set_size (self->pad, length, length > 20 ? 10 : MIN (length, 6));
  for (guint row = 0; row < length; row++)
    {
      g_autofree char *name = lab_table_dup_text (counts, row, 0);

      lab_number_pad_set_label (self->pad, row + 1, name);
    }
}

void
lab_scene_card_show (LabSceneCard *self, const LabStep *step, LabReport *report)
{
  LabShot *shot = lab_shot_new (step, lab_run_bar_get_run (self->run_bar));
  const LabTable *counts = lab_report_find_table (report, "counts");
  const LabTable *table =
      lab_step_takes_guesses (step) ? lab_report_find_table (report, "guesses") : counts;

  g_autofree char *caption = NULL;
  const char *said;

  self->has_doors = lab_shot_get_scene (shot) == LAB_SCENE_DOORS;
  if (!self->has_doors || shot->number != self->game_number)
    self->game = (LabGame){ LAB_GAME_WATCHED };
  shot->game = self->game;
  caption = lab_shot_dup_caption (shot);
  said = caption != NULL ? caption
                         : find_sentence (report, shot->experiment != NULL ? "value" : "latest");
  lab_sentence_set (self->caption, said != NULL && *said != '\0' ? said : NULL, LAB_TONE_PLAIN);
  lab_sentence_set (self->reading,
                    lab_shot_needs_reading (shot) ? find_sentence (report, "reading") : NULL,
                    LAB_TONE_PLAIN);
  lab_widget_set_name (self->view, said != NULL && *said != '\0'
                                       ? said
                                       : lab_scene_get_name (lab_shot_get_scene (shot)));
  gtk_widget_set_visible (GTK_WIDGET (self->view), counts == NULL);
  gtk_widget_set_visible (self->decision, self->game.state == LAB_GAME_OPEN);
  gtk_widget_set_visible (GTK_WIDGET (self->table), table != NULL);
  lab_table_view_set_table (self->table, report, table);
  show_pad (self, counts);
  lab_run_bar_set_verb (self->run_bar, lab_shot_get_verb (shot));
  lab_run_bar_set_count_words (self->run_bar, lab_shot_get_count_func (shot));
  lab_scene_view_show (self->view, shot);
}

static void
on_clicked (LabSceneCard *self, guint door)
{
  if (!self->has_doors)
    lab_run_bar_add (self->run_bar, 1);
  else if (self->game.state != LAB_GAME_OPEN)
    {
      lab_run_bar_stop (self->run_bar);
      self->game = (LabGame){ LAB_GAME_OPEN, door };
      self->game_number = lab_run_get_length (lab_run_bar_get_run (self->run_bar));
      lab_page_refresh (self->page);
      lab_scene_view_act (self->view);
      lab_widget_focus (self->stay_button);
      lab_sentence_announce (self->caption);
    }
}

static void
decide (LabSceneCard *self, gboolean stays)
{
  self->game.state = stays ? LAB_GAME_STAYED : LAB_GAME_SWITCHED;
  self->game_number++;
  lab_widget_focus (self->run_bar);
  lab_run_bar_add (self->run_bar, 1);
}

static void
on_decided (LabSceneCard *self, GtkWidget *button)
{
  if (self->game.state == LAB_GAME_OPEN)
    decide (self, button == self->stay_button);
}

static void
on_roll (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  on_clicked (self, 0);
}

static void
on_run_changed (LabSceneCard *self, gboolean is_news)
{
  const LabPart *outcome =
      is_news ? lab_report_find_sentence (lab_page_get_report (self->page), "outcome") : NULL;

  if (!is_news)
    return;
  lab_scene_view_act (self->view);
  lab_sentence_announce (self->caption);
  if (outcome != NULL)
    lab_announce (self, outcome->sentence);
}

static void
set_count (LabSceneCard *self, guint64 row, guint64 count)
{
  LAB_THROWS_SETUP (lab_page_get_setup (self->page))->counts[row] =
      MIN (count, LAB_THROWS_MAX_COUNT);
  lab_page_refresh (self->page);
  lab_page_announce (self->page, "outcome", NULL);
}

static void
on_throw (GtkWidget *widget, const char *action, GVariant *face)
{
  LabSceneCard *self = LAB_SCENE_CARD (widget);
  guint row = g_variant_get_int32 (face) - 1;

  lab_widget_commit_focus (self);
  lab_widget_release_focus (self->table);
  set_count (self, row, LAB_THROWS_SETUP (lab_page_get_setup (self->page))->counts[row] + 1);
}

static void
on_count_typed (LabSceneCard *self, guint64 row, const char *text)
{
  const LabRange range = { 0, LAB_THROWS_MAX_COUNT };
  LabNumber count = lab_number_read (text, range);
  g_autofree char *complaint = NULL;

  if (count.fault == LAB_NUMBER_OK || count.fault == LAB_NUMBER_EMPTY)
    set_count (self, row, count.fault == LAB_NUMBER_OK ? count.magnitude : 0);
  else
    {
      lab_toast_warn (lab_page_get_toast (self->page),
                      complaint = lab_number_fault_explain (count.fault, text, range));
      lab_page_refresh (self->page);
    }
}

static void
on_cell_edited (LabSceneCard *self, guint64 row, const char *text)
{
  const LabTable *table = lab_table_view_get_table (self->table);
  LabStep *step = lab_page_get_step (self->page);
  g_autofree char *guess = g_strstrip (g_strdup (text));
  g_autofree char *kind = NULL;

  if (table == NULL || row >= lab_table_get_n_rows (table))
    return;
  if (step->setup->kind == &lab_throws_setup_kind)
    {
      on_count_typed (self, row, text);
      return;
    }
  kind = lab_table_dup_text (table, row, 0);
  lab_step_view_set_guess (&step->view, kind, guess);
  lab_page_refresh (self->page);
}

void
lab_scene_card_attach (LabSceneCard *self, LabPage *page, LabRunBar *run_bar)
{
  self->page = page;
  self->run_bar = run_bar;
  lab_page_add_actions (page, &(GActionEntry){ "roll", on_roll }, 1, self);
  g_signal_connect_object (run_bar, "changed", G_CALLBACK (on_run_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
lab_scene_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_SCENE_CARD);

  G_OBJECT_CLASS (lab_scene_card_parent_class)->dispose (object);
}

static void
lab_scene_card_class_init (LabSceneCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_scene_card_dispose;
  gtk_widget_class_install_action (widget_class, "scene.throw", "i", on_throw);

  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_NUMBER_PAD);
  g_type_ensure (LAB_TYPE_SCENE_VIEW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/lesson/scene-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LabSceneCard, view);
  gtk_widget_class_bind_template_child (widget_class, LabSceneCard, pad);
  gtk_widget_class_bind_template_child (widget_class, LabSceneCard, table);
  gtk_widget_class_bind_template_child (widget_class, LabSceneCard, caption);
  gtk_widget_class_bind_template_child (widget_class, LabSceneCard, decision);
  gtk_widget_class_bind_template_child (widget_class, LabSceneCard, stay_button);
  gtk_widget_class_bind_template_child (widget_class, LabSceneCard, reading);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_decided);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_edited);
}

static void
lab_scene_card_init (LabSceneCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
