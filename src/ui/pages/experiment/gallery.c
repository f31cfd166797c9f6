#include "ui/pages/experiment/gallery-private.h"

#include <glib/gi18n.h>

#include "core/experiment/source.h"
#include "report/activities/activities.h"
#include "ui/kit/compat.h"
#include "ui/pages/experiment/object-view-private.h"

static GtkWidget *
make_picture (const LabActivity *activity)
{
  g_autoptr (LabSetup) setup = lab_activity_dup_setup (activity);
  g_autoptr (LabExperiment) experiment =
      lab_experiment_setup_build ((LabExperimentSetup *) setup, &(LabFlaw){ 0 });
  LabObjectView *view = g_object_new (LAB_TYPE_OBJECT_VIEW, "valign", GTK_ALIGN_CENTER, NULL);

  lab_object_view_show (view, (LabExperimentSetup *) setup, experiment, NULL, 0);
  return GTK_WIDGET (view);
}

static GtkWidget *
make_label (const char *text, const char *css_class, int n_lines)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                       (const char *[]){ css_class, NULL }, "xalign", 0.0, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 18, "max-width-chars", 18,
                       "lines", n_lines, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
}

static GtkWidget *
make_tile (const LabActivity *activity)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child", row, "action-target", g_variant_new_string (activity->id),
      "action-name", "experiment.activity", "tooltip-text", _ (activity->question), NULL);

  gtk_box_append (GTK_BOX (texts), make_label (_ (activity->title), "heading", 2));
  gtk_box_append (GTK_BOX (texts), make_label (_ (activity->question), "caption", 3));
  gtk_box_append (GTK_BOX (row), make_picture (activity));
  gtk_box_append (GTK_BOX (row), texts);
  gtk_widget_add_css_class (button, "tile");
  lab_widget_set_name (button, _ (activity->title));
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

GtkWidget *
lab_gallery_new (void)
{
  GtkWidget *gallery = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *tiles = NULL;

  for (const LabActivity *activity = lab_activities; activity->id != NULL; activity++)
    {
      if (activity->topic != NULL)
        {
          tiles =
              g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "max-children-per-line", 4, "margin-bottom", 10, NULL);
          gtk_box_append (GTK_BOX (gallery), make_label (_ (activity->topic), "topic", 2));
          gtk_box_append (GTK_BOX (gallery), tiles);
        }
      gtk_flow_box_append (GTK_FLOW_BOX (tiles), make_tile (activity));
    }
  return gallery;
}
