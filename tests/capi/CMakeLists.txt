reversi_library_test(capi USES capi
  SOURCES contracts_test.cpp interface_test.cpp linking/c_programs_test.cpp linking/legacy_test.cpp)
reversi_test(capi_memory SOURCES memory_test.cpp USES capi)
reversi_test(capi_threads THREADS SOURCES threads_test.cpp USES capi)
