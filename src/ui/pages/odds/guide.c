#include "ui/pages/odds/guide-private.h"

#include <glib/gi18n.h>

static const struct
{
  const char *example;
  const char *meaning;
} lines[] = {
  { "3d6+2", N_ ("Three six-sided dice, plus 2. Also -, *, / and brackets") },
  { "4d6kh3", N_ ("Keep the highest 3. kl keeps the lowest; dh and dl drop") },
  { "2d6r1", N_ ("Reroll ones. ro rerolls only once") },
  { "3d6!", N_ ("The top face brings an extra die. !! adds it to the same die") },
  { "5d10cs>=8", N_ ("Count the dice that show 8 or more") },
  { "d20+5>=15", N_ ("The chance that the comparison is true") },
  { "max(d8,d6)", N_ ("The higher of two rolls. min takes the lower") },
  { "d%, 4dF", N_ ("A die from 1 to 100, and Fudge dice") },
};

struct _LabGuide
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (LabGuide, lab_guide, GTK_TYPE_GRID)

static void
lab_guide_class_init (LabGuideClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "guide");
}

static void
lab_guide_init (LabGuide *self)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (lines); i++)
    {
      GtkWidget *example = g_object_new (GTK_TYPE_LABEL, "label", lines[i].example, "halign",
                                         GTK_ALIGN_START, "yalign", 0.0, NULL);
      GtkWidget *meaning =
          g_object_new (GTK_TYPE_LABEL, "label", _ (lines[i].meaning), "xalign", 0.0, "hexpand",
                        TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

      gtk_widget_add_css_class (example, "notation");
      gtk_grid_attach (GTK_GRID (self), example, 0, i, 1, 1);
      gtk_grid_attach (GTK_GRID (self), meaning, 1, i, 1, 1);
    }
}
