#include "core/base/die.h"
#include "core/base/philox.h"
#include "core/base/words.h"

/* Known answers of Random123 1.14. */
static void
test_philox (void)
{
  static const guint32 cases[][10] = {
    { 0, 0, 0, 0, 0, 0, 0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8 },
    { ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, 0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd },
    { 0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344, 0xa4093822, 0x299f31d0, 0xd16cfe09,
      0x94fdcceb, 0x5001e420, 0x24126ea1 },
    { 1, 0, 0, 0, 42, 0, 0xfcdb2127, 0x53ba6cfd, 0x838f5a6e, 0x744e06fb },
    { 0, 1, 2, 3, 4, 5, 0xc427af5d, 0xe75eea3a, 0x47c2b122, 0x5ffb03c7 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const guint32 *c = cases[i];
      guint32 words[4];

      lab_philox (c[4] | (guint64) c[5] << 32, c[0] | (guint64) c[1] << 32, c[2], c[3], words);
      g_assert_cmpmem (words, sizeof words, c + 6, sizeof words);
    }
}

/* The words that give one outcome lie side by side, so counting the accepted ones among them shows
 * that the outcome has exactly its share. */
static void
assert_exact_share (const LabStream *stream, guint64 n_outcomes, guint64 outcome)
{
  guint64 accepted = 0;

  for (guint64 word = ((outcome << 32) + n_outcomes - 1) / n_outcomes;
       word * n_outcomes >> 32 == outcome; word++)
    {
      guint32 rest = word;
      guint64 digits = 0;

      for (guint i = 0; i < stream->per_word; i++)
        digits = digits * stream->sides + lab_stream_take (&rest, stream->sides);
      g_assert_cmpuint (digits, ==, outcome);
      accepted += lab_stream_accepts (stream, word);
    }
  g_assert_cmpuint (accepted, ==, (G_GUINT64_CONSTANT (1) << 32) / n_outcomes);
}

static void
test_uniform (void)
{
  for (guint sides = 2; sides <= 1000; sides++)
    for (LabUse use = LAB_USE_DIE; use <= (sides <= 100 ? LAB_USE_PAIR : LAB_USE_DIE); use++)
      {
        LabStream stream = lab_stream_make (1, use, sides);
        guint64 n_outcomes = 1;

        for (guint i = 0; i < stream.per_word; i++)
          n_outcomes *= sides;
        assert_exact_share (&stream, n_outcomes, 0);
        assert_exact_share (&stream, n_outcomes, n_outcomes - 1);
        for (int i = 0; i < 4; i++)
          assert_exact_share (&stream, n_outcomes, (guint32) g_test_rand_int () % n_outcomes);
      }
}

/* These are released, and must never change. They come from a program that was written from
 * docs/methods.md alone. */
static void
test_released_rolls (void)
{
  static const struct
  {
    guint64 seed;
    LabUse use;
    guint sides;
    guint64 first;
    guint faces[12];
  } cases[] = {
    { 42, LAB_USE_DIE, 6, 0, { 6, 6, 4, 1, 3, 4, 1, 4, 2, 4, 2, 5 } },
    { 7, LAB_USE_DIE, 6, 4330, { 2, 1, 5, 2, 4, 2, 2, 5, 1, 2, 5, 6 } }, /* A redrawn word */
    { 0, LAB_USE_DIE, 2, 26, { 1, 1, 1, 2, 2, 1, 2, 1, 1, 1, 1, 1 } },
    { G_MAXUINT64, LAB_USE_DIE, 20, 100000000000, { 5, 18, 11, 10, 10, 19, 3, 19, 10, 12, 19, 7 } },
    { 482913,
      LAB_USE_DIE,
      1000,
      999999999988,
      { 692, 234, 167, 400, 96, 626, 263, 619, 604, 325, 951, 53 } },
    { 42, LAB_USE_PAIR, 6, 0, { 2, 4, 3, 1, 6, 3, 3, 2, 6, 3, 3, 5 } },
    { 1, LAB_USE_PAIR, 100, 1999999999988, { 91, 78, 28, 48, 65, 78, 49, 52, 93, 59, 63, 43 } },

  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LabStream stream = lab_stream_make (cases[i].seed, cases[i].use, cases[i].sides);
      guint faces[12];

      lab_stream_read (&stream, cases[i].first, 12, faces);
      g_assert_cmpmem (faces, sizeof faces, cases[i].faces, sizeof faces);
    }
}

static void
test_released_dice_per_word (void)
{
  guint64 sum = 0;

  for (guint sides = 2; sides <= 1000; sides++)
    sum += (guint64) sides
           * (lab_stream_make (0, LAB_USE_DIE, sides).per_word
              + (sides <= 100 ? lab_stream_make (0, LAB_USE_PAIR, sides).per_word : 0));
  g_assert_cmpuint (sum, ==, 1292182);
}

static void
test_paths_agree (void)
{
  /* The last chunk straddles the point where the block number needs a second word. */
  static const guint64 chunks[] = { 0, 7, (G_GUINT64_CONSTANT (4) << 32) / LAB_WORDS_CHUNK };

  if (lab_path_find_best () == LAB_PATH_PORTABLE)
    {
      g_test_skip ("This processor has only the portable path");
      return;
    }
  for (guint sides = 2; sides <= 1000; sides++)
    for (gsize i = 0; i < G_N_ELEMENTS (chunks); i++)
      {
        LabStream stream = lab_stream_make (G_MAXUINT64 / sides, LAB_USE_DIE, sides);
        guint32 portable[LAB_WORDS_CHUNK];
        guint32 best[LAB_WORDS_CHUNK];

        lab_words_draw (&stream, LAB_PATH_PORTABLE, chunks[i], portable);
        for (LabPath path = LAB_PATH_PORTABLE + 1; path <= lab_path_find_best (); path++)
          {
            lab_words_draw (&stream, path, chunks[i], best);
            g_assert_cmpmem (portable, sizeof portable, best, sizeof best);
          }
      }
}

static void
test_die (void)
{
  g_autoptr (LabDie) big = lab_die_new (20, 5, LAB_USE_DIE);
  guint seen = 0;

  for (int sides = -3; sides < 4; sides++)
    {
      g_autoptr (LabDie) die = lab_die_new (sides, 1, LAB_USE_DIE);

      g_assert_cmpuint (lab_die_get_sides (die), ==, sides < 2 ? 6 : sides);
    }

  for (guint64 seed = 0; seed < 200; seed++)
    {
      g_autoptr (LabDie) die = lab_die_new (6, seed, LAB_USE_DIE);
      guint face = lab_die_roll (big);
      g_autofree char *text = lab_die_to_string (big);

      seen |= 1U << lab_die_get_value (die);
      g_assert_cmpuint (lab_die_get_value (big), ==, face);
      g_assert_cmpuint (g_ascii_strtoull (text, NULL, 10), ==, face);
      g_assert_cmpint (lab_die_equal (die, big), ==, lab_die_get_value (die) == face);
    }
  g_assert_cmphex (seen, ==, 0x7e);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stream/philox", test_philox);
  g_test_add_func ("/stream/uniform", test_uniform);
  g_test_add_func ("/stream/released-rolls", test_released_rolls);
  g_test_add_func ("/stream/released-dice-per-word", test_released_dice_per_word);
  g_test_add_func ("/stream/paths-agree", test_paths_agree);
  g_test_add_func ("/stream/die", test_die);
  return g_test_run ();
}
