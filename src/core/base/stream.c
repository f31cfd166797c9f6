#include "core/base/stream.h"

#include "core/base/philox.h"

#define WORD_VALUES (G_GUINT64_CONSTANT (1) << 32)

/* A redraw costs about as much as twenty words, so past this share of redraws it is quicker to
 * take one die fewer from each word. */
#define MOST_REJECTED (WORD_VALUES / 32)

LabStream
lab_stream_make (guint64 seed, LabUse use, guint sides)
{
  LabStream stream = { .seed = seed, .tag = (sides << 8) | use, .sides = sides };
  guint step = use == LAB_USE_PAIR ? 2 : 1;
  guint64 base = step == 2 ? (guint64) sides * sides : sides;
  guint dice = step;

  g_assert (sides >= 2 && base <= MOST_REJECTED);

  for (guint64 outcomes = base; outcomes <= WORD_VALUES; outcomes *= base, dice += step)
    if (WORD_VALUES % outcomes <= MOST_REJECTED)
      {
        stream.per_word = dice;
        stream.outcomes = (guint32) outcomes;
        stream.threshold = (guint32) (WORD_VALUES % outcomes);
      }

  return stream;
}

static guint32
draw_word (const LabStream *stream, guint64 index, guint32 first_attempt)
{
  for (guint32 attempt = first_attempt;; attempt++)
    {
      guint32 words[4];

      lab_philox (stream->seed, index / 4, attempt, stream->tag, words);
      if (lab_stream_accepts (stream, words[index % 4]))
        return words[index % 4];
    }
}

guint32
lab_stream_redraw (const LabStream *stream, guint64 index)
{
  return draw_word (stream, index, 1);
}

void
lab_stream_read (const LabStream *stream, guint64 first, gsize n_faces, guint *faces)
{
  guint skip = first % stream->per_word;
  gsize done = 0;

  for (guint64 index = first / stream->per_word; done < n_faces; index++)
    {
      guint32 word = draw_word (stream, index, 0);

      for (guint i = 0; i < stream->per_word && done < n_faces; i++)
        {
          guint face = 1 + lab_stream_take (&word, stream->sides);

          if (i >= skip)
            faces[done++] = face;
        }
      skip = 0;
    }
}
