reversi_module(platform LIBRARY C_LINKABLE c_library.cpp)
