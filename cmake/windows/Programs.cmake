# What makes a program one of Windows' own.
enable_language(RC)

# The stack that Linux gives each thread. Deep BSP trees and scripts are limited by it.
add_link_options(LINKER:--stack,8388608)
# Windows 10, with MinGW's localtime_r.
add_compile_definitions(_WIN32_WINNT=0x0A00 _POSIX_THREAD_SAFE_FUNCTIONS)
# Otherwise the headers of libspng and libxmp expect DLLs.
add_compile_definitions(SPNG_STATIC BUILDING_STATIC)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(emblem ${PROJECT_SOURCE_DIR}/data/desktop/org.gehenna.Gehenna.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${emblem})
foreach(size IN ITEMS 16 24 32 48 64 256)
  list(APPEND icon_pictures --raw=${PROJECT_BINARY_DIR}/icon-${size}.png)
  execute_process(COMMAND ${RSVG_CONVERT} --width ${size} --output ${PROJECT_BINARY_DIR}/icon-${size}.png ${emblem}
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND ${ICOTOOL} --create --output ${PROJECT_BINARY_DIR}/gehenna.ico ${icon_pictures}
                COMMAND_ERROR_IS_FATAL ANY)

# gehenna_add_resources(PROGRAM TITLE)
# Gives it the icon, the version and the manifest. Explorer and the task manager show TITLE.
function(gehenna_add_resources program title)
  set(icon ${PROJECT_BINARY_DIR}/gehenna.ico)
  set(manifest ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.manifest)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${PROJECT_BINARY_DIR}/${program}.rc @ONLY)
  target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
endfunction()
