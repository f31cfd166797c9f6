/* These words are data, not messages: a file can be in any language, whatever the app's is. They
 * include the headers of the app's own tables in each of its languages. */

#include "io/import/words-private.h"

#include <string.h>

#include "core/base/die.h"

#define MOST_HEADER_BYTES 120

/* Words that only mean something beside others */
enum
{
  PIPS = LAB_N_ROLES, /* "Pip count" is a face, despite its other word */
  NUMBER,             /* "Number of" heads counts */
  OF,
  N_LISTS
};

/* Max and Min are missing because people are called that. */
static const char *const headers[N_LISTS] = {
  [LAB_ROLE_DERIVED] =
      "percent percentage pct share proportion cumulative relative rel running highest lowest "
      "example mean "
      "average avg median mode minimum maximum stdev difference prozent anteil kumuliert "
      "durchschnitt mittelwert porcentaje relativa acumulada media promedio mediana pourcentage "
      "cumulé moyenne médiane média percentuale względna procent średnia процент доля "
      "относительная среднее медиана النسبة النسبي المتوسط الوسيط सापेक्ष माध्य 百分比 比例 频率 "
      "平均 中位数 相対",
  [LAB_ROLE_EXPECTED] =
      "expected predicted prediction estimate vorhersage prognose theoretical theory probability "
      "chance fraction erwartet erwartete theoretisch "
      "wahrscheinlichkeit bruch esperado esperada teórica probabilidad fracción attendu théorie "
      "théorique probabilité teoria atteso probabilità frazione probabilidade fração oczekiwane "
      "prawdopodobieństwo ułamek ожидаемая ожидается вероятность дробь المتوقع الاحتمال الكسر "
      "प्रत्याशित प्रायिकता भिन्न 理论 概率 分数形式 期望 理論 確率",
  [LAB_ROLE_COUNT] =
      "count counts quantity qty amount many quantidade actual experimental frequency freq tally "
      "times observed occurrences anzahl "
      "häufigkeit beobachtet "
      "frecuencia recuento veces cantidad conteo effectif effectifs fréquence fois frequenza "
      "frequência aantal liczebność ile количество частота التكرار تكرار العدد बारंबारता 次数 频数 "
      "度数 回数",
  [LAB_ROLE_TOTAL] =
      "total totals grand overall altogether subtotal sum sums summe gesamt insgesamt augensumme "
      "suma somme "
      "totale somma soma razem итого всего сумма المجموع योग 合计 总计 总和 和 点数和 合計",
  [LAB_ROLE_FACE] = "face faces side outcome augenzahl seite zahl cara issue faccia esito ścianka "
                    "грань грани исход الوجه وجه الناتج फलक परिणाम 点数 面 目 出目",
  [LAB_ROLE_RESULT] = "result results rolled score value ergebnis wert resultado valor résultat "
                      "valeur risultato valore wynik wartość результат значение النتيجة القيمة "
                      "नतीजा मान 结果 取值 結果 値",
  [LAB_ROLE_DIE] =
      "die dice sides set colour color würfel farbe dado dé couleur colore cor kostka kolor "
      "кубик цвет النرد نرد पासा 骰子 颜色 さいころ",
  [LAB_ROLE_ROLL] = "roll rolls throw throws toss tosses flip flips spin draw sided wurf würfe "
                    "ziehung tirada lanzamiento sorteo lancer tirage lancio estrazione lançamento "
                    "sorteio rzut losowanie бросок الرمية السحبة फेंक निकासी 投掷 回",
  [LAB_ROLE_INDEX] =
      "# № no nr num nº id index trial attempt row rownames round turn order type which used "
      "versuch runde nummer intento ensayo essai numéro prova ensaio próba номер "
      "попытка испытание رقم المحاولة अभिप्रयोग 序号 试验 試行",
  [LAB_ROLE_GROUP] =
      "group team pair pupil student table class session player name who pack packet bag age date "
      "day time timestamp note notes comment gruppe schüler klasse datum tag notiz grupo equipo "
      "alumno fecha groupe équipe élève nom classe gruppo nome aluno data grupa uczeń imię группа "
      "ученик имя дата المجموعة الاسم समूह नाम 小组 组 姓名 日期 备注 班 名前",
  [PIPS] = "augen augenanzahl pip pips dots spots oczka oczek",
  [NUMBER] = "number no nombre número numero",
  [OF] = "of de di",
};

/* Faces, then heads and tails, then colours */
static const char *const outcomes[] = {
  "one ones eins einser uno unos un один واحد 一",
  "two twos zwei zweier dos doses deux два اثنان 二",
  "three threes drei dreier tres treses trois три ثلاثة 三",
  "four fours vier vierer cuatro cuatros quatre четыре أربعة 四",
  "five fives fünf fünfer cinco cincos cinq пять خمسة 五",
  "six sixes sechs sechser seis seises шесть ستة 六",
  "seven sevens sieben siete sept семь سبعة 七",
  "eight eights acht ocho huit восемь ثمانية 八",
  "nine nines neun nueve neuf девять تسعة 九",
  "ten tens zehn diez dix десять عشرة 十",
  "eleven elevens elf once onze одиннадцать 十一",
  "twelve twelves zwölf doce douze двенадцать 十二",
  "h head heads kopf wappen cara pile testa orzeł 表 चित орёл орел صورة 正 正面",
  "t tail tails zahl cruz sello face coroa croce reszka 裏 पट решка كتابة 反 反面",
  ("red blue green yellow purple orange brown gray grey black white pink rot blau grün gelb lila "
   "braun schwarz weiß rojo azul verde amarillo negro blanco rouge bleu vert jaune noir blanc "
   "rosso blu giallo vermelho amarelo czerwony niebieski zielony żółty красный синий зелёный "
   "зеленый жёлтый желтый чёрный белый أحمر أزرق أخضر أصفر लाल नीला हरा पीला 红 蓝 绿 黄 红色 蓝色 "
   "绿色 黄色 赤 青 緑"),
};
#define N_FACES 12

/* The low bits of a meaning are the lists of headers that have the word. */
#define HAS(meaning, list) (((meaning) >> (list)) & 1)
#define GET_OUTCOME(meaning) ((meaning) >> N_LISTS)

struct LabLexicon
{
  GHashTable *meanings;
  GRegex *dice;
  GRegex *faces;
  GRegex *flips;
  GStringChunk *keys;
  LabWord **words; /* By the ids of cells */
  guint n_words;
};

/* Composing takes quadratic time on a long run of accents, which no word has. */
static char *
dup_key (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return strlen (folded) <= MOST_HEADER_BYTES ? g_utf8_normalize (folded, -1, G_NORMALIZE_NFC)
                                              : g_steal_pointer (&folded);
}

static guint
get_meaning (const LabLexicon *lexicon, const char *key)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (lexicon->meanings, key));
}

static void
learn (LabLexicon *lexicon, const char *list, guint meaning)
{
  g_auto (GStrv) words = g_strsplit (list, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      char *key = dup_key (*word);

      g_hash_table_insert (lexicon->meanings, key,
                           GUINT_TO_POINTER (meaning | get_meaning (lexicon, key)));
    }
}

LabLexicon *
lab_lexicon_new (const LabGrid *grid)
{
  LabLexicon *lexicon = g_new (LabLexicon, 1);

  *lexicon = (LabLexicon){
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    g_regex_new (
        "(?:(?<![\\w.])(\\d*)[dw]|\\((?=1-\\d+\\))1-)(\\d+)(?!\\.\\d)( *[-+*] *\\d|[!<>]|[a-z])?",
        0, 0, NULL),
    g_regex_new ("^(\\d+)(?:['’]?s|er):?$", 0, 0, NULL),
    g_regex_new ("^([ht]{2,}|[kz]{2,}|[wz]{2,}|[pf]{3,}|[cx]{3,}|[ор]{3,}|[正反]{2,})$", 0, 0,
                 NULL),
    g_string_chunk_new (1024),
    g_new0 (LabWord *, grid->cells->len),
    grid->cells->len,
  };
  for (guint i = 1; i < N_LISTS; i++)
    learn (lexicon, headers[i], 1U << i);
  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    learn (lexicon, outcomes[i], (i + 1) << N_LISTS);
  return lexicon;
}

void
lab_lexicon_free (LabLexicon *lexicon)
{
  for (guint i = 0; i < lexicon->n_words; i++)
    g_free (lexicon->words[i]);
  g_free (lexicon->words);
  g_hash_table_unref (lexicon->meanings);
  g_regex_unref (lexicon->dice);
  g_regex_unref (lexicon->faces);
  g_regex_unref (lexicon->flips);
  g_string_chunk_free (lexicon->keys);
  g_free (lexicon);
}

/* What all the words of a text come to. */
typedef struct
{
  guint lists;
  guint outcome;
  guint n_words;
  guint n_plain;  /* In no list of headers */
  guint n_others; /* Besides outcomes, and those that say that they are counted */
  guint64 number;
} Phrase;

static void
add_word (const LabLexicon *lexicon, Phrase *phrase, const char *start, const char *end)
{
  g_autofree char *word = g_strndup (start, end - start);
  guint meaning = get_meaning (lexicon, word);
  gboolean is_unspaced = meaning == 0 && g_unichar_iswide (g_utf8_get_char (start));

  /* Chinese and Japanese have no spaces, so any two letters may be a word. */
  for (const char *at = start; is_unspaced && g_utf8_next_char (at) < end;
       at = g_utf8_next_char (at))
    {
      g_autofree char *pair = g_utf8_substring (at, 0, 2);

      meaning |= get_meaning (lexicon, pair) % (1U << N_LISTS);
    }
  phrase->lists |= meaning % (1U << N_LISTS);
  phrase->n_words++;
  phrase->n_plain += meaning % (1U << N_LISTS) == 0;
  if (GET_OUTCOME (meaning) != 0 && phrase->outcome == 0)
    phrase->outcome = GET_OUTCOME (meaning);
  else if (*start != '#' && !HAS (meaning, LAB_ROLE_COUNT) && !HAS (meaning, NUMBER)
           && !HAS (meaning, OF))
    phrase->n_others++;
}

static gboolean
is_letter (const char *at)
{
  gunichar c = g_utf8_get_char (at);

  return g_unichar_isalpha (c) || g_unichar_ismark (c);
}

static Phrase
read_phrase (const LabLexicon *lexicon, const char *key)
{
  Phrase phrase = { 0 };

  for (const char *at = key, *end; *at != '\0'; at = end)
    {
      end = g_utf8_next_char (at);
      while (is_letter (at) && is_letter (end))
        end = g_utf8_next_char (end);
      if (g_ascii_isdigit (*at))
        phrase.number = g_ascii_strtoull (at, (char **) &end, 10);
      else if (is_letter (at) || *at == '#' || g_str_has_prefix (at, "№"))
        add_word (lexicon, &phrase, at, end);
    }
  return phrase;
}

static LabRole
find_role (const char *key, Phrase phrase, gboolean has_digit)
{
  guint lists = phrase.lists;
  LabRole role = LAB_ROLE_DERIVED;

  if (HAS (lists, NUMBER) && HAS (lists, OF) && !HAS (lists, LAB_ROLE_DIE))
    lists |= 1U << LAB_ROLE_COUNT;
  if (HAS (lists, PIPS) && !HAS (lists, LAB_ROLE_TOTAL))
    return LAB_ROLE_FACE;
  /* "Expected percent" is theory, and "Experimental probability" is not. But d% is a die. */
  if (HAS (lists, LAB_ROLE_EXPECTED))
    return strstr (key, "experiment") == NULL
                   && (!HAS (lists, LAB_ROLE_DERIVED) || strstr (key, "percent") != NULL)
               ? LAB_ROLE_EXPECTED
               : LAB_ROLE_DERIVED;
  if (strchr (key, '%') != NULL && !g_str_equal (key, "d%"))
    return LAB_ROLE_DERIVED;

  while (role < LAB_N_ROLES && !HAS (lists, role))
    role++;
  /* "On its side" heads no faces, and "Class 7 and its coins" no groups. */
  if ((role == LAB_ROLE_FACE && phrase.n_plain >= 1)
      || (role >= LAB_ROLE_INDEX && phrase.n_plain >= 2))
    return LAB_ROLE_NONE;
  /* "Roll no." numbers the throws. "Die ID" tells dice apart, and "Red die" is one of them. */
  if (role == LAB_ROLE_ROLL && HAS (lists, LAB_ROLE_INDEX))
    return LAB_ROLE_INDEX;
  if (role == LAB_ROLE_DIE && (has_digit || phrase.n_plain > 0 || HAS (lists, LAB_ROLE_ROLL)))
    return LAB_ROLE_RESULT;
  return role < LAB_N_ROLES ? role : LAB_ROLE_NONE;
}

static guint64
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return digits != NULL ? g_ascii_strtoull (digits, NULL, 10) : 0;
}

static void
read_numbers (const LabLexicon *lexicon, LabWord *word, Phrase phrase)
{
  g_autoptr (GMatchInfo) die = NULL;

  if (phrase.number <= LAB_DIE_MAX_SIDES
      && ((word->role == LAB_ROLE_FACE && phrase.n_words == 1)
          || g_regex_match (lexicon->faces, word->key, 0, NULL)))
    {
      word->kind = LAB_WORD_FACE;
      word->number = phrase.number;
    }
  if (g_regex_match (lexicon->dice, word->key, 0, &die)
      && fetch_number (die, 2) <= LAB_DIE_MAX_SIDES)
    {
      word->die_sides = fetch_number (die, 2);
      word->is_plain_die = fetch_number (die, 1) <= 1 && g_match_info_get_match_count (die) == 3;
    }
}

LabWord
lab_lexicon_read (LabLexicon *lexicon, const char *text)
{
  g_autofree char *key = dup_key (text);
  LabWord word = { text, g_string_chunk_insert_const (lexicon->keys, key),
                   .has_digit = strpbrk (key, "0123456789") != NULL };
  Phrase phrase = read_phrase (lexicon, strlen (key) <= MOST_HEADER_BYTES ? key : "");

  word.role = find_role (key, phrase, word.has_digit);
  word.is_vague = phrase.n_plain > 0;
  word.is_number_of = HAS (phrase.lists, OF) && word.role == LAB_ROLE_COUNT;
  if (word.has_digit && phrase.n_words + (strchr (key, '(') != NULL) > 0)
    read_numbers (lexicon, &word, phrase);
  else if (phrase.outcome != 0 && phrase.n_others == 0)
    {
      word.kind = phrase.outcome <= N_FACES       ? LAB_WORD_FACE
                  : phrase.outcome <= N_FACES + 2 ? LAB_WORD_COIN
                                                  : LAB_WORD_COLOR;
      word.number = phrase.outcome - (word.kind == LAB_WORD_FACE ? 0 : N_FACES);
    }
  else if (g_regex_match (lexicon->flips, key, 0, NULL))
    word.kind = LAB_WORD_FLIPS;
  return word;
}

const LabWord *
lab_lexicon_look_up (LabLexicon *lexicon, LabGridCell cell)
{
  static const LabWord none = { 0 };

  if (cell.kind != LAB_GRID_WORDS)
    return &none;
  if (lexicon->words[cell.id] == NULL)
    {
      lexicon->words[cell.id] = g_new (LabWord, 1);
      *lexicon->words[cell.id] = lab_lexicon_read (lexicon, cell.text);
    }
  return lexicon->words[cell.id];
}
