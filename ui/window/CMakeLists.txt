regwatch_library(ui
    LINKS regwatch_ui_export regwatch_ui_views regwatch_remote_source regwatch_translations Qt6::Charts)
qt_add_resources(regwatch_ui icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons
                 FILES ${PROJECT_SOURCE_DIR}/resources/icons/regwatch.png)
