reversi_library_test(manual SOURCES manual_test.cpp)
