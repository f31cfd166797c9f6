#include "setup/view.h"

#include <string.h>

static const char *const scales[] = { "frequency", "relative-frequency", NULL };
static const char *const pair_events[LAB_N_EVENTS + 1] = {
  [LAB_EVENT_DOUBLES] = "doubles",
  [LAB_EVENT_BOXCARS] = "boxcars",
  [LAB_EVENT_SNAKE_EYES] = "snake-eyes",
  [LAB_EVENT_SEVENS] = "sevens",
};
static const char *const columns[] = { "second-draw", "record", NULL };
static const char *const forms[] = { "typed", "fractions", "decimals", "percentages", NULL };
static const char *const joins[LAB_N_JOINS + 1] = { "any",       "all",       "none",
                                                    "a-given-b", "b-given-a", "regions" };
static const char *const figures[] = { "fitting", "record", "frequency", "theory", NULL };
static const char *const events[LAB_N_CROSS_EVENTS + 1] = {
  "a-and-b", "a-or-b", "a", "b", "not-a", "not-b", "a-given-b", "b-given-a", "neither", "regions"
};

LabStepView
lab_step_view_make (const LabSetupKind *kind)
{
  return (LabStepView){ kind->charts[0], .lit = { 7 }, .level = LAB_USUAL_LEVEL, .repeats = 1 };
}

LabStepView
lab_step_view_copy (const LabStepView *view)
{
  LabStepView copy = *view;

  copy.tree_marks = g_strdup (view->tree_marks);
  copy.tree_nodes = g_strdup (view->tree_nodes);
  copy.events = g_strdupv (view->events);
  copy.guesses = g_strdupv (view->guesses);
  return copy;
}

void
lab_step_view_clear (LabStepView *view)
{
  view->marks = (LabCrossMarks){ 0 };
  view->crosses_record = FALSE;
  g_clear_pointer (&view->tree_marks, g_free);
  g_clear_pointer (&view->tree_nodes, g_free);
  g_clear_pointer (&view->guesses, g_strfreev);
  g_clear_pointer (&view->events, g_strfreev);
  view->join = LAB_JOIN_ANY;
  view->joined_regions = 0;
}

gboolean
lab_step_view_has_same_events (const LabStepView *a, const LabStepView *b)
{
  return a->lit.total == b->lit.total && a->lit.event == b->lit.event
         && a->marks.lines == b->marks.lines && a->marks.places == b->marks.places
         && a->crosses_record == b->crosses_record && a->marks.event == b->marks.event
         && a->marks.regions == b->marks.regions && g_strcmp0 (a->tree_marks, b->tree_marks) == 0
         && lab_lists_are_same (a->events, b->events) && a->join == b->join
         && a->joined_regions == b->joined_regions;
}

/* Gives the index of a kind's pair, or of the end. */
static guint
find_guess (const LabStepView *view, const char *kind)
{
  guint i = 0;

  while (view->guesses != NULL && view->guesses[i] != NULL && !g_str_equal (view->guesses[i], kind))
    i += 2;
  return i;
}

void
lab_step_view_set_guess (LabStepView *view, const char *kind, const char *guess)
{
  guint i = find_guess (view, kind);

  if (lab_pairs_find (view->guesses, kind) == NULL)
    {
      view->guesses = g_renew (char *, view->guesses, i + 3);
      view->guesses[i] = g_strdup (kind);
      view->guesses[i + 1] = view->guesses[i + 2] = NULL;
    }
  lab_setup_set_text (&view->guesses[i + 1], guess);
}

void
lab_step_view_encode (const LabStepView *view, LabKeys *keys)
{
  lab_keys_write_text (keys, "chart", view->chart, "");
  lab_keys_write_text (keys, "scale", scales[view->shows_shares], scales[FALSE]);
  if (view->lit.total == 0)
    lab_keys_write_text (keys, "lit-event", pair_events[view->lit.event], "");
  else
    lab_keys_write_number (keys, "lit-total", view->lit.total, 7);
  lab_keys_write_text (keys, "normal-curve", lab_keys_truths[view->shows_curve], "false");
  lab_keys_write_number (keys, "out-of", view->out_of, 0);
  lab_keys_write_text (keys, "form", forms[view->form], forms[0]);
  lab_keys_write_number (keys, "marks-a", view->marks.lines, 0);
  lab_keys_write_number (keys, "marks-b", view->marks.places, 0);
  lab_keys_write_text (keys, "columns", columns[view->crosses_record],
                       columns[view->marks.places != 0]);
  lab_keys_write_text (keys, "cells", figures[view->figure], figures[0]);
  lab_keys_write_text (keys, "event", events[view->marks.event], events[0]);
  lab_keys_write_number (keys, "regions", view->marks.regions, 0);
  lab_keys_write_text (keys, "tree-marks", view->tree_marks, "");
  lab_keys_write_text (keys, "tree-nodes", view->tree_nodes, "");
  lab_keys_write_list (keys, "events", view->events);
  lab_keys_write_text (keys, "join", joins[view->join], joins[0]);
  lab_keys_write_number (keys, "joined-regions", view->joined_regions, 0);
  lab_keys_write_number (keys, "level", view->level, LAB_USUAL_LEVEL);
  lab_keys_write_list (keys, "guesses", view->guesses);
  lab_keys_write_number (keys, "repeat", view->repeats, 1);
}

static guint
read_number (LabKeys *keys, const char *key, guint least, guint most, guint fallback)
{
  guint64 number = fallback;

  if (lab_keys_read_unsigned (keys, key, &number) && (number < least || number > most))
    keys->bad_key = key;
  return number;
}

static void
read_paths (LabKeys *keys, const char *key, char **text)
{
  if (lab_keys_read_text (keys, key, text) && (*text)[strspn (*text, "0123456789.: ")] != '\0')
    keys->bad_key = key;
}

void
lab_step_view_decode (LabStepView *view, const LabSetupKind *kind, LabKeys *keys)
{
  guint lit = lab_keys_read_choice (keys, "lit-event", pair_events, LAB_N_EVENTS);

  view->chart = kind->charts[lab_keys_read_choice (keys, "chart", kind->charts, 0)];
  view->shows_shares = lab_keys_read_choice (keys, "scale", scales, FALSE) != 0;
  view->lit.total = read_number (keys, "lit-total", 2, G_MAXINT, lit < LAB_N_EVENTS ? 0 : 7);
  view->lit.event = lit % LAB_N_EVENTS;
  view->shows_curve = lab_keys_read_truth (keys, "normal-curve");
  view->out_of = read_number (keys, "out-of", 1, LAB_STEP_MAX_OUT_OF, 0);
  view->form = lab_keys_read_choice (keys, "form", forms, 0);
  view->marks.lines = read_number (keys, "marks-a", 0, G_MAXUINT16, 0);
  view->marks.places = read_number (keys, "marks-b", 0, G_MAXUINT16, 0);
  /* Marks that do not say what they are of are of the record. */
  view->crosses_record =
      lab_keys_read_choice (keys, "columns", columns, view->marks.places != 0) != 0;
  view->figure = lab_keys_read_choice (keys, "cells", figures, 0);
  view->marks.event = lab_keys_read_choice (keys, "event", events, 0);
  view->marks.regions = read_number (keys, "regions", 0, 15, 0);
  read_paths (keys, "tree-marks", &view->tree_marks);
  read_paths (keys, "tree-nodes", &view->tree_nodes);
  lab_keys_read_pairs (keys, "guesses", &view->guesses);
  if (lab_keys_read_list (keys, "events", &view->events)
      && g_strv_length (view->events) > LAB_VIEW_MAX_EVENTS)
    keys->bad_key = "events";
  view->join = lab_keys_read_choice (keys, "join", joins, 0);
  view->joined_regions = read_number (keys, "joined-regions", 0, G_MAXUINT8, 0);
  view->level = read_number (keys, "level", 1, 99, LAB_USUAL_LEVEL);
  view->repeats = read_number (keys, "repeat", 1, LAB_STEP_MAX_REPEATS, 1);
}
