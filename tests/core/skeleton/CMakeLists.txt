reversi_test(skeleton SOURCES functions_test.cpp preconditions_test.cpp USES skeleton)
reversi_test(replaced SOURCES postconditions_test.cpp USES skeleton)
reversi_test(faults SOURCES faults_test.cpp LINKS faulty_skeleton)
