reversi_test(search SOURCES analyze_test.cpp evaluation_test.cpp parts_test.cpp signature_test.cpp solve_test.cpp
  USES game)
reversi_test(search_threads THREADS SOURCES threads_test.cpp USES search)
