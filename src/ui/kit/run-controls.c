#include "ui/kit/run-controls.h"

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

struct _LabRunControls
{
  GtkBox parent_instance;

  GtkWidget *amount_box;
  LabField *amount_field;
  GtkButton *run_button;
  LabField *seed_field;
  LabSentence *message;
  GtkWidget *quick_buttons;
  GtkButton *play_button;
  GtkRange *speed_scale;
  GtkLabel *speed_label;
  GtkWidget *busy_box;
  GtkProgressBar *progress;
  GtkWidget *clear_button;
  GtkWidget *once_button;
  GtkWidget *once_row;
  GtkMenuButton *more_button;
  GtkWidget *details;

  LabPage *page;
  GtkWidget *log;
  LabRunner *runner;
  guint64 n_restored; /* The trials of a step, which count as made while they are made again */
  guint play_source;
  gboolean has_trials;
};

G_DEFINE_FINAL_TYPE (LabRunControls, lab_run_controls, GTK_TYPE_BOX)

enum
{
  PROP_VERB = 1,
  PROP_EXTRA,
  PROP_TRIALS
};

LabRun *
lab_run_controls_get_run (LabRunControls *self)
{
  return lab_runner_get_run (self->runner);
}

static LabSetup *
get_setup (LabRunControls *self)
{
  return lab_page_get_setup (self->page);
}

static void
note_trials (LabRunControls *self)
{
  const LabRun *run = lab_run_controls_get_run (self);

  lab_page_get_step (self->page)->n_done =
      run != NULL ? MAX (lab_run_get_length (run), self->n_restored) : 0;
}

static void
show_play (LabRunControls *self)
{
  lab_button_show_playing (self->play_button, self->play_source != 0);
  /* Its state tells whether the run is still growing. */
  g_action_group_change_action_state (
      lab_page_get_actions (self->page), "play",
      g_variant_new_boolean (self->play_source != 0 || lab_runner_is_busy (self->runner)));
}

static void
show_progress (LabRunControls *self)
{
  gboolean is_busy = lab_runner_is_busy (self->runner);

  if (!is_busy && gtk_widget_get_focus_child (self->busy_box) != NULL)
    lab_widget_focus (self);
  lab_widget_set_shown (self->busy_box, is_busy);
  show_play (self);
  gtk_progress_bar_set_fraction (self->progress, lab_runner_get_fraction (self->runner));
}

static guint
get_speed (LabRunControls *self)
{
  return speeds[lround (gtk_range_get_value (self->speed_scale))];
}

static void
pause_play (LabRunControls *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  show_play (self);
}

static void
on_run_changed (LabRunControls *self, gboolean has_grown)
{
  gboolean is_calm =
      !lab_runner_is_busy (self->runner) && (self->play_source == 0 || get_speed (self) <= 2);

  if (lab_runner_is_full (self->runner))
    {
      g_autofree char *complaint = lab_run_explain_full ();

      pause_play (self);
      lab_sentence_complain (self->message, complaint);
    }
  note_trials (self);
  show_progress (self);
  if (lab_page_get_report (self->page) != NULL)
    lab_page_refresh (self->page);
  g_signal_emit_by_name (self, "changed", has_grown && is_calm);
}

void
lab_run_controls_set_source (LabRunControls *self, LabSource *source)
{
  if (source == NULL)
    pause_play (self);
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  lab_field_set_text (self->seed_field, lab_format_plain (get_setup (self)->seed).text);
  self->n_restored = 0;
  lab_runner_reset (self->runner, source, get_setup (self)->seed);
}

static void
start_again (LabRunControls *self, guint64 seed)
{
  const LabRun *run = lab_run_controls_get_run (self);

  pause_play (self);
  get_setup (self)->seed = seed;
  lab_run_controls_set_source (self, run != NULL ? lab_run_get_source (run) : NULL);
}

static gboolean
apply_seed (LabRunControls *self)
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
prepare (LabRunControls *self)
{
  gboolean objects = FALSE;

  if (!apply_seed (self))
    return FALSE;
  g_signal_emit_by_name (self, "prepare", &objects);
  return !objects && lab_run_controls_get_run (self) != NULL;
}

static void
on_seed_done (LabRunControls *self)
{
  apply_seed (self);
}

static gboolean
add_trials (LabRunControls *self, guint64 n_trials)
{
  g_autofree char *complaint = NULL;

  if (lab_runner_add (self->runner, n_trials))
    {
      show_progress (self);
      return TRUE;
    }
  /* Translators: %s is one trillion, in digits. */
  complaint = g_strdup_printf (
      self->has_trials ? _ ("A run holds at most %s trials. Ask for fewer, or press Clear.")
                       : _ ("A run holds at most %s rolls. Ask for fewer, or press Clear."),
      lab_format_integer (LAB_RUN_MAX_TRIALS).text);
  lab_sentence_complain (self->message, complaint);
  return FALSE;
}

static void
run_amount (LabRunControls *self)
{
  LabNumber amount;

  if (prepare (self)
      && lab_field_read (self->amount_field, (LabRange){ 1, LAB_RUN_MAX_TRIALS }, &amount))
    add_trials (self, amount.magnitude);
}

static void
on_amount_edited (LabRunControls *self)
{
  LabSetup *setup = get_setup (self);
  LabNumber amount = lab_number_read (lab_field_get_text (self->amount_field),
                                      (LabRange){ 1, LAB_RUN_MAX_TRIALS });

  if (amount.fault != LAB_NUMBER_OK)
    return;
  setup->n_trials = amount.magnitude;
  lab_page_keep_setup (self->page);
}

static gboolean
play_step (gpointer data)
{
  LabRunControls *self = data;

  if (!lab_runner_is_busy (self->runner)
      && !add_trials (self, MAX (1, get_speed (self) / MOST_STEPS_A_SECOND)))
    pause_play (self);
  return G_SOURCE_CONTINUE;
}

static void
start_play (LabRunControls *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  /* Below redrawing, so that a slow computer runs less instead of freezing. */
  self->play_source = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                                          1000 / MIN (get_speed (self), MOST_STEPS_A_SECOND),
                                          play_step, self, NULL);
  show_play (self);
}

static void
on_speed_changed (LabRunControls *self)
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
  run_amount (self);
}

static void
on_add (GSimpleAction *action, GVariant *n_trials, gpointer self)
{
  if (prepare (self))
    add_trials (self, g_variant_get_uint64 (n_trials));
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabRunControls *self = user_data;

  if (self->play_source != 0)
    {
      pause_play (self);
      g_signal_emit_by_name (self, "changed",
                             lab_run_get_length (lab_run_controls_get_run (self)) > 0);
    }
  else if (prepare (self))
    {
      start_play (self);
      play_step (self);
    }
}

void
lab_run_controls_stop (LabRunControls *self)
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
  lab_run_controls_stop (self);
}

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabRunControls *self = user_data;
  LabSetup *setup = get_setup (self);

  prepare (self);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "new-seed"))
    setup->has_seed = FALSE;
  lab_page_keep_setup (self->page);
  start_again (self, lab_setup_draw_seed (setup));
  lab_page_announce (self->page, "heading", NULL);
}

static void
on_go_to_roll (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  lab_widget_focus (LAB_RUN_CONTROLS (user_data)->log);
}

void
lab_run_controls_attach (LabRunControls *self, LabPage *page, GtkWidget *log)
{
  static const GActionEntry entries[] = {
    { "roll", on_roll },
    { "add", on_add, "t" },
    { "play", on_play, NULL, "false" },
    { "cancel", on_cancel },
    { "clear", on_clear },
    { "new-seed", on_clear },
    { "go-to-roll", on_go_to_roll },
  };

  const LabSetup *setup = lab_page_get_setup (page);

  self->page = page;
  self->log = log;
  lab_page_add_actions (page, entries, G_N_ELEMENTS (entries), self);
  lab_field_set_text (self->amount_field, lab_format_count (setup->n_trials).text);
  start_again (self, setup->seed);
}

void
lab_run_controls_show_step (LabRunControls *self, guint64 n_done)
{
  const LabSetup *setup = get_setup (self);
  const LabRun *run;

  lab_field_set_text (self->amount_field, lab_format_count (setup->n_trials).text);
  lab_run_controls_stop (self);
  run = lab_run_controls_get_run (self);
  if (run == NULL || lab_run_get_seed (run) != setup->seed || lab_run_get_length (run) > n_done)
    start_again (self, setup->seed);
  run = lab_run_controls_get_run (self);
  self->n_restored = run != NULL ? n_done : 0;
  note_trials (self);
  if (run != NULL && n_done > lab_run_get_length (run))
    add_trials (self, n_done - lab_run_get_length (run));
}

static void
add_quick_button (LabRunControls *self, guint64 n_trials)
{
  g_autofree char *digits = g_strconcat ("+", lab_format_count (n_trials).text, NULL);
  GtkWidget *button = gtk_button_new_with_label (n_trials == 1000000 ? _ ("+1 million") : digits);

  gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "t", n_trials);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "page.add");
  gtk_widget_set_hexpand (button, TRUE);
  gtk_widget_set_parent (button, self->quick_buttons);
}

/* These arrangements are narrow, so Clear takes the place of the million. */
static void
move_amount (LabRunControls *self, GtkWidget *place)
{
  g_autoptr (GtkWidget) amount = g_object_ref (self->amount_box);
  g_autoptr (GtkWidget) clear = g_object_ref (self->clear_button);

  gtk_widget_unparent (amount);
  gtk_widget_insert_after (amount, place, NULL);
  gtk_widget_unparent (gtk_widget_get_last_child (self->quick_buttons));
  gtk_widget_unparent (clear);
  gtk_widget_set_parent (clear, self->quick_buttons);
  gtk_widget_set_hexpand (clear, TRUE);
}

/* The button that opens the seed and the speed. */
static void
name_details (LabRunControls *self, const char *name)
{
  lab_widget_set_name (self->more_button, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->more_button), name);
}

static void
arrange_for_trials (LabRunControls *self)
{
  self->has_trials = TRUE;
  g_object_set (self->amount_field, "label", _ ("Number of trials"), "chars", 14, NULL);
  gtk_button_set_label (GTK_BUTTON (self->once_button), _ ("Run Once"));
  /* Translators: A button that runs trials. */
  gtk_button_set_label (self->run_button, _ ("Run"));
  name_details (self, _ ("Any Number, Seed and Speed"));
  on_speed_changed (self);
  move_amount (self, self->details);
}

static void
arrange_for_verb (LabRunControls *self, const char *verb)
{
  gtk_button_set_label (self->run_button, verb);
  gtk_widget_add_css_class (GTK_WIDGET (self->run_button), "suggested-action");
  lab_widget_set_shown (self->once_button, FALSE);
  move_amount (self, self->once_row);
}

static void
lab_run_controls_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LabRunControls *self = LAB_RUN_CONTROLS (object);

  if (id == PROP_VERB && g_value_get_string (value) != NULL)
    arrange_for_verb (self, g_value_get_string (value));
  else if (id == PROP_TRIALS && g_value_get_boolean (value))
    arrange_for_trials (self);
  else if (id == PROP_EXTRA)
    gtk_box_prepend (GTK_BOX (self->amount_box), g_value_get_object (value));
}

static void
lab_run_controls_dispose (GObject *object)
{
  LabRunControls *self = LAB_RUN_CONTROLS (object);

  g_clear_handle_id (&self->play_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_RUN_CONTROLS);
  g_clear_object (&self->runner);

  G_OBJECT_CLASS (lab_run_controls_parent_class)->dispose (object);
}

static void
lab_run_controls_class_init (LabRunControlsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = lab_run_controls_set_property;
  object_class->dispose = lab_run_controls_dispose;
  g_object_class_install_property (
      object_class, PROP_VERB, g_param_spec_string ("verb", NULL, NULL, NULL, LAB_PARAM_SET_ONCE));
  g_object_class_install_property (
      object_class, PROP_EXTRA,
      g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET, LAB_PARAM_SET_ONLY));
  g_object_class_install_property (
      object_class, PROP_TRIALS,
      g_param_spec_boolean ("trials", NULL, NULL, FALSE, LAB_PARAM_SET_ONCE));
  g_signal_new ("prepare", LAB_TYPE_RUN_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_BOOLEAN, 0);
  g_signal_new ("changed", LAB_TYPE_RUN_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  g_type_ensure (LAB_TYPE_SENTENCE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/kit/run-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, amount_box);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, amount_field);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, run_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, seed_field);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, message);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, quick_buttons);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, play_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, speed_scale);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, speed_label);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, busy_box);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, progress);

  gtk_widget_class_bind_template_child (widget_class, LabRunControls, clear_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, once_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, once_row);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, more_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, details);
  gtk_widget_class_bind_template_callback (widget_class, run_amount);
  gtk_widget_class_bind_template_callback (widget_class, on_amount_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_done);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
}

static void
lab_run_controls_init (LabRunControls *self)
{
  static const guint64 quick_amounts[] = { 10, 100, 10000, 1000000 };
  const gsize last_speed = G_N_ELEMENTS (speeds) - 1;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->runner = g_object_new (LAB_TYPE_RUNNER, NULL);
  g_signal_connect_swapped (self->runner, "changed", G_CALLBACK (on_run_changed), self);

  for (gsize i = 0; i < G_N_ELEMENTS (quick_amounts); i++)
    add_quick_button (self, quick_amounts[i]);
  name_details (self, _ ("Seed and Speed"));
  gtk_range_set_range (self->speed_scale, 0, (double) last_speed);
  gtk_range_set_increments (self->speed_scale, 1, 1);
  gtk_range_set_value (self->speed_scale, 3);
}
