reversi_program_test(gradebook USES gradebook
  SOURCES
    classes.cpp
    command_test.cpp
    copies_test.cpp
    decisions_test.cpp
    gradescope_test.cpp
    importers.cpp
    looks_test.cpp
    model_test.cpp
    names_test.cpp
    output_folder_test.cpp
    pages_test.cpp
    saved_files_test.cpp
    stand_in.cpp
    upload_test.cpp
    week_test.cpp)
