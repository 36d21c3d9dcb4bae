# Every library that the build uses. ReversiFind.cmake explains the entries.

include(ReversiFind)

find_package(Threads REQUIRED)

reversi_dependency(GSL TARGET Microsoft.GSL::GSL HEADER gsl/assert
  APT libmsgsl-dev DNF guidelines-support-library-devel BREW cpp-gsl GITHUB microsoft/GSL TAG v4.2.1)

if(REVERSI_PROGRAM)
  reversi_dependency(CLI11 TARGET CLI11::CLI11 HEADER CLI/App.hpp
    APT libcli11-dev DNF cli11-devel BREW cli11 GITHUB CLIUtils/CLI11 TAG v2.7.2)
  reversi_dependency(fmt TARGET fmt::headers HEADER fmt/core.h
    APT libfmt-dev DNF fmt-devel BREW fmt GITHUB fmtlib/fmt TAG 12.2.0)
  reversi_dependency(nlohmann-json TARGET nlohmann_json::nlohmann_json HEADER nlohmann/json.hpp
    APT nlohmann-json3-dev DNF json-devel BREW nlohmann-json GITHUB nlohmann/json TAG v3.12.0)
  reversi_dependency(tomlplusplus TARGET tomlplusplus::headers HEADER toml++/toml.h
    APT libtomlplusplus-dev DNF tomlplusplus-devel BREW tomlplusplus GITHUB marzer/tomlplusplus TAG v3.3.0)
  reversi_dependency(pugixml TARGET pugixml::static HEADER pugixml.hpp LIBRARIES pugixml
    APT libpugixml-dev DNF pugixml-devel BREW pugixml GITHUB zeux/pugixml TAG v1.15 INCLUDE src COMPILE src/pugixml.cpp)

  # zlib is only for minizip, so a user who lacks it is told of both.
  reversi_dependency(zlib TARGET zlib::static HEADER zlib.h LIBRARIES z OPTIONAL_FOR "zip files"
    APT zlib1g-dev libminizip-dev DNF zlib-devel minizip-ng-compat-devel BREW zlib minizip)
  if(TARGET zlib::static)
    reversi_dependency(minizip TARGET minizip::static HEADER minizip/unzip.h LIBRARIES minizip OPTIONAL_FOR "zip files"
      APT libminizip-dev DNF minizip-ng-compat-devel BREW minizip)
  endif()
  reversi_dependency(libyaml TARGET yaml::static HEADER yaml.h LIBRARIES yaml OPTIONAL_FOR "Gradescope's names"
    APT libyaml-dev DNF libyaml-devel BREW libyaml)

  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    reversi_dependency(libseccomp TARGET seccomp::seccomp HEADER seccomp.h LIBRARIES seccomp OPTIONAL_FOR "the sandbox"
      APT libseccomp-dev DNF libseccomp-devel BREW libseccomp)
  endif()

  reversi_dependency(libcsv TARGET csv::static HEADER csv.h LIBRARIES csv OPTIONAL_FOR "mark"
    APT libcsv-dev DNF libcsv-devel BREW libcsv INCLUDE . COMPILE libcsv.c)

  # The ncurses of macOS is too old, and Homebrew keeps its own off the usual paths.
  if(CMAKE_HOST_APPLE)
    list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/ncurses /usr/local/opt/ncurses)
  endif()
  reversi_dependency(ncurses TARGET ncursesw::ncursesw HEADER curses.h LIBRARIES ncursesw OPTIONAL_FOR "watch"
    APT libncurses-dev APT_NOTICE libtinfo6 DNF ncurses-devel BREW ncurses)
endif()

if(REVERSI_TESTS)
  reversi_test_dependency(googletest HEADER gmock/gmock.h LIBRARIES gmock
    APT libgtest-dev libgmock-dev DNF gtest-devel gmock-devel BREW googletest GITHUB google/googletest TAG v1.17.0)
endif()

reversi_report_missing()

# Where GNU libiconv is installed beside GSL, the compiler finds its header before the C library's, so it must be linked.
get_target_property(gsl_folder Microsoft.GSL::GSL INTERFACE_INCLUDE_DIRECTORIES)
if(EXISTS "${gsl_folder}/iconv.h" AND EXISTS "${gsl_folder}/libcharset.h")
  set(Iconv_IS_BUILT_IN OFF)
  get_filename_component(Iconv_ROOT ${gsl_folder}/.. ABSOLUTE)
endif()
find_package(Iconv REQUIRED)

if(TARGET tomlplusplus::headers)
  # It only reads here, and its writers take long to compile.
  target_compile_definitions(tomlplusplus::headers INTERFACE TOML_ENABLE_FORMATTERS=0)
endif()
if(TARGET minizip::static)
  target_link_libraries(minizip::static INTERFACE zlib::static)
endif()
if(TARGET ncursesw::ncursesw)
  # Some builds of ncurses keep terminfo in a second library, beside the first.
  get_target_property(curses ncursesw::ncursesw INTERFACE_LINK_LIBRARIES)
  cmake_path(GET curses PARENT_PATH folder)
  cmake_path(GET curses EXTENSION kind)
  file(GLOB terminfo ${folder}/libtinfow${kind})
  if(NOT terminfo)
    file(GLOB terminfo ${folder}/libtinfo${kind})
  endif()
  target_link_libraries(ncursesw::ncursesw INTERFACE ${terminfo} ${CMAKE_DL_LIBS})
  target_compile_definitions(ncursesw::ncursesw INTERFACE NCURSES_WIDECHAR=1 NCURSES_NOMACROS)
endif()
