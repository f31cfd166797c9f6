#include <glib/gi18n.h>

#include "io/entropy.h"
#include "report/games/games.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/page.h"
#include "ui/kit/widgets.h"
#include "ui/pages/games/record-keeper-private.h"
#include "ui/pages/games/records-card-private.h"
#include "ui/views/chart-card.h"
#include "ui/views/number-pad.h"
#include "ui/views/sentence.h"

#define LAB_TYPE_GUESS_PAGE (lab_guess_page_get_type ())
G_DECLARE_FINAL_TYPE (LabGuessPage, lab_guess_page, LAB, GUESS_PAGE, LabPage)

struct _LabGuessPage
{
  LabPage parent_instance;

  GtkToggleButton *hard_button;
  GtkLevelBar *tries;
  GtkWidget *entry_box;
  LabField *field;
  LabNumberPad *pad;
  GtkWidget *new_button;
  GtkWidget *review;

  LabGuessLogic *games[LAB_N_GUESS_MODES];
  LabRecordKeeper *keeper;
};

G_DEFINE_FINAL_TYPE (LabGuessPage, lab_guess_page, LAB_TYPE_PAGE)

static LabGuessMode
get_mode (LabGuessPage *self)
{
  return gtk_toggle_button_get_active (self->hard_button) ? LAB_GUESS_HARD : LAB_GUESS_EASY;
}

static LabGuessLogic *
get_game (LabGuessPage *self)
{
  return self->games[get_mode (self)];
}

static void
show_tries (LabGuessPage *self, const LabGuessLogic *game)
{
  guint n_allowed = lab_guess_logic_get_n_allowed (game);

  gtk_widget_set_visible (GTK_WIDGET (self->tries), n_allowed != LAB_GUESS_UNLIMITED);
  if (n_allowed == LAB_GUESS_UNLIMITED)
    return;
  gtk_level_bar_set_max_value (self->tries, n_allowed);
  gtk_level_bar_set_value (self->tries, lab_guess_logic_get_n_made (game));
}

static LabReport *
lab_guess_page_build_report (LabPage *page)
{
  LabGuessPage *self = LAB_GUESS_PAGE (page);
  const LabGuessLogic *game = get_game (self);
  LabReport *report = lab_guess_report_new (game, lab_record_keeper_get_records (self->keeper));
  gboolean is_easy = get_mode (self) == LAB_GUESS_EASY;
  gboolean is_over = lab_guess_logic_is_over (game);

  lab_number_pad_set_size (self->pad, lab_guess_logic_get_limit (game), is_easy ? 5 : 10);
  for (int number = 1; number <= lab_guess_logic_get_limit (game); number++)
    lab_widget_set_css_class (lab_number_pad_get_button (self->pad, number), "used",
                              lab_guess_logic_was_guessed (game, number));

  show_tries (self, game);
  gtk_widget_set_visible (self->entry_box, !is_over);
  gtk_widget_set_visible (GTK_WIDGET (self->pad), !is_over);
  gtk_widget_set_visible (self->new_button, is_over);
  gtk_widget_set_visible (self->review, lab_report_find_chart (report, "narrowing") != NULL);
  return report;
}

static GtkWidget *
lab_guess_page_get_main_control (LabPage *page)
{
  LabGuessPage *self = LAB_GUESS_PAGE (page);

  return lab_guess_logic_is_over (get_game (self)) ? self->new_button : GTK_WIDGET (self->field);
}

static void
show_turn (LabGuessPage *self)
{
  lab_field_set_text (self->field, "");
  lab_page_refresh (LAB_PAGE (self));
  lab_page_focus_main (LAB_PAGE (self));
  lab_page_announce (LAB_PAGE (self), "result", "hint", "secret", "guesses", "tries", NULL);
}

static void
guess (LabGuessPage *self, int number)
{
  if (lab_guess_logic_guess (get_game (self), number) == LAB_GUESS_REFUSED)
    return;
  if (lab_guess_logic_is_over (get_game (self)))
    lab_record_keeper_add_game (self->keeper, get_game (self));
  show_turn (self);
}

static void
on_submit (LabGuessPage *self)
{
  LabNumber number;

  if (lab_field_read (self->field, (LabRange){ 1, lab_guess_logic_get_limit (get_game (self)) },
                      &number))
    guess (self, (int) number.value);
  else
    lab_page_focus_main (LAB_PAGE (self));
}

static void
on_guess (GtkWidget *widget, const char *action, GVariant *target)
{
  guess (LAB_GUESS_PAGE (widget), g_variant_get_int32 (target));
}

static void
on_new (GtkWidget *widget, const char *action, GVariant *target)
{
  LabGuessPage *self = LAB_GUESS_PAGE (widget);

  lab_guess_logic_free (get_game (self));
  self->games[get_mode (self)] = lab_guess_logic_new (get_mode (self), lab_entropy_for_game ());
  show_turn (self);
}

static void
on_reset_records (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_record_keeper_reset (LAB_GUESS_PAGE (widget)->keeper, FALSE);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *target)
{
  lab_record_keeper_undo (LAB_GUESS_PAGE (widget)->keeper);
}

static void
lab_guess_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (lab_guess_page_parent_class)->constructed (object);
  LAB_GUESS_PAGE (object)->keeper = lab_record_keeper_join (LAB_PAGE (object));
}

static void
lab_guess_page_dispose (GObject *object)
{
  LabGuessPage *self = LAB_GUESS_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_GUESS_PAGE);
  for (LabGuessMode mode = 0; mode < LAB_N_GUESS_MODES; mode++)
    g_clear_pointer (&self->games[mode], lab_guess_logic_free);
  g_clear_object (&self->keeper);

  G_OBJECT_CLASS (lab_guess_page_parent_class)->dispose (object);
}

static void
lab_guess_page_class_init (LabGuessPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = lab_guess_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = lab_guess_page_dispose;
  LAB_PAGE_CLASS (klass)->get_main_control = lab_guess_page_get_main_control;
  LAB_PAGE_CLASS (klass)->build_report = lab_guess_page_build_report;

  gtk_widget_class_install_action (widget_class, "page.guess", "i", on_guess);
  gtk_widget_class_install_action (widget_class, "page.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "page.reset-records", NULL, on_reset_records);
  gtk_widget_class_install_action (widget_class, "page.undo", NULL, on_undo);
  g_type_ensure (LAB_TYPE_CHART_CARD);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_NUMBER_PAD);
  g_type_ensure (LAB_TYPE_RECORDS_CARD);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/games/guess-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LabGuessPage, hard_button);
  gtk_widget_class_bind_template_child (widget_class, LabGuessPage, tries);
  gtk_widget_class_bind_template_child (widget_class, LabGuessPage, entry_box);
  gtk_widget_class_bind_template_child (widget_class, LabGuessPage, field);
  gtk_widget_class_bind_template_child (widget_class, LabGuessPage, pad);
  gtk_widget_class_bind_template_child (widget_class, LabGuessPage, new_button);
  gtk_widget_class_bind_template_child (widget_class, LabGuessPage, review);
  gtk_widget_class_bind_template_callback (widget_class, show_turn);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
}

static void
lab_guess_page_init (LabGuessPage *self)
{
  for (LabGuessMode mode = 0; mode < LAB_N_GUESS_MODES; mode++)
    self->games[mode] = lab_guess_logic_new (mode, lab_entropy_for_game ());
  gtk_widget_init_template (GTK_WIDGET (self));
}

const LabPageInfo lab_guess_page_info = {
  "guess",
  2,
  /* Translators: The page of the number-guessing game. */
  N_ ("Guess"),
  lab_guess_page_get_type,
  N_ ("Find the secret number. Easy goes from 1 to 10 and gives no hints. Hard goes from 1 to "
      "100, says too high or too low, and gives you seven tries."),
  N_ ("Ask for a plan that wins every hard game. Play it, and compare your guesses with "
      "halving. Why are seven tries always enough?"),
};
