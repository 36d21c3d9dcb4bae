# Makes Reversi::reversi and Reversi::reversi-static, whose contracts abort in the user's Debug configuration and fall
# back in every other. Reversi::legacy and Reversi::legacy-static are the same for a program that has its own GameBoard.
# ARGN is GLOBAL or nothing.
function(reversi_choose_by_configuration)
  set(debug debug)
  if(NOT TARGET Reversi::reversi-debug)
    set(debug release)
    string(TOUPPER "${CMAKE_BUILD_TYPE};${CMAKE_CONFIGURATION_TYPES}" configurations)
    if(configurations MATCHES "(^|;)DEBUG(;|$)")
      message(WARNING "Reversi's debug library is not installed, so broken contracts will fall back in Debug too.")
    endif()
  endif()
  foreach(kind "" -static)
    if(NOT TARGET Reversi::reversi${kind})
      add_library(Reversi::reversi${kind} INTERFACE IMPORTED ${ARGN})
      target_link_libraries(Reversi::reversi${kind} INTERFACE
        $<IF:$<CONFIG:Debug>,Reversi::reversi-${debug}${kind},Reversi::reversi-release${kind}>)
    endif()
    if(NOT TARGET Reversi::legacy${kind})
      add_library(Reversi::legacy${kind} INTERFACE IMPORTED ${ARGN})
      target_link_libraries(Reversi::legacy${kind} INTERFACE Reversi::reversi${kind})
      # C23 forbids the assignment's `enum { false, true }`. A standard that the program has chosen is left alone.
      target_compile_options(Reversi::legacy${kind} INTERFACE
        "$<$<COMPILE_LANGUAGE:C>:SHELL:-include reversi/legacy.h>"
        "$<$<AND:$<COMPILE_LANGUAGE:C>,$<NOT:$<BOOL:$<TARGET_PROPERTY:C_STANDARD>>>>:-std=gnu11>")
    endif()
  endforeach()
endfunction()
