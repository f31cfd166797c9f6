#include <glib/gi18n.h>

#include "report/lessons/activity.h"
#include "report/model/format.h"
#include "ui/kit/chip.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/page.h"
#include "ui/kit/widgets.h"
#include "ui/views/scenes/scene-view.h"

/* The ids are the names of the files in data/activities. */
static const struct
{
  const char *title;
  const char *ids[10];
} topics[] = {
  { N_ ("First steps"),
    { "sixes", "own-die", "best-total", "two-coins", "pin", "die-spinner", "galileo" } },
  { N_ ("Trees and conditions"),
    { "three-coins", "spinner", "marbles", "either", "weather", "monty-hall", "medical-test",
      "which-bag" } },
  { N_ ("Games and bets"), { "fair-game", "de-mere", "hearts", "lottery", "roulette", "ruin" } },
  { N_ ("Surprises"), { "birthdays", "streak", "own-number", "walk" } },
  { N_ ("Waiting"), { "six", "collector", "donors", "pattern" } },
  { N_ ("Samples and the bell curve"), { "galton", "ten-dice", "samples", "heights" } },
  { N_ ("Could it be chance?"), { "suspicious", "claim", "shuffle", "bootstrap", "intervals" } },
};

#define LAB_TYPE_ACTIVITIES_PAGE (lab_activities_page_get_type ())
G_DECLARE_FINAL_TYPE (LabActivitiesPage, lab_activities_page, LAB, ACTIVITIES_PAGE, LabPage)

struct _LabActivitiesPage
{
  LabPage parent_instance;

  GtkWidget *recent;
  GtkBox *gallery;
};

G_DEFINE_FINAL_TYPE (LabActivitiesPage, lab_activities_page, LAB_TYPE_PAGE)

static LabReport *
lab_activities_page_build_report (LabPage *page)
{
  return lab_report_new ();
}

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                       (const char *[]){ css_class, NULL }, "xalign", 0.0, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 18, "max-width-chars", 18,
                       NULL);
}

static GtkWidget *
make_tile (const char *id)
{
  g_autoptr (LabLesson) lesson = lab_activity_load (id);
  /* Translators: The age of the pupils whom an activity suits, in years. */
  g_autofree char *age = g_strdup_printf (ngettext ("From age %s", "From age %s", lesson->age),
                                          lab_format_count (lesson->age).text);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *picture =
      g_object_new (LAB_TYPE_SCENE_VIEW, "can-target", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", row, "action-target", g_variant_new_string (id),
                    "action-name", "lesson.activity", NULL);
  GtkWidget *tile =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);

  lab_activity_translate (lesson);
  lab_scene_view_show (
      LAB_SCENE_VIEW (picture),
      lab_shot_new_sample (lab_lesson_get_step (lesson, lesson->steps->len - 1), TRUE));
  lab_widget_set_name (picture, lesson->title);
  gtk_box_append (GTK_BOX (texts), make_label (lesson->title, "heading"));
  gtk_box_append (GTK_BOX (texts), make_label (lesson->summary, "summary"));
  gtk_box_append (GTK_BOX (texts), make_label (age, "caption"));
  gtk_box_append (GTK_BOX (row), picture);
  gtk_box_append (GTK_BOX (row), texts);
  gtk_widget_add_css_class (button, "tile");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  lesson->summary, -1);
  lab_widget_set_name (button, lesson->title);
  lab_widget_set_name (tile, lesson->title);
  return tile;
}

static void
show_recent (LabActivitiesPage *self)
{
  g_auto (GStrv) uris =
      g_settings_get_strv (lab_page_get_settings (LAB_PAGE (self)), "recent-lessons");

  lab_widget_remove_children (self->recent);
  gtk_widget_set_visible (self->recent, uris[0] != NULL);
  gtk_widget_set_parent (g_object_new (GTK_TYPE_LABEL, "label", _ ("Recent"), "css-classes",
                                       (const char *[]){ "caption", NULL }, NULL),
                         self->recent);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);
      g_autofree char *place = g_file_get_parse_name (file);
      g_autofree char *name = g_path_get_basename (place);
      GtkWidget *chip =
          lab_chip_new (GTK_TYPE_BUTTON, name, "lesson.open-file", g_variant_new_string (*uri));

      gtk_widget_set_tooltip_text (chip, place);
      gtk_widget_set_parent (chip, self->recent);
    }
}

static void
lab_activities_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (lab_activities_page_parent_class)->constructed (object);
  g_signal_connect_object (lab_page_get_settings (LAB_PAGE (object)), "changed::recent-lessons",
                           G_CALLBACK (show_recent), object, G_CONNECT_SWAPPED);
  show_recent (LAB_ACTIVITIES_PAGE (object));
}

static void
lab_activities_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_ACTIVITIES_PAGE);
  G_OBJECT_CLASS (lab_activities_page_parent_class)->dispose (object);
}

static void
lab_activities_page_class_init (LabActivitiesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = lab_activities_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = lab_activities_page_dispose;
  LAB_PAGE_CLASS (klass)->build_report = lab_activities_page_build_report;

  g_type_ensure (LAB_TYPE_FLOW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/activities/activities-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabActivitiesPage, recent);
  gtk_widget_class_bind_template_child (widget_class, LabActivitiesPage, gallery);
}

static void
lab_activities_page_init (LabActivitiesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    {
      GtkWidget *tiles =
          g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                        TRUE, "max-children-per-line", 4, "margin-bottom", 10, NULL);

      gtk_box_append (self->gallery, make_label (_ (topics[i].title), "topic"));
      lab_widget_set_name (tiles, _ (topics[i].title));
      gtk_box_append (self->gallery, tiles);
      for (const char *const *id = topics[i].ids; *id != NULL; id++)
        gtk_flow_box_append (GTK_FLOW_BOX (tiles), make_tile (*id));
    }
}

const LabPageInfo lab_activities_page_info = {
  "activities",
  0,
  N_ ("Activities"),
  lab_activities_page_get_type,
  N_ ("Each activity is a small lesson with a question to predict first. Its pencil button edits "
      "it. Save for Pupils in the main menu writes a copy without the answers, and Collect "
      "Hand-ins puts together what comes back."),
  N_ ("Open an activity and press Present. Collect the predictions, run the trials, and then "
      "show the answer. Print in the main menu makes a sheet to fill in."),
};
