reversi_module(contract LIBRARY C_LINKABLE violation.cpp LINKS Microsoft.GSL::GSL)
