/* Why a file's bytes gave no cells. */
#pragma once

typedef enum
{
  LAB_BOOK_OK,
  LAB_BOOK_STOPPED,
  LAB_BOOK_BINARY,
  LAB_BOOK_UNDECODED,
  LAB_BOOK_NO_SUCH_ENCODING,
  LAB_BOOK_DAMAGED,
  LAB_BOOK_LOCKED,
  LAB_BOOK_LARGE, /* Once it is unpacked */
} LabBookFault;
