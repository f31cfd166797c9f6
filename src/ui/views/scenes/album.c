/* An album with a place for each kind. It fills as they come, and counts the spare ones. */
#include "report/experiment/words.h"
#include "ui/views/scenes/scene-private.h"

#define MOST_PLACES 100

static gboolean
fits (const LabShot *shot)
{
  return (lab_shot_has_even_bag (shot, 0, LAB_MEASURE_DRAWS)
          || lab_shot_has_even_bag (shot, 0, LAB_MEASURE_KINDS))
         && shot->experiment->kinds.length <= MOST_PLACES;
}

static void
draw_place (const LabPen *pen, const char *name, LabColor color, guint count, LabBox box)
{
  g_autofree char *times = g_strconcat ("×", lab_format_plain (count).text, NULL);
  LabColor ink = count > 0 ? lab_color_for_text_on (color) : 0x9a9996;

  lab_pen_trace_box (pen, box, 0.1 * box.width);
  lab_pen_fill (pen, count > 0 ? color : 0xfaf6ec, 1);
  lab_pen_label (pen, name,
                 (LabBox){ box.x + 2, box.y + 0.1 * box.height, box.width - 4, 0.52 * box.height },
                 ink);
  if (count > 1)
    lab_pen_label (
        pen, times,
        (LabBox){ box.x + 2, box.y + 0.62 * box.height, box.width - 4, 0.3 * box.height }, ink);
}

static void
paint (const LabShot *shot, const LabPen *pen)
{
  const LabKinds *kinds = &shot->experiment->kinds;
  guint n_across = (guint) ceil (sqrt (1.2 * kinds->length));
  guint n_lines = (kinds->length + n_across - 1) / n_across;
  double width = (LAB_STAGE_WIDTH - 36.0) / n_across;
  double height = (LAB_STAGE_HEIGHT - 36.0) / n_lines;
  guint counts[MOST_PLACES] = { 0 };

  for (gsize i = 0; i < lab_shot_count_shown (shot); i++)
    counts[shot->trial->draws[i]]++;
  lab_pen_trace_box (pen, (LabBox){ 1, 1, LAB_STAGE_WIDTH - 2, LAB_STAGE_HEIGHT - 2 }, 12);
  lab_pen_fill (pen, 0x865e3c, 1);
  lab_pen_trace_box (pen, (LabBox){ 10, 10, LAB_STAGE_WIDTH - 20, LAB_STAGE_HEIGHT - 20 }, 5);
  lab_pen_paint (pen, 0xf1ebe0);
  for (guint kind = 0; kind < kinds->length; kind++)
    {
      g_autofree char *name = lab_words_dup_kind (kinds->names[kind]);
      guint line = kind / n_across;

      draw_place (pen, name, lab_tokens_get_rgb (kind % 6), counts[kind],
                  (LabBox){ 18 + (kind % n_across + 0.07) * width, 18 + (line + 0.07) * height,
                            0.86 * width, 0.86 * height });
    }
}

static const char *
count (gulong n)
{
  /* Translators: Albums of stickers. */
  return ngettext ("%s album", "%s albums", n);
}

const LabScene lab_album_scene = { paint, N_ ("Sticker album"), fits, N_ ("Fill an Album"), count };
