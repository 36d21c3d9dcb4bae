/* A linker cannot see a typedef. So a file that knows its GameBoard defines a symbol for that layout, and the library
 * reports a program in which it finds both. Only ELF lets the library look for a symbol that may not be there. */
#ifndef REVERSI_DETAIL_LAYOUT_MARK_H
#define REVERSI_DETAIL_LAYOUT_MARK_H

/* The symbol is weak, so that any number of files may define it. */
#if defined(__GNUC__) && defined(__ELF__) && !defined(REVERSI_BUILDING_LIBRARY)
#define REVERSI_MARK_LAYOUT(symbol) \
  extern char symbol;               \
  __attribute__((__weak__, __visibility__("default"))) char symbol;
#else
#define REVERSI_MARK_LAYOUT(symbol)
#endif

#endif
