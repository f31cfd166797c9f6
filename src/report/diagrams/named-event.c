#include "report/diagrams/named-event.h"

#include <glib/gi18n.h>

#include "core/exact/big.h"
#include "report/experiment/tokens.h"
#include "report/experiment/words.h"
#include "setup/experiment/spec.h"

typedef gboolean (*Test) (const LabNamedEvent *event, LabValue value, const char *name);

typedef struct
{
  const char *word;
  const char *name;
  Test test;
  guint n_terms;
  const char *full_name; /* With its terms */
  const char *signs;     /* For cards: the suits or the ranks that it holds */
} Sort;

static const Sort *get_sort (const LabNamedEvent *event);

static gboolean
is_even (const LabNamedEvent *event, LabValue value, const char *name)
{
  return value.divisor == 1 && value.number % 2 == 0;
}

static gboolean
is_odd (const LabNamedEvent *event, LabValue value, const char *name)
{
  return value.divisor == 1 && value.number % 2 != 0;
}

/* GMP's test makes no mistake below 2^64. */
static gboolean
is_prime (const LabNamedEvent *event, LabValue value, const char *name)
{
  return value.divisor == 1 && value.number > 1
         && mpz_probab_prime_p (LAB_BIG (value.number), 25) > 0;
}

static gboolean
is_square (const LabNamedEvent *event, LabValue value, const char *name)
{
  return value.divisor == 1 && mpz_perfect_square_p (LAB_BIG (value.number));
}

static gboolean
divides (LabValue factor, LabValue multiple)
{
  return factor.divisor % multiple.divisor == 0
         && (factor.number != 0 ? multiple.number % factor.number : multiple.number) == 0;
}

static gboolean
is_multiple (const LabNamedEvent *event, LabValue value, const char *name)
{
  return divides (event->numbers[0], value);
}

static gboolean
is_factor (const LabNamedEvent *event, LabValue value, const char *name)
{
  return value.divisor == 1 && value.number > 0 && divides (value, event->numbers[0]);
}

static gboolean
is_at_least (const LabNamedEvent *event, LabValue value, const char *name)
{
  return lab_value_compare (value, event->numbers[0]) >= 0;
}

static gboolean
is_at_most (const LabNamedEvent *event, LabValue value, const char *name)
{
  return lab_value_compare (value, event->numbers[0]) <= 0;
}

static gboolean
is_between (const LabNamedEvent *event, LabValue value, const char *name)
{
  return lab_value_compare (value, event->numbers[0]) * lab_value_compare (value, event->numbers[1])
         <= 0;
}

/* Results in order may be typed with spaces after their commas, and names in any letter case. */
static char *
dup_key (const char *name)
{
  g_auto (GStrv) names = lab_spec_list_names (name);
  g_autofree char *list = g_strjoinv (",", names);

  return g_utf8_casefold (list, -1);
}

static gboolean
names_value (const char *term, LabValue value, const char *name)
{
  LabValue number;
  g_autofree char *key = NULL;
  g_autofree char *other = NULL;

  if (lab_value_is_number (value))
    return lab_spec_read_value (term, &number) && lab_value_equal (number, value);
  key = dup_key (term);
  other = dup_key (name);
  return g_str_equal (key, other);
}

static gboolean
is_listed (const LabNamedEvent *event, LabValue value, const char *name)
{
  for (char **term = event->terms; *term != NULL; term++)
    if (names_value (*term, value, name))
      return TRUE;
  return FALSE;
}

static gboolean
has_sign (const LabNamedEvent *event, LabValue value, const char *name)
{
  for (; *name != '\0'; name = g_utf8_next_char (name))
    if (g_utf8_strchr (get_sort (event)->signs, -1, g_utf8_get_char (name)) != NULL)
      return TRUE;
  return FALSE;
}

static const Sort sorts[] = {
  { "even", N_ ("Even"), is_even },
  { "odd", N_ ("Odd"), is_odd },
  { "prime", N_ ("Prime"), is_prime },
  { "square", N_ ("Square number"), is_square },
  { "multiple", N_ ("Multiple of"), is_multiple, 1, N_ ("Multiple of %s") },
  /* Translators: A number that divides another, as 3 does 12. */
  { "factor", N_ ("Factor of"), is_factor, 1, N_ ("Factor of %s") },
  { "at-least", N_ ("At least"), is_at_least, 1, N_ ("At least %s") },
  { "at-most", N_ ("At most"), is_at_most, 1, N_ ("At most %s") },
  { "between", N_ ("Between"), is_between, 2, N_ ("%s to %s") },
  { "hearts", N_ ("Hearts"), has_sign, .signs = "♥" },
  { "clubs", N_ ("Clubs"), has_sign, .signs = "♣" },
  { "diamonds", N_ ("Diamonds"), has_sign, .signs = "♦" },
  { "spades", N_ ("Spades"), has_sign, .signs = "♠" },
  { "red", N_ ("Red"), has_sign, .signs = "♥♦" },
  { "black", N_ ("Black"), has_sign, .signs = "♣♠" },
  { "ace", N_ ("Ace"), has_sign, .signs = "A" },
  { "king", N_ ("King"), has_sign, .signs = "K" },
  { "queen", N_ ("Queen"), has_sign, .signs = "Q" },
  { "jack", N_ ("Jack"), has_sign, .signs = "J" },
  /* Translators: A jack, a queen or a king. */
  { "picture", N_ ("Picture card"), has_sign, .signs = "JQK" },
  { "one-of", N_ ("One of"), is_listed, G_MAXUINT },
};

static const Sort *
get_sort (const LabNamedEvent *event)
{
  return &sorts[event->sort];
}

guint
lab_event_sorts_count (void)
{
  return G_N_ELEMENTS (sorts);
}

const char *
lab_event_sort_get_name (LabEventSort sort)
{
  return _ (sorts[sort].name);
}

guint
lab_event_sort_count_terms (LabEventSort sort)
{
  return sorts[sort].n_terms;
}

static gboolean
gives_a_card (const LabExperiment *experiment)
{
  for (guint kind = 0; kind < experiment->kinds.length; kind++)
    if (lab_tokens_find_card_suit (experiment->kinds.names[kind]) == LAB_SUIT_NONE)
      return FALSE;
  return experiment->measure->gives == LAB_GIVES_KIND
         || (experiment->measure->gives == LAB_GIVES_ORDER && experiment->n_draws == 1);
}

gboolean
lab_event_sort_fits (LabEventSort sort, const LabExperiment *experiment)
{
  return sorts[sort].signs != NULL
             ? gives_a_card (experiment)
             : sorts[sort].n_terms == G_MAXUINT || lab_experiment_has_numbers (experiment);
}

LabNamedEvent
lab_named_event_read (const char *text, const LabExperiment *experiment)
{
  g_auto (GStrv) pieces = lab_spec_split (text, ':', 0);
  guint n_terms = g_strv_length (pieces) - 1;
  LabNamedEvent event = { .terms = g_new0 (char *, n_terms + 1) };

  for (guint i = 0; i < n_terms; i++)
    event.terms[i] = lab_spec_unescape (pieces[i + 1]);
  for (LabEventSort sort = 0; sort < G_N_ELEMENTS (sorts); sort++)
    if (g_str_equal (sorts[sort].word, pieces[0]))
      {
        event.sort = sort;
        event.is_whole =
            lab_event_sort_fits (sort, experiment)
            && (sorts[sort].n_terms == G_MAXUINT ? n_terms > 0 : n_terms == sorts[sort].n_terms);
      }
  for (guint i = 0; event.is_whole && i < n_terms && get_sort (&event)->n_terms != G_MAXUINT; i++)
    event.is_whole = lab_spec_read_value (event.terms[i], &event.numbers[i]);
  return event;
}

void
lab_named_event_clear (LabNamedEvent *event)
{
  g_clear_pointer (&event->terms, g_strfreev);
}

char *
lab_named_event_dup_text (LabEventSort sort, GStrv terms)
{
  GString *text = g_string_new (sorts[sort].word);

  for (guint i = 0; i < sorts[sort].n_terms && terms[i] != NULL; i++)
    {
      g_autofree char *piece = lab_spec_escape (terms[i]);

      g_string_append_printf (text, ":%s", piece);
    }
  return g_string_free (text, FALSE);
}

char *
lab_named_event_dup_name (const LabNamedEvent *event)
{
  const Sort *sort = get_sort (event);
  g_autofree char *list = g_strjoinv ("; ", event->terms);
  g_autofree char *start = lab_format_quotable (list);

  if (sort->n_terms == G_MAXUINT)
    return event->terms[1] != NULL ? g_strconcat ("{", start, "}", NULL) : g_steal_pointer (&start);
  if (sort->n_terms == 0)
    return g_strdup (_ (sort->name));
  return g_strdup_printf (_ (sort->full_name), lab_format_value (event->numbers[0]).text,
                          lab_format_value (event->numbers[sort->n_terms - 1]).text);
}

gboolean
lab_named_event_holds (const LabNamedEvent *event, LabValue value, const char *name)
{
  return get_sort (event)->test (event, value, name);
}

const char *
lab_named_event_find_stranger (const LabNamedEvent *event, const LabValue *values, GStrv names)
{
  for (char **term = event->terms; get_sort (event)->n_terms == G_MAXUINT && *term != NULL; term++)
    {
      guint row = 0;

      while (names[row] != NULL && !names_value (*term, values[row], names[row]))
        row++;
      if (names[row] == NULL)
        return *term;
    }
  return NULL;
}
