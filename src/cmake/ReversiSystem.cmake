# How building differs between systems. For the code, see src/core/platform and src/support/io/system.h.

include(CheckCXXSourceCompiles)
include(CheckLinkerFlag)

# What a C linker must add to the static library for all of <reversi/reversi.h>, or for the debug flavour.
set(REVERSI_RUNTIME_LIBRARIES ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER REVERSI_RUNTIME_LIBRARIES INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(APPEND REVERSI_RUNTIME_LIBRARIES pthread)

# iconv is part of the C library on Linux, and a library of its own on macOS and Windows.
if(NOT Iconv_IS_BUILT_IN)
  list(APPEND REVERSI_RUNTIME_LIBRARIES iconv)
endif()

# g++ for Windows does not align the stack for AVX2, yet stores vectors there as if it did.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

# Makes a shared library export only the names in exports.map.
function(reversi_limit_exports target)
  set(map ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${map})
  if(NOT APPLE)
    target_link_options(${target} PRIVATE "LINKER:--version-script=${map}")
    return()
  endif()
  # Apple's linker has the option. zig's has not, and there hidden visibility must do.
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/main.list CONTENT "_main\n")
  check_linker_flag(CXX LINKER:-exported_symbols_list,${PROJECT_BINARY_DIR}/main.list REVERSI_HAS_EXPORT_LIST)
  if(NOT REVERSI_HAS_EXPORT_LIST)
    return()
  endif()
  file(STRINGS ${map} names REGEX "^ +[A-Za-z][A-Za-z0-9_*]*;$")
  list(TRANSFORM names REPLACE "^ +([A-Za-z0-9_*]+).*" "_\\1\n")
  string(CONCAT names ${names})
  set(list ${PROJECT_BINARY_DIR}/exports.list)
  file(CONFIGURE OUTPUT ${list} CONTENT "${names}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${map})
  target_link_options(${target} PRIVATE "LINKER:-exported_symbols_list,${list}")
endfunction()

# Loading the shared C++ runtime takes as long as answering several thousand boards. macOS has it loaded already.
function(reversi_link_runtime_statically target)
  if(APPLE OR REVERSI_SANITIZE)
    return()
  endif()
  # The last drops the runtime's unused std::random_device, with which the program would need glibc 2.36.
  set(flags -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  # The trial must use the runtime: some builds of libc++ are whole only as a shared library.
  set(CMAKE_REQUIRED_LINK_OPTIONS ${flags})
  check_cxx_source_compiles("int main() { throw new int; }" REVERSI_HAS_STATIC_RUNTIME)
  if(REVERSI_HAS_STATIC_RUNTIME)
    target_link_options(${target} PRIVATE ${flags})
  endif()
endfunction()
