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
  { "a:=d20; a+a", N_ ("A name is rolled once, and can be used many times") },
  { "p:=5d10; p cs=1", N_ ("A name holds its dice, to keep or count them later") },
  { "if(d6>4, 8, 2)", N_ ("The second value if the first is not 0, and else the third") },
  { "ceil(d6/2)", N_ ("Divide and round up. Also floor and round") },
  { "abs(d8-d8)", N_ ("The size, without the sign") },
  { "d{0:4,1..3,d6}",
    N_ ("A die with these faces. :4 is four copies, and a face may be an expression") },
  { "{d6,d8,d12}kh2", N_ ("A pool of mixed dice") },
  { "(d4)d6", N_ ("A rolled number of dice") },
  { "matches(5d6)", N_ ("The largest set of equal dice. Also straight and kinds") },
  { "draw(5,{1..52})", N_ ("Five items, none put back") },
  { "n:=1..9; (n)d6", N_ ("A table and a chart over each value of n") },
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
