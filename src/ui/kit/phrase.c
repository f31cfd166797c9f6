#include "ui/kit/phrase.h"

#include "ui/kit/flow.h"
#include "ui/kit/widgets.h"

/* A slot is its index between two of these. */
#define MARK "\x1f"

struct _LabPhrase
{
  GtkWidget parent_instance;

  GtkWidget *flow;
  GPtrArray *slots;
  GPtrArray *words;
  char *sentence;
};

G_DEFINE_FINAL_TYPE (LabPhrase, lab_phrase, GTK_TYPE_WIDGET)

const char *
lab_phrase_add_slot (LabPhrase *self, GtkWidget *widget)
{
  g_autofree char *mark = g_strdup_printf (MARK "%u" MARK, self->slots->len);

  g_ptr_array_add (self->slots, widget);
  gtk_widget_set_parent (widget, self->flow);
  return g_intern_string (mark);
}

static void
add_words (LabPhrase *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      {
        GtkWidget *label = gtk_label_new (*word);

        lab_widget_set_css_class (label, "mark",
                                  word == words && g_unichar_ispunct (g_utf8_get_char (*word)));
        g_ptr_array_add (self->words, label);
        gtk_widget_set_parent (label, self->flow);
      }
}

void
lab_phrase_set (LabPhrase *self, const char *sentence)
{
  g_auto (GStrv) pieces = g_strsplit (sentence, MARK, -1);
  g_autoptr (GPtrArray) unused = g_ptr_array_copy (self->slots, NULL, NULL);

  if (g_strcmp0 (sentence, self->sentence) == 0)
    return;
  g_free (self->sentence);
  self->sentence = g_strdup (sentence);

  while (self->words->len > 0)
    gtk_widget_unparent (g_ptr_array_steal_index (self->words, 0));
  for (guint i = 0; pieces[i] != NULL; i++)
    if (i % 2 == 0)
      add_words (self, pieces[i]);
    else
      {
        GtkWidget *slot = self->slots->pdata[g_ascii_strtoull (pieces[i], NULL, 10)];

        gtk_widget_insert_before (slot, self->flow, NULL);
        gtk_widget_set_visible (slot, TRUE);
        g_ptr_array_remove (unused, slot);
      }
  for (guint i = 0; i < unused->len; i++)
    gtk_widget_set_visible (unused->pdata[i], FALSE);
}

static void
lab_phrase_dispose (GObject *object)
{
  LabPhrase *self = LAB_PHRASE (object);

  lab_widget_remove_children (self);
  g_clear_pointer (&self->slots, g_ptr_array_unref);
  g_clear_pointer (&self->words, g_ptr_array_unref);
  g_clear_pointer (&self->sentence, g_free);

  G_OBJECT_CLASS (lab_phrase_parent_class)->dispose (object);
}

static void
lab_phrase_class_init (LabPhraseClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lab_phrase_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "phrase");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
lab_phrase_init (LabPhrase *self)
{
  self->slots = g_ptr_array_new ();
  self->words = g_ptr_array_new ();
  self->flow = g_object_new (LAB_TYPE_FLOW, "spacing", 0.3, NULL);
  gtk_widget_set_parent (self->flow, GTK_WIDGET (self));
}
