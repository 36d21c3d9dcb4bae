if(TARGET seccomp::seccomp)
  set(confinement confinement_linux.cpp filter.cpp LINKS seccomp::seccomp)
else()
  set(confinement confinement_absent.cpp)
endif()

reversi_module(launch
  SOURCES child.cpp guardian.cpp launch.cpp meter.cpp partner.cpp process.cpp sandbox.cpp scratch.cpp ${confinement}
  USES io)
