# Run by `cpack` on the files that it is about to pack, to put them as Debian expects.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(READ ${share}/metainfo/org.gehenna.Gehenna.metainfo.xml metainfo)
string(REGEX MATCH "date=\"([-0-9]+)" latest_release "${metainfo}")
execute_process(COMMAND date --utc --rfc-email --date ${CMAKE_MATCH_1} OUTPUT_VARIABLE release_date
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${share}/doc/gehenna/changelog @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/gehenna COPYONLY)

file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/gehenna/changelog COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/copyright ${share}/doc/gehenna/copyright)
