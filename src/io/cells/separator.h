/* What can stand between the cells of a text. */
#pragma once

/* Any other character is a separator too. */
enum
{
  LAB_SEPARATOR_FOUND = 0,
  LAB_SEPARATOR_NONE = '\n',
  LAB_SEPARATOR_BLANKS = ' ', /* Any run of them */
};
