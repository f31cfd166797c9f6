#include "core/odds/lanes-private.h"

#include <string.h>

#define MOST_WORK 400
#define MOST_KEPT 16

typedef struct
{
  guint64 seed;
  guint64 first;
  LabPath path;
  guint n_words; /* That each roll has taken */
  guint32 *is_rejected;
  guint32 blocks[4 * LAB_LANES]; /* The latest of each roll */
} Lanes;

gboolean
lab_lanes_suit (const LabNode *root)
{
  const LabTerm *term = &root->term;
  gboolean suits = root->is_plain && root->work <= MOST_WORK && term->faces.below == NULL
                   && term->reroll.compare == LAB_COMPARE_NEVER
                   && term->explode.compare == LAB_COMPARE_NEVER
                   && (term->keep == LAB_KEEP_ALL || lab_term_count_kept (term) <= MOST_KEPT);

  for (guint i = 0; i < root->n_children; i++)
    suits &= lab_lanes_suit (root->children[i]);
  return suits;
}

/* The sides are below 2^16, so the product's high half can be made from 32-bit halves. */
static inline void
throw_die (const guint32 *restrict words, guint32 sides, gint32 lowest, gint32 *restrict faces,
           guint32 *restrict is_rejected)
{
  guint32 threshold = -sides % sides;

  for (gsize lane = 0; lane < LAB_LANES; lane++)
    {
      guint32 word = words[4 * lane];

      faces[lane] =
          lowest + (gint32) (((word >> 16) * sides + ((word & 0xffff) * sides >> 16)) >> 16);
      is_rejected[lane] |= word * sides < threshold;
    }
}

static inline void
add_scores (const LabTerm *term, const gint32 *restrict faces, gint32 sign, gint32 *restrict sums)
{
  LabFaces successes = lab_faces_select (
      term->faces.span, (LabCondition){ term->success.compare, MAX (term->success.number, -2) });

  if (term->success.compare == LAB_COMPARE_NEVER)
    for (gsize lane = 0; lane < LAB_LANES; lane++)
      sums[lane] += sign * faces[lane];
  else
    for (gsize lane = 0; lane < LAB_LANES; lane++)
      sums[lane] +=
          (sign * faces[lane] >= successes.first) & (sign * faces[lane] <= successes.last);
}

/* Leaves the higher of each pair in best, and the other in faces. */
static inline void
sift (gint32 *restrict best, gint32 *restrict faces)
{
  for (gsize lane = 0; lane < LAB_LANES; lane++)
    {
      gint32 lower = MIN (best[lane], faces[lane]);

      best[lane] = MAX (best[lane], faces[lane]);
      faces[lane] = lower;
    }
}

static void
roll_term (Lanes *lanes, const LabTerm *term, gint64 *totals)
{
  guint n_kept = lab_term_count_kept (term);
  gint32 sign = lab_term_keeps_highest (term) || n_kept == term->count ? 1 : -1;
  gint32 best[MOST_KEPT][LAB_LANES];
  gint32 faces[LAB_LANES];
  gint32 sums[LAB_LANES] = { 0 };

  for (guint die = 0; die < term->count; die++, lanes->n_words++)
    {
      if (lanes->n_words % 4 == 0)
        lab_words_draw_blocks (lanes->seed, lanes->first, LAB_LANES, lanes->n_words / 4,
                               LAB_USE_EXPRESSION, lanes->path, lanes->blocks);
      throw_die (lanes->blocks + lanes->n_words % 4, lab_faces_count (term->faces.span),
                 term->faces.span.first, faces, lanes->is_rejected);
      if (n_kept == term->count)
        {
          add_scores (term, faces, 1, sums);
          continue;
        }
      for (gsize lane = 0; lane < LAB_LANES; lane++)
        faces[lane] *= sign;
      for (guint rank = 0; rank < MIN (die, n_kept); rank++)
        sift (best[rank], faces);
      if (die < n_kept)
        memcpy (best[die], faces, sizeof faces);
    }
  for (guint rank = 0; rank < n_kept && n_kept < term->count; rank++)
    add_scores (term, best[rank], sign, sums);
  for (gsize lane = 0; lane < LAB_LANES; lane++)
    totals[lane] = sums[lane];
}

LAB_FOR_AVX2 static void
roll_term_with_avx2 (Lanes *lanes, const LabTerm *term, gint64 *totals)
{
  roll_term (lanes, term, totals);
}

static void
roll_node (Lanes *lanes, const LabNode *node, gint64 *totals)
{
  if (node->kind == LAB_NODE_TERM)
    (lanes->path == LAB_PATH_AVX2 ? roll_term_with_avx2 : roll_term) (lanes, &node->term, totals);
  else if (node->kind == LAB_NODE_NUMBER)
    for (gsize lane = 0; lane < LAB_LANES; lane++)
      totals[lane] = node->number;
  else
    {
      const LabOperator *op = lab_operator_get (node->operator_id);
      gint64 rights[LAB_LANES] = { 0 };

      roll_node (lanes, node->children[0], totals);
      for (guint step = 0; step < lab_node_count_steps (node); step++)
        {
          if (lab_node_get_operand (node, step) != NULL)
            roll_node (lanes, lab_node_get_operand (node, step), rights);
          for (gsize lane = 0; lane < LAB_LANES; lane++)
            op->apply (totals[lane], rights[lane], &totals[lane]);
        }
    }
}

void
lab_lanes_roll (const LabNode *root, guint64 seed, guint64 first, gint64 totals[LAB_LANES],
                guint32 is_rejected[LAB_LANES])
{
  Lanes lanes = { seed, first, lab_words_best_path (), 0, is_rejected };

  memset (is_rejected, 0, LAB_LANES * sizeof *is_rejected);
  roll_node (&lanes, root, totals);
}
