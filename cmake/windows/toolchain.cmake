# Cross-compiles for 64-bit Windows with MinGW-w64, against what tools/scripts/windows-libraries has built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# MinGW's GCC keeps the stack aligned to 16 bytes only, and yet spills AVX registers with moves that need 32.
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
# No DLL of the compiler's is needed beside the programs.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)

get_filename_component(GEHENNA_WINDOWS_LIBRARIES ${CMAKE_CURRENT_LIST_DIR}/../../build-windows/libraries/usr ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH ${GEHENNA_WINDOWS_LIBRARIES})
file(GLOB CMAKE_PREFIX_PATH ${GEHENNA_WINDOWS_LIBRARIES} ${GEHENNA_WINDOWS_LIBRARIES}/lib/*/cmake)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${GEHENNA_WINDOWS_LIBRARIES}/lib/pkgconfig)
set(PKG_CONFIG_ARGN --static)
