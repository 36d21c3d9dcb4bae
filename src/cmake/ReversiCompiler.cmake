# Language level, warnings and instrumentation for everything in this project.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_UNITY_BUILD OFF)

if(PROJECT_IS_TOP_LEVEL)
  set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_FLAGS_RELEASE -O2)
  set(CMAKE_C_FLAGS_RELEASE -O2)
  # A debug build audits every search, which is too slow with no optimisation at all.
  set(CMAKE_CXX_FLAGS_DEBUG "-Og -g")
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
                    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
# GCC would clear each new board with `rep stos`, which took a quarter of the reader's time.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-mstringop-strategy=libcall>)
endif()
# How compilers have passed vectors and C++ types does not matter: only C calls cross the library's edge.
add_compile_options(-Wno-psabi)
# g++ 11 takes the payload of every empty std::optional that is moved for an unset variable.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  add_compile_options(-Wno-maybe-uninitialized)
endif()
# At -Og the newest g++ suspects every temporary in a conditional expression. Level 1 keeps the cases that are certain.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wdangling-pointer=1>)
endif()
# By default g++ spends a tenth of its time on freeing memory that it is about to give up anyway.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=524288>)
if(REVERSI_WERROR)
  add_compile_options(-Werror)
endif()
if(REVERSI_SANITIZE)
  add_compile_options(-fsanitize=${REVERSI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1)
  add_link_options(-fsanitize=${REVERSI_SANITIZE})
endif()
if(REVERSI_COVERAGE)
  # With inlining, one condition would be counted once for each place that it was copied to.
  add_compile_options(--coverage -Og -fno-inline)
  add_link_options(--coverage)
endif()
