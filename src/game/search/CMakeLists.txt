# g++ would pass the two words of a bitboard through memory into one vector, and the load then stalls.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
set(avx2 leaf_counter_avx2.cpp midgame/searcher_avx2.cpp solver/prover_avx2.cpp)
reversi_join(avx2 "")

reversi_module(search LIBRARY
  SOURCES
    ${avx2}
    analyze.cpp
    evaluation/weights.cpp
    lookahead.cpp
    midgame/memory.cpp
    midgame/searcher.cpp
    perft.cpp
    solve.cpp
    solver/prover.cpp
    solver/supervisor.cpp
    solver/table.cpp
    solver/team.cpp
  USES platform rules
  LINKS Threads::Threads)
