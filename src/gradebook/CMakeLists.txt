# Each optional library has one file that uses it, and one that says it is absent.
set(optional_libraries)
set(zip_file download/zip_absent.cpp)
if(TARGET minizip::static)
  set(zip_file download/zip.cpp)
  list(APPEND optional_libraries minizip::static)
endif()
set(submitters_file download/submitters_absent.cpp)
if(TARGET yaml::static)
  set(submitters_file download/submitters.cpp)
  list(APPEND optional_libraries yaml::static)
endif()

reversi_module(gradebook
  SOURCES
    class_job.cpp
    download/attempts.cpp
    download/entry.cpp
    download/labels.cpp
    download/listing.cpp
    download/roster.cpp
    download/tidy.cpp
    download/work.cpp
    gradescope/fitness.cpp
    gradescope/kit.cpp
    gradescope/results.cpp
    mark_student.cpp
    output_folder.cpp
    page_names.cpp
    pages/board_picture.cpp
    pages/class_page.cpp
    pages/class_summary.cpp
    pages/grades_csv.cpp
    pages/html.cpp
    pages/source_listing.cpp
    pages/statistics.cpp
    pages/student_page.cpp
    ${submitters_file}
    ${zip_file}
  USES marking
  LINKS ${optional_libraries})

# The program carries the kit's scripts, and the style and script of its pages.
foreach(file gradescope/setup.sh gradescope/run_autograder.sh pages/style.css pages/sort.js)
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} variable)
  file(READ ${file} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
configure_file(gradebook_text.h.in gradebook_text.h @ONLY)
target_include_directories(reversi${REVERSI_SUFFIX}_gradebook_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
