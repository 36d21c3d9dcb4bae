reversi_module(gradebook
  SOURCES
    class_job.cpp
    copies.cpp
    csv.cpp
    decisions.cpp
    gradescope/fitness.cpp
    gradescope/kit.cpp
    gradescope/results.cpp
    marked.cpp
    names.cpp
    pages/board_picture.cpp
    pages/class_page.cpp
    pages/class_summary.cpp
    pages/grades_csv.cpp
    pages/html.cpp
    pages/source_listing.cpp
    pages/statistics.cpp
    pages/student_page.cpp
    pages/student_text.cpp
    store/class_list.cpp
    store/enrol.cpp
    store/first_version.cpp
    store/output_folder.cpp
    store/sources_folder.cpp
    upload/export.cpp
    upload/feedback_file.cpp
    upload/grades_upload.cpp
  USES marking)
target_link_libraries(reversi${REVERSI_SUFFIX}_gradebook_objects
  PRIVATE $<TARGET_NAME_IF_EXISTS:csv::static> nlohmann_json::nlohmann_json)
target_compile_definitions(reversi${REVERSI_SUFFIX}_gradebook_objects PRIVATE REVERSI_RELEASE="${PROJECT_VERSION}")

# The program carries the kit's scripts, and the style and script of its pages.
foreach(file gradescope/setup.sh gradescope/run_autograder.sh pages/style.css pages/sort.js)
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} variable)
  file(READ ${file} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
configure_file(gradebook_text.h.in gradebook_text.h @ONLY)
target_include_directories(reversi${REVERSI_SUFFIX}_gradebook_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
