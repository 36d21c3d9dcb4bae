reversi_test(build SOURCES checkout_test.cpp obtain_test.cpp)
