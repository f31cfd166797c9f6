/* A word is a row of rolls, written in base `outcomes`. Instead of counting each roll, this cuts
 * the word into a few groups and counts how often each whole group occurs. The groups are taken
 * apart once, at the end. */

#include "core/trials/counter-private.h"

enum
{
  MAX_GROUPS = 5,
  BLOCK_CHUNKS = 256,
  MARKS_PER_PACK = 64 / LAB_N_EVENTS,
  /* The most entries of a group's table. A pair also looks up marks, so it gets fewer. */
  DIE_TABLE_SIZE = 10000,
  PAIR_TABLE_SIZE = 4096,
};

typedef struct
{
  guint n_rolls;
  guint size;   /* How many different groups there are */
  guint offset; /* Where its entries start; groups of one length share them */
} Group;

struct LabCounter
{
  LabStream stream;
  LabPath path;
  guint n_dice;
  guint outcomes;
  guint rolls_per_word;
  guint n_groups;
  Group groups[MAX_GROUPS];
  guint n_entries;
  guint32 *marks; /* For a pair, the events of each entry */
};

static void
plan_groups (LabCounter *counter)
{
  guint limit = counter->n_dice == 2 ? PAIR_TABLE_SIZE : DIE_TABLE_SIZE;
  guint longest = 1;
  guint left = counter->rolls_per_word;

  for (guint size = counter->outcomes; size * counter->outcomes <= limit; size *= counter->outcomes)
    longest++;
  counter->n_groups = (left + longest - 1) / longest;
  g_assert (counter->n_groups <= MAX_GROUPS);

  for (guint i = 0; i < counter->n_groups; i++)
    {
      Group *group = &counter->groups[i];

      group->n_rolls = left / (counter->n_groups - i);
      left -= group->n_rolls;
      if (i > 0 && group->n_rolls == group[-1].n_rolls)
        {
          *group = group[-1];
          continue;
        }
      group->size = 1;
      for (guint roll = 0; roll < group->n_rolls; roll++)
        group->size *= counter->outcomes;
      group->offset = counter->n_entries;
      counter->n_entries += group->size;
    }
}

static gboolean
owns_entries (const LabCounter *counter, guint i)
{
  return i == 0 || counter->groups[i].offset != counter->groups[i - 1].offset;
}

static void
fill_marks (LabCounter *counter, const Group *group)
{
  guint sides = counter->stream.sides;

  for (guint entry = 0; entry < group->size; entry++)
    for (guint roll = 0, rest = entry; roll < group->n_rolls; roll++, rest /= counter->outcomes)
      {
        guint mark = lab_event_mark (sides, 1 + rest / sides % sides, 1 + rest % sides);

        counter->marks[group->offset + entry] |= mark << (LAB_N_EVENTS * roll);
      }
}

LabCounter *
lab_counter_new (const LabStream *stream, guint n_dice, LabPath path)
{
  LabCounter *counter = g_new0 (LabCounter, 1);

  counter->stream = *stream;
  counter->path = path;
  counter->n_dice = n_dice;
  counter->outcomes = n_dice == 2 ? stream->sides * stream->sides : stream->sides;
  counter->rolls_per_word = stream->per_word / n_dice;
  plan_groups (counter);

  if (n_dice == 2)
    {
      counter->marks = g_new0 (guint32, counter->n_entries);
      for (guint i = 0; i < counter->n_groups; i++)
        if (owns_entries (counter, i))
          fill_marks (counter, &counter->groups[i]);
    }
  return counter;
}

void
lab_counter_free (LabCounter *counter)
{
  g_free (counter->marks);
  g_free (counter);
}

guint64
lab_counter_get_block_size (const LabCounter *counter)
{
  return (guint64) counter->rolls_per_word * LAB_WORDS_CHUNK * BLOCK_CHUNKS;
}

/* The two inner loops. They are inlined once for each number of groups, so that the compiler
 * unrolls them and keeps the groups in registers. */

G_ALWAYS_INLINE static inline void
count_die_words (const Group *restrict groups, guint n_groups, const guint32 *words,
                 guint32 *restrict entries)
{
#pragma GCC unroll 4
  for (guint i = 0; i < LAB_WORDS_CHUNK; i++)
    {
      guint32 word = words[i];

      for (guint g = 0; g < n_groups; g++)
        (entries + groups[g].offset)[lab_stream_take (&word, groups[g].size)]++;
    }
}

G_ALWAYS_INLINE static inline void
count_pair_words (const LabCounter *restrict counter, guint n_groups, const guint32 *words,
                  guint32 *restrict entries, LabStreaks *streaks)
{
  const Group *groups = counter->groups;
  const guint32 *marks = counter->marks;
  guint words_per_pack = MARKS_PER_PACK / counter->rolls_per_word;
  guint64 packs[LAB_WORDS_CHUNK];
  gsize n_packs = 0;

  for (const guint32 *end = words + LAB_WORDS_CHUNK; words < end;)
    {
      guint64 pack = 0;

      for (guint i = 0; i < words_per_pack; i++)
        {
          guint32 word = *words++;

          for (guint g = 0; g < n_groups; g++)
            {
              guint entry = groups[g].offset + lab_stream_take (&word, groups[g].size);

              entries[entry]++;
              pack = pack << (LAB_N_EVENTS * groups[g].n_rolls) | marks[entry];
            }
        }
      packs[n_packs++] = pack;
    }
  lab_streaks_append_marks (streaks, packs, n_packs, words_per_pack * counter->rolls_per_word);
}

G_ALWAYS_INLINE static inline void
count_words (const LabCounter *counter, guint n_groups, const guint32 *words, guint32 *entries,
             LabStreaks *streaks)
{
  if (counter->n_dice == 2)
    count_pair_words (counter, n_groups, words, entries, streaks);
  else
    count_die_words (counter->groups, n_groups, words, entries);
}

static void
count_chunk (const LabCounter *counter, guint64 chunk, guint32 *entries, LabStreaks *streaks)
{
  guint32 words[LAB_WORDS_CHUNK];

  lab_words_draw (&counter->stream, counter->path, chunk, words);
  switch (counter->n_groups)
    {
    case 2:
      count_words (counter, 2, words, entries, streaks);
      break;
    case 3:
      count_words (counter, 3, words, entries, streaks);
      break;
    case 4:
      count_words (counter, 4, words, entries, streaks);
      break;
    default:
      count_words (counter, counter->n_groups, words, entries, streaks);
    }
}

/* Adds the rolls of each group to the counts: the last roll of all groups, then the one before. */
static void
take_groups_apart (const Group *group, guint outcomes, guint32 *entries, guint64 *counts)
{
  for (gsize size = group->size; size > 1; size /= outcomes)
    for (gsize front = 0; front < size / outcomes; front++)
      {
        guint32 sum = 0;

        for (gsize last = 0; last < outcomes; last++)
          {
            counts[last] += entries[front * outcomes + last];
            sum += entries[front * outcomes + last];
          }
        entries[front] = sum;
      }
}

static void
count_chunks (const LabCounter *counter, guint64 first, guint64 end, guint64 *counts,
              LabStreaks *streaks)
{
  g_autofree guint32 *entries = g_new0 (guint32, counter->n_entries);

  for (guint64 chunk = first; chunk < end; chunk++)
    count_chunk (counter, chunk, entries, streaks);

  for (guint i = 0; i < counter->n_groups; i++)
    if (owns_entries (counter, i))
      take_groups_apart (&counter->groups[i], counter->outcomes,
                         entries + counter->groups[i].offset, counts);
}

/* For the rolls that fill no whole chunk. */
static void
count_singly (const LabCounter *counter, guint64 first, guint64 end, guint64 *counts,
              LabStreaks *streaks)
{
  enum
  {
    BATCH = 256
  };
  guint sides = counter->stream.sides;
  guint faces[2 * BATCH];
  guint64 marks[BATCH];

  for (; first < end; first += BATCH)
    {
      gsize n_rolls = MIN (end - first, BATCH);

      lab_stream_read (&counter->stream, first * counter->n_dice, n_rolls * counter->n_dice, faces);
      if (counter->n_dice == 1)
        {
          for (gsize i = 0; i < n_rolls; i++)
            counts[faces[i] - 1]++;
          continue;
        }
      for (gsize i = 0; i < n_rolls; i++)
        {
          counts[(faces[2 * i] - 1) * sides + faces[2 * i + 1] - 1]++;
          marks[i] = lab_event_mark (sides, faces[2 * i], faces[2 * i + 1]);
        }
      lab_streaks_append_marks (streaks, marks, n_rolls, 1);
    }
}

void
lab_counter_count (const LabCounter *tables, guint64 seed, guint64 first, guint64 end,
                   guint64 *counts, LabStreaks *streaks)
{
  LabCounter seeded = *tables;
  const LabCounter *counter = &seeded;
  guint64 chunk_rolls = (guint64) counter->rolls_per_word * LAB_WORDS_CHUNK;
  guint64 first_chunk = (first + chunk_rolls - 1) / chunk_rolls;
  guint64 end_chunk = end / chunk_rolls;

  seeded.stream.seed = seed;
  if (first_chunk >= end_chunk)
    {
      count_singly (counter, first, end, counts, streaks);
      return;
    }
  count_singly (counter, first, first_chunk * chunk_rolls, counts, streaks);
  count_chunks (counter, first_chunk, end_chunk, counts, streaks);
  count_singly (counter, end_chunk * chunk_rolls, end, counts, streaks);
}
