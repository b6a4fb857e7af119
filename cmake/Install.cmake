# What `cmake --install` installs.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(share ${CMAKE_INSTALL_DATADIR})

# gehenna_install_output(PROGRAM DESTINATION ARGUMENT...)
# Installs what a program prints as a file. Each writes its own man page and completions, from its table of options.
function(gehenna_install_output program destination)
  cmake_path(GET destination PARENT_PATH folder)
  cmake_path(GET destination FILENAME name)
  set(output ${PROJECT_BINARY_DIR}/generated/${name})
  add_custom_command(OUTPUT ${output} COMMAND ${program} ${ARGN} > ${output} DEPENDS ${program} VERBATIM)
  target_sources(manuals PRIVATE ${output})
  install(FILES ${output} DESTINATION ${folder})
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
add_custom_target(manuals ALL)
foreach(program IN ITEMS gehenna gehenna-demo gehenna-wad)
  install(TARGETS ${program})
  gehenna_install_output(${program} ${CMAKE_INSTALL_MANDIR}/man6/${program}.6 --manual)
  gehenna_install_output(${program} ${share}/bash-completion/completions/${program} --completions bash)
  gehenna_install_output(${program} ${share}/zsh/site-functions/_${program} --completions zsh)
  gehenna_install_output(${program} ${share}/fish/vendor_completions.d/${program}.fish --completions fish)
endforeach()

install(FILES data/desktop/org.gehenna.Gehenna.desktop DESTINATION ${share}/applications)
install(FILES data/desktop/org.gehenna.Gehenna.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES data/desktop/org.gehenna.Gehenna.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION ${share}/doc/gehenna)
install(DIRECTORY docs examples DESTINATION ${share}/doc/gehenna)

# A program written for one release builds with every later one.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Gehenna)
write_basic_package_version_file(GehennaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS gehenna_engine EXPORT Gehenna FILE_SET HEADERS)
install(EXPORT Gehenna NAMESPACE Gehenna:: FILE GehennaConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/GehennaConfigVersion.cmake DESTINATION ${package_folder})
