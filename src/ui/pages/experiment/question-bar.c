#include "ui/pages/experiment/question-bar-private.h"

#include <glib/gi18n.h>

#include "io/number.h"
#include "report/experiment/words.h"
#include "setup/experiment/edit.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/widgets.h"

struct _LabQuestionBar
{
  GtkBox parent_instance;

  LabChoice *ask;
  GtkEditable *value;
  GtkEditable *high;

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

/* A comma may be a decimal mark, so several values have semicolons between them. */
static char *
dup_list (GStrv values, guint most)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < most && values[i] != NULL; i++)
    {
      g_autofree char *text = lab_words_dup_kind (values[i]);

      g_string_append_printf (list, "%s%s", i > 0 ? "; " : "", text);
    }
  return g_string_free (list, FALSE);
}

void
lab_question_bar_show (LabQuestionBar *self, LabExperimentSetup *setup)
{
  gboolean has_ends = lab_ask_has_ends (setup->ask);
  int width = setup->ask == LAB_ASK_ONE_OF ? 12 : 6;

  self->setup = setup;
  g_free (self->shown[0]);
  g_free (self->shown[1]);
  self->shown[0] = dup_list (setup->target, has_ends ? 1 : G_MAXUINT);
  self->shown[1] = dup_list (setup->target + (setup->target[0] != NULL), has_ends);
  lab_question_bar_take_back (self);
  lab_choice_set (self->ask, (int) setup->ask);
  g_object_set (self->value, "width-chars", width, "max-width-chars", width, NULL);
  lab_widget_set_shown (self->value, !lab_ask_is_parity (setup->ask));
  lab_widget_set_shown (self->high, has_ends);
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
  read_entries (self);
  lab_edit_set_ask (self->setup, lab_choice_get (self->ask));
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
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/chancelab/ChanceLab/pages/experiment/question-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LabQuestionBar, ask);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionBar, value);
  gtk_widget_class_bind_template_child (widget_class, LabQuestionBar, high);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
}

static void
lab_question_bar_init (LabQuestionBar *self)
{
  static const char *const names[LAB_N_ASKS] = {
    N_ ("Exactly"), N_ ("At least"), N_ ("At most"),
    /* Translators: These ask about values: from one to another, not strictly between two, any of
       several, and the even and the odd ones. */
    N_ ("Between"), N_ ("Outside"), N_ ("One of"), N_ ("Even"), N_ ("Odd")
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int ask = 0; ask < LAB_N_ASKS; ask++)
    lab_choice_add (self->ask, ask, _ (names[ask]));
}
