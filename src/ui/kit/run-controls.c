#include "ui/kit/run-controls.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/entropy.h"
#include "report/model/format.h"
#include "report/run/run.h"
#include "ui/kit/compat.h"
#include "ui/kit/runner.h"
#include "ui/views/die-view.h"
#include "ui/kit/field.h"
#include "ui/views/sentence.h"
#include "ui/kit/widgets.h"

#define DEFAULT_ROLLS 1000
#define MOST_STEPS_A_SECOND 20

/* Rolls a second, for each stop of the speed slider. */
static const guint speeds[] = { 1, 2, 5, 10, 20, 100, 200, 1000, 5000 };

struct _LabRunControls
{
  GtkBox parent_instance;

  LabDieView *first_die;
  LabDieView *second_die;
  LabField *rolls_field;
  LabField *sides_field;
  LabField *seed_field;
  LabSentence *message;
  GtkWidget *quick_buttons;
  GtkButton *play_button;
  GtkRange *speed_scale;
  GtkLabel *speed_label;
  GtkWidget *busy_box;
  GtkProgressBar *progress;

  LabPage *page;
  GtkWidget *log;
  LabRoller *roller;
  guint n_dice;
  gboolean is_seed_typed;
  guint play_source;
};

G_DEFINE_FINAL_TYPE (LabRunControls, lab_run_controls, GTK_TYPE_BOX)

LabRun *
lab_run_controls_get_run (LabRunControls *self)
{
  return lab_roller_get_run (self->roller);
}

static void
show_progress (LabRunControls *self)
{
  gboolean is_busy = lab_roller_is_busy (self->roller);

  if (!is_busy && gtk_widget_get_focus_child (self->busy_box) != NULL)
    lab_widget_focus (self->rolls_field);
  lab_widget_set_shown (self->busy_box, is_busy);
  gtk_progress_bar_set_fraction (self->progress, lab_roller_get_fraction (self->roller));
}

static guint
get_speed (LabRunControls *self)
{
  return speeds[lround (gtk_range_get_value (self->speed_scale))];
}

static void
announce_latest (LabRunControls *self)
{
  g_autofree char *text = NULL;

  if (lab_run_get_length (lab_run_controls_get_run (self)) == 0)
    return;
  text = lab_run_describe_latest (lab_run_controls_get_run (self));
  lab_announce (self, text);
}

static void
on_run_changed (LabRunControls *self, gboolean has_grown)
{
  const LabRun *run = lab_run_controls_get_run (self);
  guint64 length = lab_run_get_length (run);
  gboolean is_calm =
      !lab_roller_is_busy (self->roller) && (self->play_source == 0 || get_speed (self) <= 2);

  for (guint i = 0; i < self->n_dice; i++)
    {
      g_autoptr (LabDie) die = lab_run_dup_die (run, length, i);

      lab_die_view_show_die (i == 0 ? self->first_die : self->second_die, die,
                             has_grown && is_calm);
    }
  show_progress (self);
  if (lab_page_get_report (self->page) != NULL)
    lab_page_refresh (self->page);
  if (has_grown && is_calm)
    announce_latest (self);
}

static void
pause_play (LabRunControls *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  /* Translators: A button that starts rolling steadily, like the Play of a video. */
  gtk_button_set_label (self->play_button, _ ("Play"));
}

static void
start_again (LabRunControls *self, guint sides, guint64 seed)
{
  pause_play (self);
  lab_sentence_set (self->message, NULL, LAB_TONE_PLAIN);
  lab_field_set_text (self->sides_field, lab_format_plain (sides).text);
  lab_field_set_text (self->seed_field, lab_format_plain (seed).text);
  lab_roller_reset (self->roller, self->n_dice, sides, seed);
}

/* Starts again if the fields name another run. Returns FALSE if one of them is wrong. */
static gboolean
apply_fields (LabRunControls *self)
{
  const LabRun *run = lab_run_controls_get_run (self);
  gboolean is_seed_edited = lab_field_is_edited (self->seed_field);
  LabNumber sides;
  LabNumber seed;

  if (!lab_field_read (self->sides_field,
                       (LabRange){ LAB_DIE_MIN_SIDES, lab_run_max_sides (self->n_dice) }, &sides)
      || !lab_field_read (self->seed_field, LAB_RANGE_SEED, &seed))
    return FALSE;

  self->is_seed_typed |= is_seed_edited;
  if (sides.magnitude != lab_run_get_sides (run) || seed.magnitude != lab_run_get_seed (run))
    start_again (self, sides.magnitude, seed.magnitude);
  return TRUE;
}

static void
on_field_done (LabRunControls *self)
{
  apply_fields (self);
}

static gboolean
add_rolls (LabRunControls *self, guint64 n_rolls)
{
  g_autofree char *complaint = NULL;

  if (lab_roller_add (self->roller, n_rolls))
    {
      show_progress (self);
      return TRUE;
    }
  /* Translators: %s is one trillion, in digits. */
  complaint = g_strdup_printf (_ ("A run holds at most %s rolls. Ask for fewer, or press Clear."),
                               lab_format_integer (LAB_RUN_MAX_ROLLS).text);
  lab_sentence_complain (self->message, complaint);
  return FALSE;
}

static void
roll (LabRunControls *self)
{
  LabNumber n_rolls;

  if (apply_fields (self)
      && lab_field_read (self->rolls_field, (LabRange){ 1, LAB_RUN_MAX_ROLLS }, &n_rolls))
    add_rolls (self, n_rolls.magnitude);
}

static gboolean
play_step (gpointer data)
{
  LabRunControls *self = data;

  if (!add_rolls (self, MAX (1, get_speed (self) / MOST_STEPS_A_SECOND)))
    pause_play (self);
  return G_SOURCE_CONTINUE;
}

static void
start_play (LabRunControls *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
  /* Below redrawing, so that a slow computer rolls less instead of freezing. */
  self->play_source = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                                          1000 / MIN (get_speed (self), MOST_STEPS_A_SECOND),
                                          play_step, self, NULL);
  gtk_button_set_label (self->play_button, _ ("Pause"));
}

static void
on_speed_changed (LabRunControls *self)
{
  guint speed = get_speed (self);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%s roll a second", "%s rolls a second", speed), lab_format_integer (speed).text);

  gtk_label_set_label (self->speed_label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed_scale),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
  if (self->play_source != 0)
    start_play (self);
}

static void
on_roll (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  roll (self);
}

static void
on_add (GSimpleAction *action, GVariant *n_rolls, gpointer self)
{
  if (apply_fields (self))
    add_rolls (self, g_variant_get_uint64 (n_rolls));
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabRunControls *self = user_data;

  if (self->play_source != 0)
    {
      pause_play (self);
      announce_latest (self);
    }
  else if (apply_fields (self))
    {
      start_play (self);
      play_step (self);
    }
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabRunControls *self = user_data;

  pause_play (self);
  lab_roller_cancel (self->roller);
  show_progress (self);
}

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LabRunControls *self = user_data;
  const LabRun *run;

  apply_fields (self);
  run = lab_run_controls_get_run (self);
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "new-seed"))
    self->is_seed_typed = FALSE;
  start_again (self, lab_run_get_sides (run),
               self->is_seed_typed ? lab_run_get_seed (run) : lab_entropy_short_seed ());
  lab_page_announce (self->page, "heading", NULL);
}

static void
on_go_to_roll (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  lab_widget_focus (LAB_RUN_CONTROLS (user_data)->log);
}

void
lab_run_controls_attach (LabRunControls *self, LabPage *page, guint n_dice, GtkWidget *log)
{
  static const GActionEntry entries[] = {
    { "roll", on_roll },
    { "add", on_add, "t" },
    { "play", on_play },
    { "cancel", on_cancel },
    { "clear", on_clear },
    { "new-seed", on_clear },
    { "go-to-roll", on_go_to_roll },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->page = page;
  self->log = log;
  self->n_dice = n_dice;
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "page", G_ACTION_GROUP (actions));
  lab_widget_set_shown (self->second_die, n_dice == 2);
  start_again (self, LAB_DIE_DEFAULT_SIDES, lab_entropy_short_seed ());
}

static void
add_quick_button (LabRunControls *self, guint64 n_rolls)
{
  g_autofree char *digits = g_strconcat ("+", lab_format_count (n_rolls).text, NULL);
  GtkWidget *button = gtk_button_new_with_label (n_rolls == 1000000 ? _ ("+1 million") : digits);

  gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "t", n_rolls);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "page.add");
  gtk_widget_set_parent (button, self->quick_buttons);
}

static void
lab_run_controls_dispose (GObject *object)
{
  LabRunControls *self = LAB_RUN_CONTROLS (object);

  g_clear_handle_id (&self->play_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), LAB_TYPE_RUN_CONTROLS);
  g_clear_object (&self->roller);

  G_OBJECT_CLASS (lab_run_controls_parent_class)->dispose (object);
}

static void
lab_run_controls_class_init (LabRunControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_run_controls_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/chancelab/ChanceLab/kit/run-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, first_die);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, second_die);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, rolls_field);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, sides_field);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, seed_field);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, message);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, quick_buttons);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, play_button);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, speed_scale);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, speed_label);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, busy_box);
  gtk_widget_class_bind_template_child (widget_class, LabRunControls, progress);
  gtk_widget_class_bind_template_callback (widget_class, roll);
  gtk_widget_class_bind_template_callback (widget_class, on_field_done);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
}

static void
lab_run_controls_init (LabRunControls *self)
{
  static const guint64 quick_rolls[] = { 1, 10, 100, 10000, 1000000 };
  const gsize last_speed = G_N_ELEMENTS (speeds) - 1;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->roller = g_object_new (LAB_TYPE_ROLLER, NULL);
  g_signal_connect_swapped (self->roller, "changed", G_CALLBACK (on_run_changed), self);

  lab_field_set_text (self->rolls_field, lab_format_integer (DEFAULT_ROLLS).text);
  for (gsize i = 0; i < G_N_ELEMENTS (quick_rolls); i++)
    add_quick_button (self, quick_rolls[i]);
  gtk_range_set_range (self->speed_scale, 0, (double) last_speed);
  gtk_range_set_increments (self->speed_scale, 1, 1);
  gtk_range_set_value (self->speed_scale, 3);
}
