regwatch_library(ui
    LINKS regwatch_ui_export regwatch_ui_views regwatch_remote_source regwatch_translations Qt6::Charts)
target_link_libraries(regwatch_ui PRIVATE Qt6Keychain::Qt6Keychain)
qt_add_resources(regwatch_ui icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons
                 FILES ${PROJECT_SOURCE_DIR}/resources/icons/regwatch.png)

# The manual is compiled in, so that Help finds it wherever the program runs. The pictures stand apart, since they are
# slow to compile and seldom change.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB pages CONFIGURE_DEPENDS ${root}/*.md ${root}/docs/*.md ${root}/resources/*.json ${root}/resources/*.yml)
file(GLOB pictures CONFIGURE_DEPENDS ${root}/docs/images/*.png)
foreach(part pages pictures)
    qt_add_resources(regwatch_ui manual_${part} PREFIX /manual BASE ${root} FILES ${${part}})
endforeach()
