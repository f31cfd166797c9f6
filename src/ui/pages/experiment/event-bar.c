#include "ui/pages/experiment/event-bar-private.h"

#include <glib/gi18n.h>

#include "io/number.h"
#include "report/diagrams/named-event.h"
#include "report/diagrams/sets.h"
#include "report/experiment/words.h"
#include "setup/experiment/spec.h"
#include "ui/kit/choice.h"
#include "ui/kit/compat.h"
#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"

#define NO_EVENT (-1)

typedef struct
{
  GtkWidget *box;
  LabChoice *sort;
  GtkEditable *terms[2];
} Row;

struct _LabEventBar
{
  GtkBox parent_instance;

  Row rows[LAB_VIEW_MAX_EVENTS];
  LabChoice *join;
  LabChoice *figure;

  LabStepView *view;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (LabEventBar, lab_event_bar, GTK_TYPE_BOX)

static GStrv
read_terms (const Row *row, LabEventSort sort)
{
  const char *texts[] = { gtk_editable_get_text (row->terms[0]),
                          gtk_editable_get_text (row->terms[1]), NULL };
  g_auto (GStrv) typed = lab_event_sort_count_terms (sort) == G_MAXUINT
                             ? g_strsplit (texts[0], ";", -1)
                             : g_strdupv ((GStrv) texts);
  g_autoptr (GStrvBuilder) terms = g_strv_builder_new ();

  for (char **text = typed; *text != NULL; text++)
    {
      g_autofree char *plain = g_strstrip (lab_number_dup_plain (*text));

      if (*plain != '\0' || lab_event_sort_count_terms (sort) != G_MAXUINT)
        g_strv_builder_add (terms, lab_spec_is_number (plain) ? plain : g_strstrip (*text));
    }
  return g_strv_builder_end (terms);
}

/* NULL for no event. */
static char *
read_row (const Row *row)
{
  int sort = lab_choice_get (row->sort);
  g_auto (GStrv) terms = sort != NO_EVENT ? read_terms (row, sort) : NULL;

  return sort != NO_EVENT ? lab_named_event_dup_text (sort, terms) : NULL;
}

static void
show_terms (const Row *row, const LabNamedEvent *event)
{
  g_auto (GStrv) terms = g_new0 (char *, g_strv_length (event->terms) + 2);
  g_autofree char *list = NULL;

  for (guint i = 0; event->terms[i] != NULL; i++)
    terms[i] = lab_words_dup_kind (event->terms[i]);
  list = lab_event_sort_count_terms (event->sort) == G_MAXUINT || terms[0] == NULL
             ? g_strjoinv ("; ", terms)
             : g_strdup (terms[0]);
  gtk_editable_set_text (row->terms[0], list);
  gtk_editable_set_text (row->terms[1], terms[1] != NULL ? terms[1] : "");
}

static void
show_row (const Row *row, const char *text, const LabExperiment *experiment)
{
  g_auto (LabNamedEvent) event = lab_named_event_read (text != NULL ? text : "", experiment);
  guint n_terms = text != NULL ? lab_event_sort_count_terms (event.sort) : 0;
  g_autofree char *typed = read_row (row);

  /* What is being typed stays as it is spelled. */
  if (g_strcmp0 (typed, text) != 0)
    show_terms (row, &event);
  lab_choice_clear (row->sort);
  lab_choice_add (row->sort, NO_EVENT, _ ("No event"));
  for (LabEventSort sort = 0; sort < lab_event_sorts_count (); sort++)
    if (lab_event_sort_fits (sort, experiment) || (text != NULL && sort == event.sort))
      lab_choice_add (row->sort, (int) sort, lab_event_sort_get_name (sort));
  lab_choice_set (row->sort, text != NULL ? (int) event.sort : NO_EVENT);
  gtk_editable_set_max_width_chars (row->terms[0], n_terms == G_MAXUINT ? 14 : 3);
  gtk_widget_set_visible (GTK_WIDGET (row->terms[0]), n_terms > 0);
  gtk_widget_set_visible (GTK_WIDGET (row->terms[1]), n_terms == 2);
}

void
lab_event_bar_show (LabEventBar *self, LabStepView *view, const LabExperiment *experiment)
{
  guint n_events = view->events != NULL ? g_strv_length (view->events) : 0;
  LabJoin shown = LAB_JOIN_ANY;

  self->view = view;
  self->is_showing = TRUE;
  for (guint i = 0; i < LAB_VIEW_MAX_EVENTS; i++)
    {
      show_row (&self->rows[i], i < n_events ? view->events[i] : NULL, experiment);
      gtk_widget_set_visible (self->rows[i].box, i <= n_events);
    }
  self->is_showing = FALSE;

  lab_choice_clear (self->join);
  for (LabJoin join = 0; join < LAB_N_JOINS; join++)
    {
      g_autofree char *name = lab_sets_dup_join_name (view, join);

      if (name != NULL && (join != LAB_JOIN_REGIONS || view->join == join))
        lab_choice_add (self->join, (int) join, name);
      shown = name != NULL && view->join == join ? join : shown;
    }
  if (n_events > 0)
    lab_choice_set (self->join, (int) shown);
  lab_choice_set (self->figure,
                  view->figure == LAB_FIGURE_THEORY ? LAB_FIGURE_THEORY : LAB_FIGURE_FITTING);
  gtk_widget_set_visible (GTK_WIDGET (self->join), n_events > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->figure), n_events > 0);
}

static void
on_edited (LabEventBar *self)
{
  g_autoptr (GStrvBuilder) events = g_strv_builder_new ();

  if (self->is_showing || self->view == NULL)
    return;
  for (guint i = 0; i < LAB_VIEW_MAX_EVENTS; i++)
    {
      g_autofree char *text = read_row (&self->rows[i]);

      if (text != NULL)
        g_strv_builder_add (events, text);
    }
  g_strfreev (self->view->events);
  self->view->events = g_strv_builder_end (events);
  if (self->view->events[0] == NULL)
    g_clear_pointer (&self->view->events, g_strfreev);
  g_signal_emit_by_name (self, "changed");
}

static void
on_sort (LabEventBar *self, LabChoice *sort)
{
  /* The regions that were marked are others now. */
  if (self->view->join == LAB_JOIN_REGIONS)
    self->view->join = LAB_JOIN_ANY;
  on_edited (self);
  for (const Row *row = self->rows; row < self->rows + LAB_VIEW_MAX_EVENTS; row++)
    if (row->sort == sort && gtk_widget_get_visible (GTK_WIDGET (row->terms[0])))
      lab_widget_focus (row->terms[0]);
}

static void
on_option (LabEventBar *self, LabChoice *choice)
{
  if (choice == self->join)
    self->view->join = lab_choice_get (choice);
  else
    self->view->figure = lab_choice_get (choice);
  g_signal_emit_by_name (self, "changed");
}

static LabChoice *
add_choice (LabEventBar *self, GtkWidget *parent, const char *label, GCallback on_chosen)
{
  LabChoice *choice = g_object_new (LAB_TYPE_CHOICE, "label", label, "compact", TRUE, NULL);

  g_signal_connect_swapped (choice, "chosen", on_chosen, self);
  gtk_widget_set_parent (GTK_WIDGET (choice), parent);
  return choice;
}

static Row
add_row (LabEventBar *self, guint index)
{
  const char letter[] = { (char) ('A' + index), '\0' };
  g_autofree char *name = g_strdup_printf (C_ ("name and value", "%s: %s"), _ ("Event"), letter);
  Row row = { gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4) };

  gtk_box_append (GTK_BOX (row.box),
                  g_object_new (GTK_TYPE_LABEL, "label", letter, "width-chars", 2, NULL));
  row.sort = add_choice (self, row.box, name, G_CALLBACK (on_sort));
  lab_choice_add (row.sort, NO_EVENT, _ ("No event"));
  lab_choice_set (row.sort, NO_EVENT);
  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *term = g_strdup_printf (C_ ("name and value", "%s: %s"), letter,
                                               i == 0 ? _ ("Value") : _ ("To"));

      row.terms[i] = g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, NULL);
      lab_widget_set_name (row.terms[i], term);
      lab_widget_pass_undo_on (GTK_WIDGET (row.terms[i]));
      g_signal_connect_swapped (row.terms[i], "changed", G_CALLBACK (on_edited), self);
      gtk_box_append (GTK_BOX (row.box), GTK_WIDGET (row.terms[i]));
    }
  gtk_widget_set_hexpand (GTK_WIDGET (row.sort), TRUE);
  gtk_box_append (GTK_BOX (self), row.box);
  return row;
}

static void
lab_event_bar_class_init (LabEventBarClass *klass)
{
  g_signal_new ("changed", LAB_TYPE_EVENT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
lab_event_bar_init (LabEventBar *self)
{
  GtkWidget *flow =
      g_object_new (LAB_TYPE_FLOW, "spacing", 0.4, "centered", TRUE, "hexpand", TRUE, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  for (guint i = 0; i < LAB_VIEW_MAX_EVENTS; i++)
    self->rows[i] = add_row (self, i);
  gtk_box_append (GTK_BOX (self), flow);
  self->join = add_choice (self, flow, _ ("Question"), G_CALLBACK (on_option));
  self->figure = add_choice (self, flow, _ ("Show"), G_CALLBACK (on_option));
  lab_choice_add (self->figure, LAB_FIGURE_FITTING, _ ("Frequency"));
  lab_choice_add (self->figure, LAB_FIGURE_THEORY, _ ("Theory"));
}
