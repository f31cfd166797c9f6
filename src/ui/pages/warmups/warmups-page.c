#include <glib/gi18n.h>

#include "core/warmups/stars.h"
#include "io/entropy.h"
#include "report/games/games.h"
#include "report/model/format.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/page.h"
#include "ui/kit/scrolling.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"
#include "ui/views/table-view.h"

#define LAB_TYPE_WARMUPS_PAGE (lab_warmups_page_get_type ())
G_DECLARE_FINAL_TYPE (LabWarmupsPage, lab_warmups_page, LAB, WARMUPS_PAGE, LabPage)

struct _LabWarmupsPage
{
  LabPage parent_instance;

  LabField *low_field;
  LabField *high_field;
  LabSentence *draw_message;
  LabField *dividend_field;
  LabField *divisor_field;
  LabSentence *division_message;
  LabField *rows_field;
  GtkWidget *pattern_buttons;
  GtkLabel *stars;

  LabDraws *draws;
  LabDivision division;
  gboolean has_division;
};

G_DEFINE_FINAL_TYPE (LabWarmupsPage, lab_warmups_page, LAB_TYPE_PAGE)

static LabReport *
lab_warmups_page_build_report (LabPage *page)
{
  LabWarmupsPage *self = LAB_WARMUPS_PAGE (page);

  return lab_warmups_report_new (self->draws, self->has_division ? &self->division : NULL);
}

static void
draw_number (LabWarmupsPage *self)
{
  LabRange range = { G_MININT32, G_MAXINT32 };
  LabNumber low;
  LabNumber high;

  if (!lab_field_read (self->low_field, range, &low)
      || !lab_field_read (self->high_field, range, &high))
    return;
  if (!lab_draws_draw (self->draws, (gint32) low.value, (gint32) high.value))
    {
      lab_sentence_complain (self->draw_message,
                             _ ("The first number must not be larger than the second."));
      return;
    }
  lab_sentence_set (self->draw_message, NULL, LAB_TONE_PLAIN);
  lab_page_refresh (LAB_PAGE (self));
  lab_page_announce (LAB_PAGE (self), "number", NULL);
}

static void
divide (LabWarmupsPage *self)
{
  LabRange range = { G_MININT64, G_MAXINT64 };
  LabNumber dividend;
  LabNumber divisor;
  LabDivision division;

  self->has_division = FALSE;
  lab_page_refresh (LAB_PAGE (self));
  if (!lab_field_read (self->dividend_field, range, &dividend)
      || !lab_field_read (self->divisor_field, range, &divisor))
    return;
  division = lab_division_work_out (dividend.value, divisor.value);
  if (division.fault != LAB_DIVISION_OK)
    {
      lab_sentence_complain (self->division_message, lab_division_fault_explain (division.fault));
      return;
    }
  self->division = division;
  self->has_division = TRUE;
  lab_sentence_set (self->division_message, NULL, LAB_TONE_PLAIN);
  lab_page_refresh (LAB_PAGE (self));
  lab_page_announce (LAB_PAGE (self), "answer", NULL);
}

static void
speak_stars (LabWarmupsPage *self, const char *pattern)
{
  g_autoptr (GString) counts = g_string_new (NULL);
  g_autofree char *text = NULL;
  guint count = 0;

  for (const char *c = pattern; *c != '\0'; c++)
    {
      count += *c == '*';
      if (*c == '*' && (c[1] == '\n' || c[1] == '\0'))
        {
          lab_format_append_item (counts, lab_format_count (count).text);
          count = 0;
        }
    }
  /* Translators: Spoken for a pattern of stars. %s is a list of numbers. */
  text = g_strdup_printf (_ ("Stars in each row: %s"), counts->str);
  lab_announce (self, text);
}

static void
show_stars (LabWarmupsPage *self)
{
  GtkWidget *button = gtk_widget_get_first_child (self->pattern_buttons);
  LabStarPattern pattern = 0;
  g_autofree char *text = NULL;
  LabNumber n_rows;

  for (; button != NULL && !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));
       button = gtk_widget_get_next_sibling (button))
    pattern++;
  /* While the choice moves on, none of the buttons is active. */
  if (button == NULL
      || !lab_field_read (self->rows_field, (LabRange){ 1, LAB_STARS_MAX_ROWS }, &n_rows))
    return;

  text = lab_stars_build (pattern, n_rows.magnitude);
  gtk_label_set_label (self->stars, text);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      lab_widget_scroll_to (
          gtk_widget_get_ancestor (GTK_WIDGET (self->stars), GTK_TYPE_SCROLLED_WINDOW));
      speak_stars (self, text);
    }
}

static void
copy_stars (LabWarmupsPage *self)
{
  show_stars (self);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_label (self->stars));
  lab_toast_tell (lab_page_get_toast (LAB_PAGE (self)), _ ("The pattern was copied."));
}

static void
lab_warmups_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_WARMUPS_PAGE);
  g_clear_pointer (&LAB_WARMUPS_PAGE (object)->draws, lab_draws_free);

  G_OBJECT_CLASS (lab_warmups_page_parent_class)->dispose (object);
}

static void
lab_warmups_page_class_init (LabWarmupsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_warmups_page_dispose;
  LAB_PAGE_CLASS (klass)->build_report = lab_warmups_page_build_report;
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  g_type_ensure (LAB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/warmups/warmups-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabWarmupsPage, low_field);
  gtk_widget_class_bind_template_child (widget_class, LabWarmupsPage, high_field);
  gtk_widget_class_bind_template_child (widget_class, LabWarmupsPage, draw_message);
  gtk_widget_class_bind_template_child (widget_class, LabWarmupsPage, dividend_field);
  gtk_widget_class_bind_template_child (widget_class, LabWarmupsPage, divisor_field);
  gtk_widget_class_bind_template_child (widget_class, LabWarmupsPage, division_message);
  gtk_widget_class_bind_template_child (widget_class, LabWarmupsPage, rows_field);
  gtk_widget_class_bind_template_child (widget_class, LabWarmupsPage, pattern_buttons);
  gtk_widget_class_bind_template_child (widget_class, LabWarmupsPage, stars);
  gtk_widget_class_bind_template_callback (widget_class, draw_number);
  gtk_widget_class_bind_template_callback (widget_class, divide);
  gtk_widget_class_bind_template_callback (widget_class, show_stars);
  gtk_widget_class_bind_template_callback (widget_class, copy_stars);
}

static void
lab_warmups_page_init (LabWarmupsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* A pattern and its scroll bar run from left to right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->stars), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (
      gtk_widget_get_ancestor (GTK_WIDGET (self->stars), GTK_TYPE_SCROLLED_WINDOW),
      GTK_TEXT_DIR_LTR);

  self->draws = lab_draws_new (lab_entropy_for_game ());
  lab_field_set_text (self->low_field, "1");
  lab_field_set_text (self->high_field, "100");
  lab_field_set_text (self->dividend_field, "17");
  lab_field_set_text (self->divisor_field, "5");
  lab_field_set_text (self->rows_field, "7");
  divide (self);
  show_stars (self);
}

const LabPageInfo lab_warmups_page_info = {
  "warmups",
  2,
  N_ ("Warm-ups"),
  lab_warmups_page_get_type,
  N_ ("Three small things that a loop can do: draw random numbers, divide by subtracting again "
      "and again, and build patterns of stars."),
  N_ ("Draw numbers from 1 to 365, one for each pupil, as pretend birthdays. How soon does a "
      "number come up twice?"),
};
