#pragma once

/* What the files of the parser share. After a fault the functions go on returning nodes, but take
 * nothing more, so no caller needs a path for failure. */

#include "core/notation/parser.h"
#include "core/notation/scanner-private.h"

/* A name that can be used, with those that were defined before it. */
typedef struct LabScope
{
  LabNode *block;
  const gint64 *value; /* If it is that of a range */
  const struct LabScope *outer;
} LabScope;

typedef struct
{
  LabScanner scanner;
  const LabScope *scope;
  const gint64 *range_value;
  guint depth;
  guint n_blocks;
} LabParser;

/* In parser.c */
LabNode *lab_parser_parse_query (LabParser *parser);
/* A block inside brackets of any kind. */
LabNode *lab_parser_parse_inner (LabParser *parser);
void lab_parser_close (LabParser *parser, const char *bracket);

/* In parser-names.c */
LabNode *lab_parser_parse_block (LabParser *parser);
/* NULL if no name comes next. */
LabNode *lab_parser_take_name (LabParser *parser);
/* From after the opening brace. */
void lab_parser_parse_items (LabParser *parser, LabNode *list);

/* In parser-term.c. The first goes on from after the die letter. */
void lab_parser_parse_dice (LabParser *parser, LabNode *node);
void lab_parser_parse_keep_and_count (LabParser *parser, LabNode *node);
/* Whether a keep or a count comes next. */
gboolean lab_parser_sees_modifier (LabParser *parser);
