#include "ui/kit/run-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/model/format.h"
#include "report/run-fault.h"
#include "ui/kit/compat.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/runner-private.h"
#include "ui/kit/widgets.h"
#include "ui/views/sentence.h"

#define MOST_STEPS_A_SECOND 20

/* Trials a second, for each stop of the speed slider. */
static const guint speeds[] = { 1, 2, 5, 10, 20, 100, 200, 1000, 5000 };

struct _LabRunBar
{
  GtkBox parent_instance;

  GtkButton *verb_button;
  GtkBox *quick_buttons;
  GtkWidget *step_button; /* For a lesson's own number of trials */
  GtkButton *play_button;
  GtkMenuButton *more_button;
  GtkBox *menu;
  LabField *amount_field;
  GtkButton *run_button;
  LabField *seed_field;
  GtkRange *speed_scale;
  GtkLabel *speed_label;
  GtkLabel *length;
  GtkProgressBar *progress;

  LabPage *page;
  LabRunner *runner;
  guint64 n_restored;  /* The trials of a step, which count as made while they are made again */
  guint64 n_recounted; /* The most that were counted again. Stopping that does not forget them */
  guint play_source;
  gboolean has_trials;
  const char *(*word_count) (gulong n); /* Or NULL */
};

G_DEFINE_FINAL_TYPE (LabRunBar, lab_run_bar, GTK_TYPE_BOX)

enum
{
  PROP_EXTRA = 1,
  PROP_TRIALS
};

LabRun *
lab_run_bar_get_run (LabRunBar *self)
{
  return lab_runner_get_run (self->runner);
}

static LabSetup *
get_setup (LabRunBar *self)
{
  return lab_page_get_setup (self->page);
}

static void
note_trials (LabRunBar *self)
{
  const LabRun *run = lab_run_bar_get_run (self);

  lab_page_get_step (self->page)->n_done =
      run != NULL ? MAX (lab_run_get_length (run), self->n_restored) : 0;
}

static gboolean
is_running (LabRunBar *self)
{
  return self->play_source != 0 || lab_runner_is_busy (self->runner);
}

static void
show_play (LabRunBar *self)
{
  /* Translators: A button that starts rolling steadily, like the Play of a video. */
  const char *name = is_running (self) ? _ ("Pause") : _ ("Play");
  const char *icon = is_running (self) ? "lab-pause-symbolic" : "lab-play-symbolic";

  if (g_strcmp0 (gtk_button_get_icon_name (self->play_button), icon) == 0)
    return;
  g_object_set (self->play_button, "icon-name", icon, "tooltip-text", name, NULL);
  lab_widget_set_name (self->play_button, name);
}

static char *
count_trials (LabRunBar *self, guint64 n_trials)
{
  gulong n = lab_plural (n_trials);

  return g_strdup_printf (self->word_count != NULL ? self->word_count (n)
                          : self->has_trials       ? ngettext ("%s trial", "%s trials", n)
                                                   : ngettext ("%s roll", "%s rolls", n),
                          lab_format_count (n_trials).text);
}

static void
show_progress (LabRunBar *self)
{
  const LabRun *run = lab_run_bar_get_run (self);
  guint64 length = run != NULL ? lab_run_get_length (run) : 0;
  g_autofree char *text = count_trials (self, length);

  gtk_label_set_label (self->length, text);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), lab_runner_is_busy (self->runner));
  gtk_progress_bar_set_fraction (self->progress, lab_runner_get_fraction (self->runner));
  show_play (self);
}

gboolean
lab_run_bar_is_restoring (LabRunBar *self)
{
  return lab_run_get_length (lab_run_bar_get_run (self)) <= self->n_restored;
}

static guint
get_speed (LabRunBar *self)
{
  return speeds[lround (gtk_range_get_value (self->speed_scale))];
}

static void
pause_play (LabRunBar *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  show_play (self);
}

static void
on_run_changed (LabRunBar *self, gboolean has_grown)
{
  gboolean is_calm =
      !lab_runner_is_busy (self->runner) && (self->play_source == 0 || get_speed (self) <= 2);

  if (lab_runner_is_full (self->runner))
    {
      g_autofree char *complaint = lab_run_explain_full ();

      pause_play (self);
      lab_toast_warn (lab_page_get_toast (self->page), complaint);
    }
  note_trials (self);
  show_progress (self);
  if (lab_page_get_report (self->page) != NULL)
    lab_page_refresh (self->page);
  g_signal_emit_by_name (self, "changed", has_grown && is_calm && !lab_run_bar_is_restoring (self));
}

void
lab_run_bar_set_source (LabRunBar *self, LabSource *source)
{
  if (source == NULL)
    pause_play (self);

  lab_field_set_text (self->seed_field, lab_format_plain (get_setup (self)->seed).text);
  self->n_restored = self->n_recounted = 0;
  lab_runner_reset (self->runner, source, get_setup (self)->seed);
}

static void
start_again (LabRunBar *self, guint64 seed)
{
  const LabRun *run = lab_run_bar_get_run (self);

  pause_play (self);
  get_setup (self)->seed = seed;
  lab_run_bar_set_source (self, run != NULL ? lab_run_get_source (run) : NULL);
}

static gboolean
apply_seed (LabRunBar *self)
{
  LabSetup *setup = get_setup (self);
  gboolean is_edited = lab_field_is_edited (self->seed_field);
  LabNumber seed;

  if (!lab_field_read (self->seed_field, LAB_RANGE_SEED, &seed))
    return FALSE;
  setup->has_seed |= is_edited;
  if (seed.magnitude != setup->seed)
    start_again (self, seed.magnitude);
  if (is_edited)
    lab_page_keep_setup (self->page);
  return TRUE;
}

/* Starts again if the fields name another run. Returns FALSE if there is none to add to. */
static gboolean
prepare (LabRunBar *self)
{
  gboolean objects = FALSE;

  if (!apply_seed (self))
    return FALSE;
  g_signal_emit_by_name (self, "prepare", &objects);
  return !objects && lab_run_bar_get_run (self) != NULL;
}

static void
on_seed_done (LabRunBar *self)
{
  apply_seed (self);
}

static gboolean
add_trials (LabRunBar *self, guint64 n_trials)
{
  g_autofree char *complaint = NULL;

  if (lab_runner_add (self->runner, n_trials))
    {
      show_progress (self);
      return TRUE;
    }
  /* Translators: %s is a large number. */
  complaint = g_strdup_printf (
      self->has_trials ? _ ("A run holds at most %s trials. Ask for fewer, or press Clear.")
                       : _ ("A run holds at most %s rolls. Ask for fewer, or press Clear."),
      lab_format_count (lab_run_get_limit (lab_run_get_source (lab_run_bar_get_run (self)))).text);
  lab_toast_warn (lab_page_get_toast (self->page), complaint);
  return FALSE;
}

void
lab_run_bar_recount (LabRunBar *self, LabSource *source)
{
  self->n_restored = self->n_recounted =
      MAX (self->n_recounted, lab_runner_get_target (self->runner));
  lab_runner_reset (self->runner, source, lab_run_get_seed (lab_run_bar_get_run (self)));
  if (self->n_restored > 0)
    add_trials (self, self->n_restored);
}

gint64
lab_run_bar_add (LabRunBar *self, guint64 n_trials)
{
  return prepare (self) && add_trials (self, n_trials)
             ? (gint64) (lab_runner_get_target (self->runner) - n_trials)
             : -1;
}

static void
run_amount (LabRunBar *self)
{
  LabNumber amount;

  if (!lab_field_read (self->amount_field, (LabRange){ 1, LAB_RUN_MAX_TRIALS }, &amount)
      || !apply_seed (self))
    return;
  gtk_menu_button_popdown (self->more_button);
  lab_run_bar_add (self, amount.magnitude);
}

/* A wrong entry that is out of sight would block the buttons with no word of why. */
static void
on_menu_closed (LabRunBar *self)
{
  LabField *field;

  apply_seed (self);
  while ((field = lab_field_find_invalid (GTK_WIDGET (self->menu))) != NULL)
    lab_field_take_back (field);
}

/* A step that names its own number of trials offers just that. */
static void
show_step_amount (LabRunBar *self)
{

  guint64 n_trials = get_setup (self)->n_trials;
  gboolean is_named =
      lab_page_is_borrowed (self->page) && lab_setup_names_trials (get_setup (self));
  g_autofree char *count = count_trials (self, n_trials);
  g_autofree char *label = g_strconcat ("+", count, NULL);

  gtk_button_set_label (GTK_BUTTON (self->step_button), label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->step_button), "t", n_trials);
  gtk_widget_set_visible (self->step_button, is_named);
  gtk_widget_set_visible (GTK_WIDGET (self->quick_buttons), !is_named);
  lab_widget_set_css_class (self->verb_button, "suggested-action", !is_named);
}

static void
on_amount_edited (LabRunBar *self)
{
  LabSetup *setup = get_setup (self);
  LabNumber amount = lab_number_read (lab_field_get_text (self->amount_field),
                                      (LabRange){ 1, LAB_RUN_MAX_TRIALS });

  /* A pupil's own number is no change to the step's. */
  if (amount.fault != LAB_NUMBER_OK || lab_page_shows_any_step (self->page))
    return;
  setup->n_trials = amount.magnitude;
  show_step_amount (self);
  lab_page_keep_setup (self->page);
}

static gboolean
play_step (gpointer data)
{
  LabRunBar *self = data;

  if (!lab_runner_is_busy (self->runner)
      && !add_trials (self, MAX (1, get_speed (self) / MOST_STEPS_A_SECOND)))
    pause_play (self);
  return G_SOURCE_CONTINUE;
}

static void
start_play (LabRunBar *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  /* Below redrawing, so that a slow computer runs less instead of freezing. */
  self->play_source = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                                          1000 / MIN (get_speed (self), MOST_STEPS_A_SECOND),
                                          play_step, self, NULL);
  show_play (self);
}

static void
on_speed_changed (LabRunBar *self)
{
  guint speed = get_speed (self);
  g_autofree char *text = g_strdup_printf (
      self->has_trials ? ngettext ("%s trial a second", "%s trials a second", speed)
                       : ngettext ("%s roll a second", "%s rolls a second", speed),
      lab_format_integer (speed).text);

  gtk_label_set_label (self->speed_label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed_scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
  if (self->play_source != 0)
    start_play (self);
}

static void
on_roll (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lab_run_bar_add (self, 1);
}

static void
on_add (GSimpleAction *action, GVariant *n_trials, gpointer self)
{
  lab_run_bar_add (self, g_variant_get_uint64 (n_trials));
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabRunBar *self = user_data;

  if (is_running (self))
    {
      lab_run_bar_stop (self);
      g_signal_emit_by_name (self, "changed", lab_run_get_length (lab_run_bar_get_run (self)) > 0);
    }
  else if (prepare (self))
    {
      start_play (self);
      play_step (self);
    }
}

void
lab_run_bar_stop (LabRunBar *self)
{
  pause_play (self);
  self->n_restored = 0;
  lab_runner_cancel (self->runner);
  note_trials (self);
  show_progress (self);
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lab_run_bar_stop (self);
}

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabRunBar *self = user_data;
  LabSetup *setup = get_setup (self);

  prepare (self);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "new-seed"))
    setup->has_seed = FALSE;
  lab_page_keep_setup (self->page);
  start_again (self, lab_setup_draw_seed (setup));
  lab_page_announce (self->page, "heading", NULL);
}

static void
on_amount (GSimpleAction *action, GVariant *n_trials, gpointer user_data)
{
  LabRunBar *self = user_data;

  lab_field_set_text (self->amount_field, lab_format_count (g_variant_get_uint64 (n_trials)).text);
  on_amount_edited (self);
}

void
lab_run_bar_attach (LabRunBar *self, LabPage *page)
{
  static const GActionEntry entries[] = {
    { "roll", on_roll },          { "add", on_add, "t" }, { "play", on_play },
    { "cancel", on_cancel },      { "clear", on_clear },  { "new-seed", on_clear },
    { "amount", on_amount, "t" },
  };

  const LabSetup *setup = lab_page_get_setup (page);

  self->page = page;

  lab_page_add_actions (page, entries, G_N_ELEMENTS (entries), self);
  lab_field_set_text (self->amount_field, lab_format_count (setup->n_trials).text);
  start_again (self, setup->seed);
}

void
lab_run_bar_show_step (LabRunBar *self, guint64 n_done)
{
  const LabSetup *setup = get_setup (self);
  const LabRun *run;

  lab_field_set_text (self->amount_field, lab_format_count (setup->n_trials).text);
  show_step_amount (self);
  lab_run_bar_stop (self);
  run = lab_run_bar_get_run (self);
  if (run == NULL || lab_run_get_seed (run) != setup->seed || lab_run_get_length (run) > n_done)
    start_again (self, setup->seed);
  run = lab_run_bar_get_run (self);
  self->n_restored = run != NULL ? n_done : 0;
  self->n_recounted = 0;
  note_trials (self);
  if (run != NULL && n_done > lab_run_get_length (run))
    add_trials (self, n_done - lab_run_get_length (run));
}

void
lab_run_bar_set_verb (LabRunBar *self, const char *verb)
{
  gtk_button_set_label (self->verb_button, verb);
}

void
lab_run_bar_set_count_words (LabRunBar *self, const char *(*word_count) (gulong n))
{
  self->word_count = word_count;
  show_step_amount (self);
  show_progress (self);
}

static void
add_quick_button (LabRunBar *self, guint64 n_trials)
{
  g_autofree char *digits = g_strconcat ("+", lab_format_plain (n_trials).text, NULL);
  GtkWidget *button = gtk_button_new_with_label (digits);

  gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "t", n_trials);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "page.add");
  gtk_box_append (self->quick_buttons, button);
}

static void
word_for_trials (LabRunBar *self)
{
  self->has_trials = TRUE;
  g_object_set (self->amount_field, "label", _ ("Number of trials"), NULL);
  /* Translators: A button that runs trials. */
  gtk_button_set_label (self->run_button, _ ("Run"));
  on_speed_changed (self);
}

static void
lab_run_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabRunBar *self = LAB_RUN_BAR (object);

  if (id == PROP_EXTRA)
    gtk_box_append (self->menu, g_value_get_object (value));
  else if (g_value_get_boolean (value))
    word_for_trials (self);
}

static void
lab_run_bar_dispose (GObject *object)
{
  LabRunBar *self = LAB_RUN_BAR (object);

  g_clear_handle_id (&self->play_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_RUN_BAR);
  g_clear_object (&self->runner);

  G_OBJECT_CLASS (lab_run_bar_parent_class)->dispose (object);
}

static void
lab_run_bar_class_init (LabRunBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_run_bar_set_property;
  object_class->dispose = lab_run_bar_dispose;
  g_object_class_install_property (
      object_class, PROP_EXTRA,
      g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_TRIALS,
      g_param_spec_boolean ("trials", NULL, NULL, FALSE, LAB_PARAM_SET_ONCE));
  g_signal_new ("prepare", LAB_TYPE_RUN_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_BOOLEAN,
                0);
  g_signal_new ("changed", LAB_TYPE_RUN_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_BOOLEAN);

  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/kit/run-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, verb_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, quick_buttons);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, step_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, more_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, menu);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, amount_field);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, run_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, seed_field);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, speed_scale);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, speed_label);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, length);
  gtk_widget_class_bind_template_child (widget_class, LabRunBar, progress);

  gtk_widget_class_bind_template_callback (widget_class, run_amount);
  gtk_widget_class_bind_template_callback (widget_class, on_amount_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_done);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);
}

static void
lab_run_bar_init (LabRunBar *self)
{
  const gsize last_speed = G_N_ELEMENTS (speeds) - 1;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->runner = g_object_new (LAB_TYPE_RUNNER, NULL);
  g_signal_connect_swapped (self->runner, "changed", G_CALLBACK (on_run_changed), self);

  for (guint64 n_trials = 10; n_trials <= 1000; n_trials *= 10)
    add_quick_button (self, n_trials);
  lab_widget_set_name (self->more_button, _ ("Any Number, Seed and Speed"));
  gtk_range_set_range (self->speed_scale, 0, (double) last_speed);
  gtk_range_set_increments (self->speed_scale, 1, 1);
  gtk_range_set_value (self->speed_scale, 3);
}
