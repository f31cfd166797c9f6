#include "ui/pages/experiment/question-bar-private.h"

#include <glib/gi18n.h>

#include "io/number.h"
#include "report/experiment/words.h"
#include "setup/experiment/edit.h"
#include "setup/experiment/spec.h"
#include "ui/kit/choice.h"
#include "ui/kit/field.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"

/* The options of the question go on after those of LabAsk. */
enum
{
  FIRST_SIDES = LAB_N_ASKS,
  TEST = FIRST_SIDES + LAB_N_SIDES
};

struct _LabQuestionBar
{
  GtkBox parent_instance;

  LabChoice *ask;
  GtkEditable *value;
  GtkEditable *high;
  LabChoice *sides;
  LabField *level;
  LabField *observed;

  LabExperimentSetup *setup;
  char *shown[2]; /* What the two entries were given */
};

G_DEFINE_FINAL_TYPE (LabQuestionBar, lab_question_bar, GTK_TYPE_BOX)

void
lab_question_bar_take_back (LabQuestionBar *self)
{
  for (guint i = 0; i < 2 && self->setup != NULL; i++)
    if (!g_str_equal (gtk_editable_get_text (i == 0 ? self->value : self->high), self->shown[i]))
      gtk_editable_set_text (i == 0 ? self->value : self->high, self->shown[i]);
}

static void
show_asks (LabQuestionBar *self)
{
  static const char *const asks[LAB_N_ASKS] = {
    N_ ("Exactly"), N_ ("At least"), N_ ("At most"),
    /* Translators: These ask about values: from one to another, not strictly between two, any of
       several, and the even and the odd ones. */
    N_ ("Between"), N_ ("Outside"), N_ ("One of"), N_ ("Even"), N_ ("Odd")
  };
  /* Translators: A percentage follows, as in "The lowest [5%]". */
  static const char *const shares[LAB_N_SIDES] = { NULL, N_ ("The lowest"), N_ ("The highest"),
                                                   N_ ("The outer"), N_ ("The middle") };
  const LabExperimentSetup *setup = self->setup;

  lab_choice_clear (self->ask);
  for (LabAsk ask = 0; ask < LAB_N_ASKS; ask++)
    if (setup->stages->object != LAB_OBJECT_MEASUREMENT || lab_ask_has_bounds (ask)
        || ask == setup->ask)
      lab_choice_add (self->ask, (int) ask, _ (asks[ask]));
  for (int sides = LAB_SIDES_LOW; sides < LAB_N_SIDES; sides++)
    lab_choice_add (self->ask, FIRST_SIDES + sides, _ (shares[sides]));
  /* Translators: A hypothesis test. The claim is the null hypothesis. */
  lab_choice_add (self->ask, TEST, _ ("Test a claim"));
  lab_choice_set (self->ask, lab_experiment_setup_is_test (setup) ? TEST
                             : setup->sides != LAB_SIDES_NONE     ? FIRST_SIDES + (int) setup->sides
                                                                  : (int) setup->ask);
}

static void
show_cutoff (LabQuestionBar *self)
{
  const LabExperimentSetup *setup = self->setup;
  gboolean is_test = lab_experiment_setup_is_test (setup);
  g_autofree char *level = lab_words_dup_kind (setup->level);
  g_autofree char *observed = lab_words_dup_kind (setup->observed);

  lab_choice_set (self->sides, is_test ? (int) setup->sides : LAB_SIDES_HIGH);
  lab_field_set_text (self->level, level);
  lab_field_set_text (self->observed, observed);
  gtk_widget_set_visible (GTK_WIDGET (self->sides), is_test);
  gtk_widget_set_visible (GTK_WIDGET (self->level), setup->sides != LAB_SIDES_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->observed),
                          is_test
                              && (setup->stages->object != LAB_OBJECT_GROUPS || *observed != '\0'));
}

void
lab_question_bar_show (LabQuestionBar *self, LabExperimentSetup *setup)
{
  gboolean has_values = setup->sides == LAB_SIDES_NONE && !lab_ask_is_parity (setup->ask);
  gboolean has_ends = has_values && lab_ask_has_ends (setup->ask);
  const char *first = setup->target[0];
  int width = setup->ask == LAB_ASK_ONE_OF ? 12 : 6;

  self->setup = setup;
  g_free (self->shown[0]);
  g_free (self->shown[1]);
  self->shown[0] =
      has_ends && first != NULL ? lab_words_dup_kind (first) : lab_words_dup_list (setup->target);
  self->shown[1] = lab_words_dup_kind (
      has_ends && first != NULL && setup->target[1] != NULL ? setup->target[1] : "");
  lab_question_bar_take_back (self);
  show_asks (self);
  show_cutoff (self);
  g_object_set (self->value, "width-chars", width, "max-width-chars", width, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->value), has_values);
  gtk_widget_set_visible (GTK_WIDGET (self->high), has_ends);
}

static void
read_entries (LabQuestionBar *self)
{
  LabExperimentSetup *setup = self->setup;
  const char *texts[] = { gtk_editable_get_text (self->value),
                          lab_ask_has_ends (setup->ask) ? gtk_editable_get_text (self->high) : NULL,
                          NULL };
  g_auto (GStrv) typed = setup->ask == LAB_ASK_ONE_OF
                             ? g_regex_split_simple (";|,\\s", texts[0], 0, 0)
                             : g_strdupv ((GStrv) texts);
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  gboolean has_any = FALSE;

  for (char **text = typed; *text != NULL; text++)
    {
      g_autofree char *plain = g_strstrip (lab_number_dup_plain (*text));

      has_any |= *plain != '\0';
      if (*plain != '\0' || lab_ask_has_ends (setup->ask))
        g_strv_builder_add (values, plain);
    }
  g_strfreev (setup->target);
  setup->target = g_strv_builder_end (values);
  if (!has_any)
    lab_names_set (&setup->target, NULL);
}

static void
on_typed (LabQuestionBar *self)
{
  read_entries (self);
  g_signal_emit_by_name (self, "asked");
}

static void
on_left (LabQuestionBar *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && (!g_str_equal (gtk_editable_get_text (self->value), self->shown[0])
          || !g_str_equal (gtk_editable_get_text (self->high), self->shown[1])))
    on_typed (self);
}

static void
on_chosen (LabQuestionBar *self)
{
  int option = lab_choice_get (self->ask);

  read_entries (self);
  if (option < FIRST_SIDES)
    lab_edit_set_ask (self->setup, option);
  else
    lab_edit_set_sides (self->setup,
                        option == TEST ? lab_choice_get (self->sides) : option - FIRST_SIDES,
                        option == TEST);
  g_signal_emit_by_name (self, "asked");
}

/* A level of 1 or more can only be a percentage. Any other is rewritten as one, to show how it was
 * read. */
static void
on_cutoff_typed (LabQuestionBar *self)
{
  LabValue level;

  if (!lab_field_is_edited (self->level) && !lab_field_is_edited (self->observed))
    return;
  lab_field_take_number (self->level, &self->setup->level);
  lab_field_take_number (self->observed, &self->setup->observed);
  if (lab_spec_read_value (self->setup->level, &level))
    {
      char text[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (text, sizeof text, "%.12g",
                       lab_value_to_double (level) * (level.number >= level.divisor ? 1 : 100));
      g_free (self->setup->level);
      self->setup->level = g_strconcat (text, "%", NULL);
    }
  g_signal_emit_by_name (self, "asked");
}

static void
lab_question_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), LAB_TYPE_QUESTION_BAR);
  g_clear_pointer (&LAB_QUESTION_BAR (object)->shown[0], g_free);
  g_clear_pointer (&LAB_QUESTION_BAR (object)->shown[1], g_free);
  G_OBJECT_CLASS (lab_question_bar_parent_class)->dispose (object);
}

static void
lab_question_bar_class_init (LabQuestionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_question_bar_dispose;
  g_signal_new ("asked", LAB_TYPE_QUESTION_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  g_type_ensure (LAB_TYPE_CHOICE);
  g_type_ensure (LAB_TYPE_FIELD);
  g_type_ensure (LAB_TYPE_FLOW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/question-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LabQuestionBar, ask);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionBar, value);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionBar, high);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionBar, sides);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionBar, level);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionBar, observed);
  gtk_widget_class_bind_template_callback (widget_class, on_cutoff_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
}

static void
lab_question_bar_init (LabQuestionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Translators: The side on which a test rejects the claim. Use the terms of school. */
  lab_choice_add (self->sides, LAB_SIDES_LOW, _ ("Left-tailed"));
  lab_choice_add (self->sides, LAB_SIDES_HIGH, _ ("Right-tailed"));
  lab_choice_add (self->sides, LAB_SIDES_BOTH, _ ("Two-tailed"));
}
