# Every library that the build uses, by the program that needs it. ReversiFind.cmake explains the entries.

include(ReversiFind)

# REVERSI_PROGRAMS are those that this configuration builds beside `reversi` itself.
set(REVERSI_ALL_PROGRAMS checker marking game)
include(ReversiTestFolders)
set(REVERSI_PROGRAMS "")
foreach(program IN LISTS REVERSI_ALL_PROGRAMS)
  if(REVERSI_PROGRAM AND NOT program IN_LIST REVERSI_WITHOUT AND NOT program IN_LIST REVERSI_ON_DEMAND)
    list(APPEND REVERSI_PROGRAMS ${program})
  endif()
endforeach()
foreach(program IN LISTS REVERSI_WITHOUT)
  if(NOT program IN_LIST REVERSI_ALL_PROGRAMS)
    message(FATAL_ERROR "REVERSI_WITHOUT: found ${program}, expected checker, marking or game.")
  endif()
endforeach()

find_package(Threads REQUIRED)

set(needed_by everything)
reversi_dependency(GSL TARGET Microsoft.GSL::GSL HEADER gsl/assert
  APT libmsgsl-dev DNF guidelines-support-library-devel BREW cpp-gsl GITHUB microsoft/GSL TAG v4.2.1
  COMMIT 249146590e322123cd0b378b1f364d6069717687)

if(REVERSI_PROGRAM)
  reversi_dependency(nlohmann-json TARGET nlohmann_json::nlohmann_json HEADER nlohmann/json.hpp
    APT nlohmann-json3-dev DNF json-devel BREW nlohmann-json GITHUB nlohmann/json TAG v3.11.3
    COMMIT 9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03)
endif()

# The libraries of macOS are too old or lack headers, and Homebrew keeps its own off the usual paths.
if(CMAKE_HOST_APPLE)
  foreach(keg libarchive ncurses)
    list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/${keg} /usr/local/opt/${keg})
  endforeach()
endif()

set(needed_by ${REVERSI_ALL_PROGRAMS})
if(REVERSI_PROGRAMS)
  reversi_dependency(fmt TARGET fmt::headers HEADER fmt/core.h
    APT libfmt-dev DNF fmt-devel BREW fmt GITHUB fmtlib/fmt TAG 12.2.0 COMMIT 1be298e1bd68957e4cd352e1f676f00e07dcfb57)
  reversi_dependency(CLI11 TARGET CLI11::CLI11 HEADER CLI/App.hpp
    APT libcli11-dev DNF cli11-devel BREW cli11 GITHUB CLIUtils/CLI11 TAG v2.7.2
    COMMIT cbd58a3696887b34c70949aef21a71735a0c2ad5)
endif()

set(needed_by checker marking)
if(checker IN_LIST REVERSI_PROGRAMS OR marking IN_LIST REVERSI_PROGRAMS)
  reversi_dependency(pugixml TARGET pugixml::static HEADER pugixml.hpp LIBRARIES pugixml CALL "pugi::as_utf8(L\"\")"
    APT libpugixml-dev DNF pugixml-devel BREW pugixml GITHUB zeux/pugixml TAG v1.15
    COMMIT ee86beb30e4973f5feffe3ce63bfa4fbadf72f38 INCLUDE src COMPILE src/pugixml.cpp)
endif()

set(needed_by marking)
if(marking IN_LIST REVERSI_PROGRAMS)
  reversi_dependency(tomlplusplus TARGET tomlplusplus::headers HEADER toml++/toml.h
    APT libtomlplusplus-dev DNF tomlplusplus-devel BREW tomlplusplus GITHUB marzer/tomlplusplus TAG v3.3.0
    COMMIT c635f218c0aefc801d9748841930365e54fe3089)
  # Loading the shared libarchive, with libxml2 and ICU, is slow, and Gradescope lacks it. The static one needs only what
  # its zip, 7z, RAR and tar formats call.
  reversi_dependency(libarchive TARGET archive::archive HEADER archive.h LIBRARIES archive
    APT libarchive-dev DNF libarchive-devel BREW libarchive STATIC_ONLY_ON_DEBIAN)
  reversi_static_dependency(archive::archive bzip2 HEADER bzlib.h LIBRARIES bz2 APT libbz2-dev APT_NOTICE libbz2-1.0)
  reversi_static_dependency(archive::archive liblzma HEADER lzma.h LIBRARIES lzma APT liblzma-dev)
  reversi_static_dependency(archive::archive nettle HEADER nettle/aes.h LIBRARIES nettle APT nettle-dev)
  reversi_static_dependency(archive::archive zlib HEADER zlib.h LIBRARIES z APT zlib1g-dev)
  reversi_static_dependency(archive::archive zstd HEADER zstd.h LIBRARIES zstd APT libzstd-dev)
  reversi_dependency(libyaml TARGET yaml::static HEADER yaml.h LIBRARIES yaml CALL "yaml_parser_initialize(nullptr)"
    APT libyaml-dev DNF libyaml-devel BREW libyaml)
  reversi_dependency(libcsv TARGET csv::static HEADER csv.h LIBRARIES csv CALL "csv_strerror(0)"
    APT libcsv-dev DNF libcsv-devel BREW libcsv INCLUDE . COMPILE libcsv.c)
  reversi_dependency(utf8proc TARGET utf8proc::static HEADER utf8proc.h LIBRARIES utf8proc CALL "utf8proc_version()"
    APT libutf8proc-dev DNF utf8proc-devel BREW utf8proc GITHUB JuliaStrings/utf8proc TAG v2.10.0
    COMMIT a1b99daa2a3393884220264c927a48ba1251a9c6 INCLUDE . COMPILE utf8proc.c)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    reversi_dependency(libseccomp TARGET seccomp::seccomp HEADER seccomp.h LIBRARIES seccomp CALL "seccomp_init(0)"
      APT libseccomp-dev DNF libseccomp-devel BREW libseccomp)
  endif()
endif()

set(needed_by game)
if(game IN_LIST REVERSI_PROGRAMS)
  reversi_dependency(ncurses TARGET ncursesw::ncursesw HEADER curses.h LIBRARIES ncursesw
    APT libncurses-dev APT_NOTICE libtinfo6 DNF ncurses-devel BREW ncurses)
endif()

set(needed_by everything)
if(REVERSI_TESTS)
  reversi_test_dependency(googletest HEADER gmock/gmock.h LIBRARIES gtest_main gmock gtest
    APT libgtest-dev libgmock-dev DNF gtest-devel gmock-devel BREW googletest GITHUB google/googletest TAG v1.17.0
    COMMIT 52eb8108c5bdec04579160ae17225d66034bd723)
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
if(TARGET nettle::static)
  # libarchive's zip writer shares an object with the table of all formats, one of which needs libxml2.
  target_link_options(archive::archive INTERFACE LINKER:--gc-sections,--exclude-libs=libarchive.a)
  # See the end of src/marking/intake/archive.cpp.
  target_link_options(archive::archive INTERFACE LINKER:--wrap=arc4random_buf)
endif()
if(TARGET ncursesw::ncursesw)
  # Some builds of ncurses keep terminfo in a second library, beside the first.
  get_target_property(curses ncursesw::ncursesw INTERFACE_LINK_LIBRARIES)
  cmake_path(GET curses PARENT_PATH folder)
  cmake_path(GET curses EXTENSION kind)
  reversi_glob(terminfo ${folder}/libtinfow${kind})
  if(NOT terminfo)
    reversi_glob(terminfo ${folder}/libtinfo${kind})
  endif()
  target_link_libraries(ncursesw::ncursesw INTERFACE ${terminfo} ${CMAKE_DL_LIBS})
  target_compile_definitions(ncursesw::ncursesw INTERFACE NCURSES_WIDECHAR=1 NCURSES_NOMACROS)
endif()
