# g++ would pass the two words of a bitboard through memory into one vector, and the load then stalls.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
set(avx2 leaf_counter_avx2.cpp midgame/searcher_avx2.cpp solver/prover_avx2.cpp)

reversi_module(search LIBRARY
  SOURCES
    ${avx2}
    analyze.cpp
    evaluation/weights.cpp
    lookahead.cpp
    midgame/searcher.cpp
    midgame/transposition_table.cpp
    perft.cpp
    solve.cpp
    solver/prover.cpp
    solver/search_control.cpp
    solver/shared_table.cpp
    solver/thread_pool.cpp
  USES rules
  LINKS Threads::Threads)

# The vector twins are compiled apart from the portable code, and side by side with it.
set_target_properties(reversi${REVERSI_SUFFIX}_search_objects PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources reversi${REVERSI_SUFFIX}_search_objects SOURCES)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP portable)
set_source_files_properties(${avx2} PROPERTIES UNITY_GROUP avx2)
