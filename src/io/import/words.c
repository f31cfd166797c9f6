/* These words are data, not messages: a file can be in any language, whatever the app's is. */

#include "io/import/words-private.h"

#include <string.h>

#include "core/base/die.h"
#include "core/odds/expression.h"

static const char *const words[] = {
  [LAB_HEADER_FACE] = " face faces side augenzahl seite cara faccia грань грани الوجه وجه 点数 面 ",
  [LAB_HEADER_COUNT] =
      " count counts frequency freq tally times observed occurrences anzahl häufigkeit frecuencia "
      "recuento veces cantidad conteo effectif effectifs fréquence frequenza frequência aantal "
      "количество частота التكرار تكرار العدد 次数 频数 ",
  [LAB_HEADER_INDEX] = " # № no nr n° nº index trial attempt row round turn versuch intento essai "
                       "номер попытка رقم 序号 ",
  [LAB_HEADER_RESULT] = " result results outcome die dice rolled score ergebnis würfel resultado "
                        "dado résultat dé risultato результат кубик النتيجة 结果 ",
  [LAB_HEADER_ROLL] =
      " roll throw toss sided wurf tirada lanzamiento lancer lancio бросок الرمية 投掷 ",
};

/* "Anzahl Augen" and "Pip count" are faces, despite their other word. */
static const char pip_words[] = " augen augenanzahl pip pips dots ";

static const char derived_words[] =
    " percent percentage pct share proportion probability expected cumulative relative mean "
    "average prozent anteil erwartet mittelwert porcentaje relativa esperado pourcentage attendu "
    "процент доля относительная ожидаемая النسبة النسبي المتوقع 百分比 比例 ";

/* Max and Min are missing because people are called that. */
static const char summary_words[] =
    " total totals subtotal sum average avg mean median mode minimum maximum stdev summe gesamt "
    "durchschnitt mittelwert suma media promedio mediana somme moyenne médiane totale somma итого "
    "всего сумма среднее медиана المجموع المتوسط الوسيط 合计 总计 总和 平均 平均值 平均数 中位数 ";

static gboolean
is_among (const char *word, const char *list)
{
  gsize length = strlen (word);

  for (const char *at = list; length > 0 && (at = strstr (at + 1, word)) != NULL;)
    if (at[-1] == ' ' && at[length] == ' ')
      return TRUE;
  return FALSE;
}

static GStrv
split_words (const char *name)
{
  g_autofree char *composed = g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
  g_autofree char *lower = g_utf8_strdown (composed, -1);

  return g_strsplit_set (lower, " \t_-.:()\"", -1);
}

static gboolean
has_word (GStrv parts, const char *list)
{
  for (char **part = parts; *part != NULL; part++)
    if (is_among (*part, list))
      return TRUE;
  return FALSE;
}

static gboolean
is_derived (const char *name, GStrv parts)
{
  /* But d% is a die. */
  return has_word (parts, derived_words)
         || (strchr (name, '%') != NULL && g_ascii_strcasecmp (name, "d%") != 0);
}

static gboolean
is_just (const char *name, const char *list)
{
  g_autofree char *lower = name != NULL ? g_utf8_strdown (name, -1) : NULL;

  return name != NULL && strchr (g_strstrip (g_strdelimit (lower, ":#", ' ')), ' ') == NULL
         && is_among (lower, list);
}

static gboolean
is_group (const char *name)
{
  return is_just (
      name, " group team pair pupil student table class session player name gruppe schüler klasse "
            "grupo equipo alumno groupe équipe élève gruppo группа ученик المجموعة 小组 组 ");
}

LabHeaderHint
lab_header_get_hint (const char *name)
{
  g_auto (GStrv) parts = split_words (name);

  if (is_derived (name, parts))
    return LAB_HEADER_UNKNOWN;
  if (is_group (name))
    return LAB_HEADER_INDEX;
  if (has_word (parts, pip_words))
    return LAB_HEADER_FACE;

  /* "Roll count" and "Face count" are counts, and "Roll no." numbers the throws. */
  for (LabHeaderHint hint = LAB_HEADER_COUNT; hint <= LAB_HEADER_ROLL; hint++)
    if (has_word (parts, words[hint]))
      return hint;
  return LAB_HEADER_UNKNOWN;
}

gboolean
lab_header_is_derived (const char *name)
{
  g_auto (GStrv) parts = split_words (name);

  return is_derived (name, parts);
}

gboolean
lab_header_is_summary (const char *label, gsize length)
{
  g_autofree char *lower = NULL;

  if (length > 32 || g_ascii_isdigit (label[0]))
    return FALSE;
  lower = g_utf8_strdown (label, (gssize) length);
  return is_among (g_strchomp (g_strdelimit (lower, ":=,;", ' ')), summary_words);
}

gboolean
lab_header_is_die (const char *name)
{
  return is_just (name,
                  " die dice colour color würfel farbe dado dé couleur кубик цвет النرد 骰子 ");
}

gboolean
lab_header_has_sum (const char *name)
{
  g_auto (GStrv) parts = split_words (name != NULL ? name : "");

  return has_word (parts, " sum sums summe augensumme suma somme somma сумма المجموع 和 点数和 ");
}

LabWordKind
lab_word_classify (const char *word, guint *number)
{
  static const char *const faces[] = {
    " one ones eins einser uno unos un один واحد 一 ",
    " two twos zwei zweier dos doses deux два اثنان 二 ",
    " three threes drei dreier tres treses trois три ثلاثة 三 ",
    " four fours vier vierer cuatro cuatros quatre четыре أربعة 四 ",
    " five fives fünf fünfer cinco cincos cinq пять خمسة 五 ",
    " six sixes sechs sechser seis seises шесть ستة 六 ",
    " seven sevens sieben siete sept семь سبعة 七 ",
    " eight eights acht ocho huit восемь ثمانية 八 ",
    " nine nines neun nueve neuf девять تسعة 九 ",
    " ten tens zehn diez dix десять عشرة 十 ",
    " eleven elevens elf once onze одиннадцать 十一 ",
    " twelve twelves zwölf doce douze двенадцать 十二 ",
  };
  static const char *const sides[] = {
    " h head heads kopf wappen cara pile testa orzeł 表 चित орёл орел صورة 正 正面 ",
    " t tail tails zahl cruz sello face coroa croce reszka 裏 पट решка كتابة 反 反面 "
  };

  for (*number = 1; *number <= G_N_ELEMENTS (faces); ++*number)
    if (is_just (word, faces[*number - 1]))
      return LAB_WORD_FACE;
  for (*number = 1; *number <= G_N_ELEMENTS (sides); ++*number)
    if (is_just (word, sides[*number - 1]))
      return LAB_WORD_COIN;
  return is_just (word,
                  " red blue green yellow purple orange brown gray grey black white pink rot blau "
                  "grün gelb lila braun schwarz weiß rojo azul verde amarillo negro blanco rouge "
                  "bleu vert jaune noir blanc красный синий зелёный зеленый жёлтый желтый чёрный "
                  "белый أحمر أزرق أخضر أصفر 红 蓝 绿 黄 红色 蓝色 绿色 黄色 ")
             ? LAB_WORD_COLOR
             : LAB_WORD_UNKNOWN;
}

gboolean
lab_word_is_run (const char *word)
{
  return g_regex_match_simple (
      "^([HT]{2,}|[KZ]{2,}|[WZ]{2,}|[PF]{3,}|[CX]{3,}|[ОР]{3,}|[正反]{2,})$", word,
      G_REGEX_CASELESS, 0);
}

LabDieName
lab_die_name_read (const char *text, gsize length)
{
  char word[32];
  char *start;
  char *rest;
  guint64 n_dice;
  guint64 sides;
  gboolean is_range;

  if (length >= sizeof word)
    return (LabDieName){ 0 };
  memcpy (word, text, length);
  word[length] = '\0';
  is_range = g_str_has_prefix (word, "(1-");
  start = g_strstrip (g_strdelimit (word, "():`", ' '));

  n_dice = g_ascii_strtoull (start, &rest, 10);
  if (*rest == '\0' || strchr (is_range ? "-" : "dDwW", *rest) == NULL
      || !g_ascii_isdigit (rest[1]))
    return (LabDieName){ 0 };

  *rest = 'd';
  sides = g_ascii_strtoull (rest + 1, &rest, 10);
  if (sides == 0 || sides > LAB_DIE_MAX_SIDES)
    return (LabDieName){ 0 };
  if (*rest != '\0')
    {
      LabSyntaxFault fault;
      g_autoptr (LabExpression) expression = lab_expression_parse (start, &fault);

      return (LabDieName){ expression != NULL ? sides : 0, FALSE };
    }
  return (LabDieName){ sides, n_dice <= 1 };
}

guint
lab_common_dice_fit (guint64 face)
{
  static const guint sizes[] = { 2, 4, 6, 8, 10, 12, 20, 100 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (face <= sizes[i])
      return sizes[i];
  return 0;
}

gboolean
lab_common_dice_include (guint64 sides)
{
  return sides > 0 && lab_common_dice_fit (sides) == sides;
}
