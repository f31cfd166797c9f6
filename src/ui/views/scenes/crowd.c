/* The latest thousand trials as people. Each trial has two draws of two kinds: the first gives a
 * person's colour and arms, and the second whether they are filled in. */
#include "report/experiment/words.h"
#include "ui/views/scenes/scene-private.h"

#define N_ACROSS 50
#define N_PEOPLE 1000

static gboolean
fits (const LabShot *shot)
{
  return shot->experiment != NULL && lab_experiment_has_two_draws (shot->experiment)
         && lab_experiment_get_kinds (shot->experiment, 0)->length == 2
         && lab_experiment_get_kinds (shot->experiment, 1)->length == 2;
}

/* A person's sort is twice the first draw plus the second. */
static void
prepare (LabShot *shot)
{
  for (guint64 index = shot->number - MIN (shot->number, N_PEOPLE); index < shot->number; index++)
    {
      g_autoptr (LabTrial) trial = lab_experiment_run_dup_trial (shot->run, index);
      guint8 sort = 2 * trial->draws[0] + trial->draws[1];

      g_byte_array_append (shot->notes, &sort, 1);
    }
}

static void
trace_person (const LabPen *pen, guint sort, double x, double y, double size)
{
  lab_pen_trace_oval (pen, x, y - 0.45 * size, 0.24 * size, 0.24 * size);
  cairo_rectangle (pen->cr, x - 0.25 * size, y - 0.15 * size, 0.5 * size, 0.8 * size);
  if (sort < 2)
    cairo_rectangle (pen->cr, x - 0.5 * size, y - 0.05 * size, size, 0.3 * size);
}

static void
trace_place (const LabPen *pen, guint sort, guint place)
{
  const double size = (double) LAB_STAGE_WIDTH / N_ACROSS;
  guint line = place / N_ACROSS;

  trace_person (pen, sort, (place % N_ACROSS + 0.5) * size, (line + 0.5) * 1.6 * size, size);
}

static void
paint_sort (const LabPen *pen, guint sort)
{
  LabColor ink =
      sort < 2 ? lab_color_mix (0xe01b24, pen->palette->text, 0.1) : lab_pen_get_blue (pen);

  lab_pen_paint (
      pen, sort % 2 == 0 ? ink : lab_color_mix (pen->palette->paper, ink, sort < 2 ? 0.45 : 0.22));
}

static void
draw_key (const LabShot *shot, const LabPen *pen, guint sort, guint count)
{
  g_autofree char *draws =
      lab_words_dup_trial (shot->experiment, &(LabTrial){ 2, (guint16[]){ sort / 2, sort % 2 } });
  g_autofree char *text =
      g_strdup_printf (C_ ("name and value", "%s: %s"), draws, lab_format_count (count).text);
  double x = sort % 2 == 0 ? 0 : LAB_STAGE_WIDTH / 2.0;
  double y = sort < 2 ? 277 : 305;

  trace_person (pen, sort, x + 10, y, 16);
  paint_sort (pen, sort);
  lab_pen_label (pen, text, (LabBox){ x + 22, y - 9, LAB_STAGE_WIDTH / 2.0 - 28, 18 },
                 pen->palette->text);
}

/* They stand in the order of their sorts, so that each can be seen as a share of the crowd. */
static void
paint (const LabShot *shot, const LabPen *pen)
{
  static const guint order[] = { 0, 2, 1, 3 };

  guint counts[4] = { 0 };
  guint place = 0;

  for (guint i = 0; i < shot->notes->len; i++)
    counts[shot->notes->data[i]]++;
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      for (guint end = place + counts[order[i]]; place < end; place++)
        if (place < (1 - lab_shot_get_rest (shot)) * shot->notes->len)
          trace_place (pen, order[i], place);
      paint_sort (pen, order[i]);
      draw_key (shot, pen, order[i], counts[order[i]]);
    }
  for (; place < N_PEOPLE; place++)
    trace_place (pen, 3, place);
  lab_pen_paint (pen, pen->palette->rule);
}

static char *
dup_caption (const LabShot *shot)
{
  return shot->number > N_PEOPLE ? g_strdup_printf (_ ("These are the latest %s people."),
                                                    lab_format_count (N_PEOPLE).text)
                                 : g_strdup ("");
}

static const char *
count (gulong n)
{
  return ngettext ("%s person", "%s people", n);
}

const LabScene lab_crowd_scene = { paint, N_ ("Crowd"), fits,   N_ ("One Person"),
                                   count, dup_caption,  prepare };
