#include "setup/story.h"

static const char *const scenes[LAB_N_SCENES + 1] = { "plain", "doors",    "galton",  "pin",
                                                      "pairs", "roulette", "lottery", "calendar",
                                                      "crowd", "walk",     "purse",   "race",
                                                      "album" };
static const char *const predictions[] = { "number", "percentage", "choice", "nothing", NULL };

LabStory
lab_story_copy (const LabStory *story)
{
  return (LabStory){ story->scene,
                     story->predict,
                     g_strdupv (story->choices),
                     g_strdup (story->axis),
                     g_strdup (story->counted),
                     g_strdupv (story->bars),
                     g_strdup (story->sentence),
                     g_strdupv (story->marks) };
}

void
lab_story_clear (LabStory *story)
{
  g_strfreev (story->choices);
  g_free (story->axis);
  g_free (story->counted);
  g_strfreev (story->bars);
  g_free (story->sentence);
  g_strfreev (story->marks);
  *story = (LabStory){ 0 };
}

void
lab_story_encode (const LabStory *story, LabKeys *keys)
{
  lab_keys_write_text (keys, "scene", scenes[story->scene], scenes[0]);
  lab_keys_write_text (keys, "predict", predictions[story->predict],
                       predictions[story->choices != NULL ? LAB_PREDICT_CHOICE : 0]);
  lab_keys_write_list (keys, "choices", story->choices);
  lab_keys_write_text (keys, "axis", story->axis, "");
  lab_keys_write_text (keys, "counted", story->counted, "");
  lab_keys_write_list (keys, "bars", story->bars);
  lab_keys_write_text (keys, "sentence", story->sentence, "");
  lab_keys_write_list (keys, "answer-marks", story->marks);
}

static void
read_text (LabKeys *keys, const char *key, char **text)
{
  if (lab_keys_read_text (keys, key, text) && **text == '\0')
    g_clear_pointer (text, g_free);
}

static void
read_list (LabKeys *keys, const char *key, GStrv *list, guint fewest, guint most)
{
  if (!lab_keys_read_list (keys, key, list))
    return;
  for (GStrv text = *list; *text != NULL; text++)
    g_strstrip (*text);
  if (**list == NULL)
    g_clear_pointer (list, g_strfreev);
  else if (g_strv_length (*list) < fewest || g_strv_length (*list) > most)
    keys->bad_key = key;
}

void
lab_story_decode (LabStory *story, LabKeys *keys)
{
  story->scene = lab_keys_read_choice (keys, "scene", scenes, LAB_SCENE_PLAIN);
  read_list (keys, "choices", &story->choices, 1, LAB_STORY_MAX_CHOICES);
  story->predict = lab_keys_read_choice (keys, "predict", predictions,
                                         story->choices != NULL ? LAB_PREDICT_CHOICE : 0);
  read_text (keys, "axis", &story->axis);
  read_text (keys, "counted", &story->counted);
  read_list (keys, "bars", &story->bars, 2, 2);
  read_text (keys, "sentence", &story->sentence);
  read_list (keys, "answer-marks", &story->marks, 1, G_MAXUINT);
}
