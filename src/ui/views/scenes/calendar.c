/* Birthdays on a calendar of 365 days. Those that are shared stand out. */
#include "ui/views/scenes/scene-private.h"

#define N_DAYS 365
#define LEFT 46

static gboolean
fits (const LabShot *shot)
{
  return lab_shot_has_range (shot, 1, N_DAYS, LAB_MEASURE_KINDS)
         || lab_shot_has_range (shot, 1, N_DAYS, LAB_MEASURE_MOST)
         || lab_shot_has_range (shot, 1, N_DAYS, LAB_MEASURE_DRAWS);
}

/* Of a year that is no leap year. Days count from 0. */
static GDate
make_date (guint day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, 1, G_DATE_JANUARY, 2001);
  g_date_add_days (&date, day);
  return date;
}

static char *
format_date (guint day, const char *format)
{
  GDate date = make_date (day);
  g_autoptr (GDateTime) time =
      g_date_time_new_utc (2001, g_date_get_month (&date), g_date_get_day (&date), 0, 0, 0);

  return g_date_time_format (time, format);
}

static void
count_days (const LabShot *shot, gsize n_draws, guint *counts)
{
  for (gsize i = 0; i < n_draws; i++)
    counts[shot->trial->draws[i]]++;
}

static void
paint (const LabShot *shot, const LabPen *pen)
{
  const double width = (LAB_STAGE_WIDTH - LEFT - 6) / 31.0;
  const double height = LAB_STAGE_HEIGHT / 12.0;
  guint counts[N_DAYS] = { 0 };

  count_days (shot, lab_shot_count_shown (shot), counts);
  /* The days come first, so that no ring lies under one. */
  for (guint i = 0; i < 2 * N_DAYS; i++)
    {
      guint day = i % N_DAYS;
      GDate date = make_date (day);
      double x = LEFT + (g_date_get_day (&date) - 0.5) * width;
      double y = (g_date_get_month (&date) - 0.5) * height;
      g_autofree char *month =
          i < N_DAYS && g_date_get_day (&date) == 1 ? format_date (day, "%Ob") : NULL;

      if (month != NULL)
        lab_pen_label (pen, month, (LabBox){ 0, y - 8, LEFT - 6, 16 }, pen->palette->faint_text);
      if (i < N_DAYS)
        {
          cairo_rectangle (pen->cr, x - width / 2 + 0.8, y - height / 2 + 2, width - 1.6,
                           height - 4);
          lab_pen_paint (pen, counts[day] > 0
                                  ? lab_pen_get_blue (pen)
                                  : lab_color_mix (pen->palette->paper, pen->palette->text, 0.1));
        }
      else if (counts[day] > 1)
        {
          lab_pen_trace_oval (pen, x, y, 12, 12);
          lab_pen_fill (pen, pen->palette->inks[LAB_INK_SECOND], 2);
          lab_pen_label (pen, lab_format_plain (counts[day]).text,
                         (LabBox){ x - 10, y - 10, 20, 20 }, pen->palette->paper);
        }
    }
}

static char *
dup_caption (const LabShot *shot)
{
  g_autoptr (GString) dates = g_string_new (NULL);
  guint counts[N_DAYS] = { 0 };
  guint n_shared = 0;

  if (shot->trial == NULL)
    return g_strdup ("");
  count_days (shot, shot->trial->length, counts);
  for (guint day = 0; day < N_DAYS; day++)
    if (counts[day] > 1 && n_shared++ < 4)
      {
        /* Translators: A day and its month, as strftime() takes them. %-d is the day, and %B the
         * month's name. */
        /* xgettext:no-c-format */
        g_autofree char *date = n_shared < 4 ? format_date (day, _ ("%-d %B")) : g_strdup ("…");

        lab_format_append_item (dates, date);
      }
  /* Translators: %s is a list of dates. */
  return n_shared > 0 ? g_strdup_printf (_ ("Shared: %s"), dates->str)
                      : g_strdup (_ ("No birthday is shared."));
}

static const char *
count (gulong n)
{
  /* Translators: Groups of people, whose birthdays are compared. */
  return ngettext ("%s group", "%s groups", n);
}

const LabScene lab_calendar_scene = { paint, N_ ("Calendar"), fits, N_ ("New Group"),
                                      count, dup_caption };
