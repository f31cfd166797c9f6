/* The scenes' painters, and which set-ups they fit. */

#include <string.h>

#include "report/lessons/step.h"
#include "support/lessons.h"
#include "ui/views/scenes/scene.h"

static guint scenes_seen;

/* Gives a hash of the picture, which must not be empty. */
static guint
paint (const LabShot *shot, gboolean is_dark)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 200, 160);
  LabPen pen = { cairo_create (surface), .palette = lab_palette_get (is_dark, FALSE) };
  guint hash = 0;

  pen.layout = pango_cairo_create_layout (pen.cr);
  lab_shot_paint (shot, &pen, (LabBox){ 0, 0, 200, 160 });
  g_assert_cmpstr (cairo_status_to_string (cairo_status (pen.cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  lab_pen_end (&pen);
  cairo_surface_flush (surface);
  for (int i = 0; i < 160 * cairo_image_surface_get_stride (surface); i++)
    hash = 31 * hash + cairo_image_surface_get_data (surface)[i];
  cairo_surface_destroy (surface);
  g_assert_cmpuint (hash, !=, 0);
  return hash;
}

/* Before any trial and after some, and on the way through the latest. */
static void
paint_moments (const LabStep *step)
{
  static const guint64 lengths[] = { 0, 1, 2, 1500 };
  g_autoptr (LabSource) source = lab_step_dup_source (step);
  guint pictures[G_N_ELEMENTS (lengths)];

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (LabRun) run = source != NULL ? lab_run_new (source, 1) : NULL;
      g_autoptr (LabShot) shot = NULL;

      if (run != NULL)
        lab_run_extend (run, lengths[i], 1, NULL);
      shot = lab_shot_new (step, run);
      g_assert_cmpint (lab_shot_get_scene (shot), ==, step->story.scene);
      g_free (lab_shot_dup_caption (shot));
      for (int half = 0; half <= 2; half++)
        {
          shot->done = half / 2.0;
          pictures[i] = paint (shot, half == 1);
        }
    }
  if (step->story.scene != LAB_SCENE_PLAIN && step->story.scene != LAB_SCENE_PIN)
    g_assert_cmpuint (pictures[0], !=, pictures[G_N_ELEMENTS (lengths) - 1]);
}

/* The editor offers each scene that fits, so all of those are painted. */
static void
paint_fitting (LabStep *step)
{
  g_autoptr (LabShot) shot = lab_shot_new_sample (step, TRUE);

  g_assert_true (lab_shot_fits (shot, step->story.scene));
  for (LabSceneId scene = 0; scene < LAB_N_SCENES; scene++)
    if (lab_shot_fits (shot, scene))
      {
        step->story.scene = scene;
        paint_moments (step);
      }
}

static void
check_activity (const char *id, guint number, LabStep *step)
{
  g_autoptr (LabLesson) lesson = lab_lesson_new (lab_step_copy (step));
  g_autoptr (LabLesson) handout = lab_lesson_dup_handout (lesson);
  g_autoptr (LabShot) shot = lab_shot_new_sample (lab_lesson_get_step (handout, 0), TRUE);

  g_assert_cmpint (lab_shot_get_scene (shot), ==, step->story.scene);
  scenes_seen |= 1U << step->story.scene;
  paint_fitting (step);
}

static void
test_activities (void)
{
  visit_activities (check_activity);
  g_assert_cmphex (scenes_seen, ==, (1U << LAB_N_SCENES) - 1);
}

/* At each scene's limits, and just past them. */
static void
test_limits (void)
{
  static const struct
  {
    gboolean fits;
    const char *keys;
  } cases[] = {
    { TRUE, "doors|bag=a:2,b:4" },
    { FALSE, "doors|bag=a:2,b:1" },
    { FALSE, "doors|bag=a:1,b:2|mystery=hidden" },
    { TRUE, "galton|bag=l,r|draws=24|record=count:l" },
    { FALSE, "galton|bag=l,r|draws=25|record=count:l" },
    { FALSE, "galton|bag=l:2,r|draws=5|record=count:l" },
    { FALSE, "pin|bag=a,b,c|target=a" },
    { TRUE, "pairs|bag=1..36|draws=36|record=count:36" },
    { FALSE, "pairs|bag=1..36|draws=37|record=count:36" },
    { TRUE, "roulette|bag=0..36|draws=12|record=count:0" },
    { FALSE, "roulette|bag=1..37|draws=12|record=count:1" },
    { TRUE, "lottery|bag=1..100|keep-out=true|draws=10|record=count:1,100" },
    { FALSE, "lottery|bag=1..49|draws=6|record=count:1" },
    { TRUE, "calendar|bag=1..365|draws=400|record=kinds" },
    { FALSE, "calendar|bag=1..366|draws=23|record=kinds" },
    { FALSE, "crowd|bag=a,b,c|draws=2" },
    { TRUE, "walk|bag=1,-1|draws=1|record=total" },
    { FALSE, "walk|bag=2,-1|draws=5|record=total" },
    { TRUE, "purse|bag=1,-1|until=total:-1:39|record=total" },
    { FALSE, "purse|bag=1,-1|until=total:-1:40|record=total" },
    { TRUE, "album|bag=1..100|draws=3|record=kinds" },
    { FALSE, "album|bag=1..101|draws=3|record=kinds" },
    { FALSE, "race|bag=1..6|draws=2|record=total" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *lines = g_strconcat ("[Step 1]|page=experiment|scene=", cases[i].keys, NULL);
      g_autoptr (LabLesson) lesson = make_lesson (lines);
      LabStep *step = lab_lesson_get_step (lesson, 0);
      g_autoptr (LabShot) shot = lab_shot_new_sample (step, TRUE);

      g_test_message ("%s", cases[i].keys);
      g_assert_cmpint (lab_shot_get_scene (shot), ==,
                       cases[i].fits ? step->story.scene : LAB_SCENE_PLAIN);
      paint (shot, FALSE);
      if (cases[i].fits)
        paint_fitting (step);
    }
}

static void
test_find_door (void)
{
  const LabBox box = { 0, 0, 1000, 320 };

  g_assert_cmpuint (lab_shot_find_door (box, 0), ==, 0);
  g_assert_cmpuint (lab_shot_find_door (box, 430), ==, 0);
  g_assert_cmpuint (lab_shot_find_door (box, 440), ==, 1);
  g_assert_cmpuint (lab_shot_find_door (box, 570), ==, 2);
  g_assert_cmpuint (lab_shot_find_door (box, 1000), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scenes/activities", test_activities);
  g_test_add_func ("/scenes/limits", test_limits);
  g_test_add_func ("/scenes/find-door", test_find_door);
  return g_test_run ();
}
