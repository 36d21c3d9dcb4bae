/* Sends the nine functions to those that the library holds for state[26][26]. */
#ifndef REVERSI_DETAIL_WIDE_NAMES_H
#define REVERSI_DETAIL_WIDE_NAMES_H

#define checkstate reversi_wide_checkstate
#define computeBestMove reversi_wide_computeBestMove
#define canPlayAt reversi_wide_canPlayAt
#define numAllReverse reversi_wide_numAllReverse
#define numReverseDirection reversi_wide_numReverseDirection
#define readGameBoard reversi_wide_readGameBoard
#define printBoard reversi_wide_printBoard
#define printBoardColumnName reversi_wide_printBoardColumnName
#define printBoardRowSeparator reversi_wide_printBoardRowSeparator

#endif
