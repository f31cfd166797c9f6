#include "ui/pages/run/dice-page.h"

#include "report/model/format.h"
#include "report/run/run.h"
#include "ui/kit/field.h"
#include "ui/kit/run-controls.h"

struct _LabDicePage
{
  LabPage parent_instance;

  LabRunControls *controls;
  LabField *face_field;
  GtkWidget *log;

  guint face;  /* The one that the trend follows */
  guint sides; /* Of the die for which it was chosen */
};

G_DEFINE_FINAL_TYPE (LabDicePage, lab_dice_page, LAB_TYPE_PAGE)

static void
set_face (LabDicePage *self, guint face)
{
  self->face = face;
  lab_field_set_text (self->face_field, lab_format_plain (face).text);
}

static LabReport *
lab_dice_page_build_report (LabPage *page)
{
  LabDicePage *self = LAB_DICE_PAGE (page);
  LabRun *run = lab_run_controls_get_run (self->controls);

  if (self->sides != lab_run_get_sides (run))
    {
      self->sides = lab_run_get_sides (run);
      set_face (self, self->sides);
    }
  return lab_dice_report_new (run, self->face);
}

static void
on_bar_activated (LabDicePage *self, guint64 row)
{
  set_face (self, row + 1);
  lab_page_refresh (LAB_PAGE (self));
}

static void
on_face_typed (LabDicePage *self)
{
  LabNumber face;

  if (lab_field_is_edited (self->face_field)
      && lab_field_read (self->face_field, (LabRange){ 1, self->sides }, &face))
    on_bar_activated (self, face.magnitude - 1);
}

static void
lab_dice_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_DICE_PAGE);

  G_OBJECT_CLASS (lab_dice_page_parent_class)->dispose (object);
}

static void
lab_dice_page_class_init (LabDicePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_dice_page_dispose;
  LAB_PAGE_CLASS (klass)->build_report = lab_dice_page_build_report;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/pages/run/dice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabDicePage, controls);
  gtk_widget_class_bind_template_child (widget_class, LabDicePage, face_field);
  gtk_widget_class_bind_template_child (widget_class, LabDicePage, log);
  gtk_widget_class_bind_template_callback (widget_class, on_bar_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_face_typed);
}

static void
lab_dice_page_init (LabDicePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lab_run_controls_attach (self->controls, LAB_PAGE (self), 1, self->log);
}
